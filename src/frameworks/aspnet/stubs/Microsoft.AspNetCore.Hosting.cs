using Microsoft.Extensions.DependencyInjection;
interface IWebHostEnvironment : Microsoft.Extensions.Hosting.IHostEnvironment {}
interface IWebHostBuilder {
  IWebHostBuilder ConfigureServices(Action<IServiceCollection> configure);
  IWebHostBuilder ConfigureServices(Action<WebHostBuilderContext, IServiceCollection> configure);
}
