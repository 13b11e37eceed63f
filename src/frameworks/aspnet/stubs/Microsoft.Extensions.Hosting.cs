using Microsoft.AspNetCore.Builder;
using Microsoft.AspNetCore.Http;
using Microsoft.AspNetCore.Routing;
using Microsoft.Extensions.Configuration;
using Microsoft.Extensions.DependencyInjection;
using Microsoft.Extensions.Hosting;
using Microsoft.Extensions.Logging;
interface IHost : IDisposable { IServiceProvider Services { get; } }
interface IHostBuilder { IHost Build(); }
interface IHostApplicationBuilder {
  IServiceCollection Services { get; } ConfigurationManager Configuration { get; } ILoggingBuilder Logging { get; }
}
sealed class HostApplicationBuilder : IHostApplicationBuilder { IHost Build(); }
static class Host {
  static HostApplicationBuilder CreateApplicationBuilder(params object[] args);
  static IHostBuilder CreateDefaultBuilder(params object[] args);
}
