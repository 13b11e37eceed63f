static class EntityFrameworkServiceCollectionExtensions {
  static IServiceCollection AddDbContext<T>(this IServiceCollection services, Action<Microsoft.EntityFrameworkCore.DbContextOptionsBuilder> configure = null);
  static IServiceCollection AddDbContextPool<T>(this IServiceCollection services, Action<Microsoft.EntityFrameworkCore.DbContextOptionsBuilder> configure = null);
  static IServiceCollection AddDbContextFactory<T>(this IServiceCollection services, Action<Microsoft.EntityFrameworkCore.DbContextOptionsBuilder> configure = null);
}
