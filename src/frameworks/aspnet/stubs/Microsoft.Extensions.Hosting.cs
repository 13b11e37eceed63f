using Microsoft.AspNetCore.Builder;
using Microsoft.AspNetCore.Http;
using Microsoft.AspNetCore.Routing;
using Microsoft.Extensions.Configuration;
using Microsoft.Extensions.DependencyInjection;
using Microsoft.Extensions.Hosting;
using Microsoft.Extensions.Logging;
interface IHostEnvironment {}
interface IHost : IDisposable { IServiceProvider Services { get; } }
class HostBuilderContext { IConfiguration Configuration; IHostEnvironment HostingEnvironment; }
interface IHostBuilder { IHost Build(); IHostBuilder ConfigureServices(Action<HostBuilderContext, IServiceCollection> configure); }
static class HostingHostBuilderExtensions {
  static IHostBuilder ConfigureServices(this IHostBuilder builder, Action<IServiceCollection> configure);
  static IHostBuilder ConfigureLogging(this IHostBuilder builder, Action<ILoggingBuilder> configure);
  static IHostBuilder UseEnvironment(this IHostBuilder builder, string name);
}
interface IHostApplicationBuilder {
  IServiceCollection Services { get; } ConfigurationManager Configuration { get; } ILoggingBuilder Logging { get; }
  IHostEnvironment Environment { get; }
}
sealed class HostApplicationBuilder : IHostApplicationBuilder { IHost Build(); }
static class Host {
  static HostApplicationBuilder CreateApplicationBuilder(params object[] args);
  static IHostBuilder CreateDefaultBuilder(params object[] args);
}
