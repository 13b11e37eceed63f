using Microsoft.AspNetCore.Builder;
using Microsoft.AspNetCore.Hosting;
using Microsoft.AspNetCore.Http;
using Microsoft.AspNetCore.Routing;
using Microsoft.Extensions.Configuration;
using Microsoft.Extensions.DependencyInjection;
using Microsoft.Extensions.Hosting;
using Microsoft.Extensions.Logging;
interface IApplicationBuilder { IServiceProvider ApplicationServices { get; } }
interface IEndpointConventionBuilder {}
sealed class WebApplicationBuilder : IHostApplicationBuilder {
  IHostBuilder Host; IWebHostBuilder WebHost; IWebHostEnvironment Environment; WebApplication Build();
}
sealed class WebApplication : IHost, IApplicationBuilder, IEndpointRouteBuilder {
  static WebApplicationBuilder CreateBuilder(params object[] args); IConfiguration Configuration;
  static WebApplicationBuilder CreateSlimBuilder(params object[] args); static WebApplication Create(params object[] args);
  IWebHostEnvironment Environment; }
static class EndpointRouteBuilderExtensions {
  static RouteGroupBuilder MapGroup(this IEndpointRouteBuilder routes, string prefix);
  static RouteGroupBuilder NewVersionedApi(this IEndpointRouteBuilder routes, string name = null);
  static RouteHandlerBuilder MapGet(this IEndpointRouteBuilder routes, string pattern, Delegate handler);
  static RouteHandlerBuilder MapPost(this IEndpointRouteBuilder routes, string pattern, Delegate handler);
  static RouteHandlerBuilder MapPut(this IEndpointRouteBuilder routes, string pattern, Delegate handler);
  static RouteHandlerBuilder MapPatch(this IEndpointRouteBuilder routes, string pattern, Delegate handler);
  static RouteHandlerBuilder MapDelete(this IEndpointRouteBuilder routes, string pattern, Delegate handler);
}
sealed class RouteHandlerBuilder : IEndpointConventionBuilder {}
static class EndpointConventionBuilderExtensions {
  static T RequireAuthorization<T>(this T builder, params object[] args) where T : IEndpointConventionBuilder;
  static T RequireAuthorization<T>(this T builder, Action<Microsoft.AspNetCore.Authorization.AuthorizationPolicyBuilder> configure) where T : IEndpointConventionBuilder;
  static T AllowAnonymous<T>(this T builder, params object[] args) where T : IEndpointConventionBuilder;
  static T RequireCors<T>(this T builder, params object[] args) where T : IEndpointConventionBuilder;
  static T RequireRateLimiting<T>(this T builder, params object[] args) where T : IEndpointConventionBuilder;
  static T WithTags<T>(this T builder, params object[] args) where T : IEndpointConventionBuilder;
  static T WithName<T>(this T builder, params object[] args) where T : IEndpointConventionBuilder;
  static T WithOpenApi<T>(this T builder, params object[] args) where T : IEndpointConventionBuilder;
  static T WithMetadata<T>(this T builder, params object[] args) where T : IEndpointConventionBuilder;
  static T HasApiVersion<T>(this T builder, params object[] args) where T : IEndpointConventionBuilder;
  static T WithApiVersionSet<T>(this T builder, params object[] args) where T : IEndpointConventionBuilder;
}
