using Microsoft.AspNetCore.Builder;
using Microsoft.AspNetCore.Http;
using Microsoft.AspNetCore.Routing;
using Microsoft.Extensions.Configuration;
using Microsoft.Extensions.DependencyInjection;
using Microsoft.Extensions.Hosting;
using Microsoft.Extensions.Logging;
interface IApplicationBuilder { IServiceProvider ApplicationServices { get; } }
interface IEndpointConventionBuilder {}
sealed class WebApplicationBuilder : IHostApplicationBuilder { IHostBuilder Host; WebApplication Build(); }
sealed class WebApplication : IHost, IApplicationBuilder, IEndpointRouteBuilder {
  static WebApplicationBuilder CreateBuilder(params object[] args); IConfiguration Configuration;
  IHostEnvironment Environment; }
static class EndpointRouteBuilderExtensions {
  static RouteGroupBuilder MapGroup(this IEndpointRouteBuilder routes, string prefix);
}
