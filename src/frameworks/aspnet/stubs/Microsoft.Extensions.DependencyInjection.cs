interface IServiceCollection {}
class ServiceCollection : IServiceCollection {}
interface IServiceScope : IDisposable { IServiceProvider ServiceProvider { get; } }
interface IServiceScopeFactory { IServiceScope CreateScope(); }
sealed class ServiceProvider : IServiceProvider, IDisposable {}
static class ServiceCollectionServiceExtensions {
  static IServiceCollection AddScoped(this IServiceCollection services, params object[] registration);
  static IServiceCollection AddScoped<T>(this IServiceCollection services, Func<IServiceProvider, T> create = null);
  static IServiceCollection AddScoped<T, U>(this IServiceCollection services, Func<IServiceProvider, U> create = null);
  static IServiceCollection AddSingleton(this IServiceCollection services, params object[] registration);
  static IServiceCollection AddSingleton<T>(this IServiceCollection services, Func<IServiceProvider, T> create = null);
  static IServiceCollection AddSingleton<T, U>(this IServiceCollection services, Func<IServiceProvider, U> create = null);
  static IServiceCollection AddTransient(this IServiceCollection services, params object[] registration);
  static IServiceCollection AddTransient<T>(this IServiceCollection services, Func<IServiceProvider, T> create = null);
  static IServiceCollection AddTransient<T, U>(this IServiceCollection services, Func<IServiceProvider, U> create = null);
}
static class ServiceCollectionContainerBuilderExtensions {
  static ServiceProvider BuildServiceProvider(this IServiceCollection services, object options = null);
}
static class ServiceProviderServiceExtensions {
  static T GetService<T>(this IServiceProvider provider);
  static T GetRequiredService<T>(this IServiceProvider provider);
  static T GetRequiredKeyedService<T>(this IServiceProvider provider, object key);
  static IServiceScope CreateScope(this IServiceProvider provider);
  static IServiceScope CreateAsyncScope(this IServiceProvider provider);
  static IServiceScope CreateAsyncScope(this IServiceScopeFactory factory);
  static IEnumerable<T> GetServices<T>(this IServiceProvider provider);
}
interface IMvcBuilder { IServiceCollection Services { get; } }
static class LoggingServiceCollectionExtensions { static IServiceCollection AddLogging(this IServiceCollection services, Action<Microsoft.Extensions.Logging.ILoggingBuilder> configure = null); }
static class OptionsServiceCollectionExtensions {
  static IServiceCollection AddOptions(this IServiceCollection services);
  static IServiceCollection Configure<T>(this IServiceCollection services, Action<T> configure);
  static IServiceCollection PostConfigure<T>(this IServiceCollection services, Action<T> configure);
}
static class OptionsConfigurationServiceCollectionExtensions { static IServiceCollection Configure<T>(this IServiceCollection services, Microsoft.Extensions.Configuration.IConfiguration section); }
static class ServiceCollectionHostedServiceExtensions { static IServiceCollection AddHostedService<T>(this IServiceCollection services, Func<IServiceProvider, T> create = null); }
static class HttpServiceCollectionExtensions { static IServiceCollection AddHttpContextAccessor(this IServiceCollection services); }
static class MemoryCacheServiceCollectionExtensions {
  static IServiceCollection AddMemoryCache(this IServiceCollection services, Action<Microsoft.Extensions.Caching.Memory.MemoryCacheOptions> configure = null);
  static IServiceCollection AddDistributedMemoryCache(this IServiceCollection services, Action<Microsoft.Extensions.Caching.Memory.MemoryCacheOptions> configure = null);
}
static class CorsServiceCollectionExtensions { static IServiceCollection AddCors(this IServiceCollection services, Action<Microsoft.AspNetCore.Cors.Infrastructure.CorsOptions> configure = null); }
static class PolicyServiceCollectionExtensions {
  static IServiceCollection AddAuthorization(this IServiceCollection services, Action<Microsoft.AspNetCore.Authorization.AuthorizationOptions> configure = null);
  static Microsoft.AspNetCore.Authorization.AuthorizationBuilder AddAuthorizationBuilder(this IServiceCollection services);
}
static class AuthenticationServiceCollectionExtensions { static Microsoft.AspNetCore.Authentication.AuthenticationBuilder AddAuthentication(this IServiceCollection services, params object[] options); }
static class OpenApiServiceCollectionExtensions {
  static IServiceCollection AddOpenApi(this IServiceCollection services, Action<Microsoft.AspNetCore.OpenApi.OpenApiOptions> configure);
  static IServiceCollection AddOpenApi(this IServiceCollection services, string name = null, Action<Microsoft.AspNetCore.OpenApi.OpenApiOptions> configure = null);
}
static class HealthCheckServiceCollectionExtensions { static IHealthChecksBuilder AddHealthChecks(this IServiceCollection services); }
static class HttpClientFactoryServiceCollectionExtensions {
  static IServiceCollection AddHttpClient(this IServiceCollection services);
  static IHttpClientBuilder AddHttpClient(this IServiceCollection services, string name, params object[] options);
  static IHttpClientBuilder AddHttpClient<T>(this IServiceCollection services, params object[] options);
  static IHttpClientBuilder AddHttpClient<T, U>(this IServiceCollection services, params object[] options);
}
static class RoutingServiceCollectionExtensions { static IServiceCollection AddRouting(this IServiceCollection services, Action<Microsoft.AspNetCore.Routing.RouteOptions> configure = null); }
static class EndpointMetadataApiExplorerServiceCollectionExtensions { static IServiceCollection AddEndpointsApiExplorer(this IServiceCollection services); }
static class ProblemDetailsServiceCollectionExtensions { static IServiceCollection AddProblemDetails(this IServiceCollection services, Action<Microsoft.AspNetCore.Http.ProblemDetailsOptions> configure = null); }
static class MvcServiceCollectionExtensions {
  static IMvcBuilder AddControllers(this IServiceCollection services, Action<Microsoft.AspNetCore.Mvc.MvcOptions> configure = null);
  static IMvcBuilder AddControllersWithViews(this IServiceCollection services, Action<Microsoft.AspNetCore.Mvc.MvcOptions> configure = null);
  static IMvcBuilder AddMvc(this IServiceCollection services, Action<Microsoft.AspNetCore.Mvc.MvcOptions> configure = null);
}
