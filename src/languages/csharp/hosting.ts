/** The parts of ASP.NET Core and the generic host on which applications call their own extension methods. */
import { each } from "./library.ts";

const USINGS = each(
  `AspNetCore.Builder AspNetCore.Http AspNetCore.Routing Extensions.Configuration Extensions.DependencyInjection
  Extensions.Hosting Extensions.Logging`,
  (namespace) => `using Microsoft.${namespace};`,
);

export const HOSTING_LIBRARY: Readonly<Record<string, string>> = {
  "Microsoft.AspNetCore.Builder": `${USINGS}
interface IApplicationBuilder { IServiceProvider ApplicationServices { get; } }
interface IEndpointConventionBuilder {}
sealed class WebApplicationBuilder : IHostApplicationBuilder { IHostBuilder Host; WebApplication Build(); }
sealed class WebApplication : IHost, IApplicationBuilder, IEndpointRouteBuilder {
  static WebApplicationBuilder CreateBuilder(params object[] args); IConfiguration Configuration; IHostEnvironment Environment; }
static class EndpointRouteBuilderExtensions { static RouteGroupBuilder MapGroup(this IEndpointRouteBuilder routes, string prefix); }`,
  "Microsoft.AspNetCore.Http": `${USINGS}
class HttpContext { System.Security.Claims.ClaimsPrincipal User; HttpRequest Request; HttpResponse Response; IServiceProvider RequestServices; }
${each("HttpRequest HttpResponse", (name) => `class ${name} { HttpContext HttpContext; }`)}
interface IHttpContextAccessor { HttpContext HttpContext { get; } }`,
  "Microsoft.AspNetCore.Mvc": `${USINGS}
class ControllerBase { System.Security.Claims.ClaimsPrincipal User; HttpContext HttpContext; HttpRequest Request; HttpResponse Response; }
class Controller : ControllerBase {}`,
  "Microsoft.AspNetCore.Routing": `${USINGS}
interface IEndpointRouteBuilder {}
sealed class RouteGroupBuilder : IEndpointRouteBuilder, IEndpointConventionBuilder {}`,
  "Microsoft.Extensions.Configuration": `
interface IConfiguration {}
interface IConfigurationBuilder {}
sealed class ConfigurationManager : IConfiguration, IConfigurationBuilder {}`,
  "Microsoft.Extensions.DependencyInjection": `
interface IServiceCollection {}
class ServiceCollection : IServiceCollection {}
interface IServiceScope : IDisposable { IServiceProvider ServiceProvider { get; } }
sealed class ServiceProvider : IServiceProvider, IDisposable {}
static class ServiceCollectionServiceExtensions {
  ${each(
    "AddScoped AddSingleton AddTransient",
    (name) => `static IServiceCollection ${name}(this IServiceCollection services, params object[] registration);
      static IServiceCollection ${name}<T>(this IServiceCollection services, Func<IServiceProvider, T> create = null);
      static IServiceCollection ${name}<T, U>(this IServiceCollection services, Func<IServiceProvider, U> create = null);`,
  )}
}
static class ServiceCollectionContainerBuilderExtensions { static ServiceProvider BuildServiceProvider(this IServiceCollection services, object options = null); }
static class ServiceProviderServiceExtensions {
  ${each("GetService GetRequiredService", (name) => `static T ${name}<T>(this IServiceProvider provider);`)}
  ${each("CreateScope CreateAsyncScope", (name) => `static IServiceScope ${name}(this IServiceProvider provider);`)}
  static IEnumerable<T> GetServices<T>(this IServiceProvider provider);
}`,
  "Microsoft.Extensions.Hosting": `${USINGS}
interface IHost : IDisposable { IServiceProvider Services { get; } }
interface IHostBuilder { IHost Build(); }
interface IHostApplicationBuilder { IServiceCollection Services { get; } ConfigurationManager Configuration { get; } ILoggingBuilder Logging { get; } }
sealed class HostApplicationBuilder : IHostApplicationBuilder { IHost Build(); }
static class Host { static HostApplicationBuilder CreateApplicationBuilder(params object[] args); static IHostBuilder CreateDefaultBuilder(params object[] args); }`,
  "Microsoft.Extensions.Logging": `
interface ILogger {}
interface ILogger<T> : ILogger {}
interface ILoggingBuilder {}`,
  "Microsoft.Extensions.Options": `
${each("IOptions IOptionsSnapshot", (name) => `interface ${name}<T> { T Value { get; } }`)}
interface IOptionsMonitor<T> { T CurrentValue { get; } T Get(string name); }`,
  "System.Security.Claims": "class ClaimsPrincipal {}",
};
