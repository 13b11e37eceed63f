interface IServiceCollection {}
class ServiceCollection : IServiceCollection {}
interface IServiceScope : IDisposable { IServiceProvider ServiceProvider { get; } }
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
  static IServiceScope CreateScope(this IServiceProvider provider);
  static IServiceScope CreateAsyncScope(this IServiceProvider provider);
  static IEnumerable<T> GetServices<T>(this IServiceProvider provider);
}
