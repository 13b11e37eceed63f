using Microsoft.EntityFrameworkCore.ChangeTracking;
using Microsoft.EntityFrameworkCore.Metadata.Builders;
using Microsoft.EntityFrameworkCore.Query;
class DbContext : IDisposable {
  DbSet<T> Set<T>(); EntityEntry<T> Entry<T>(T entity); EntityEntry<T> Add<T>(T entity);
  T Find<T>(params object[] keys); ValueTask<T> FindAsync<T>(params object[] keys);
}
class DbSet<T> : IQueryable<T> {
  T Find(params object[] keys); ValueTask<T> FindAsync(params object[] keys); IQueryable<T> AsQueryable();
  EntityEntry<T> Add(T entity); ValueTask<EntityEntry<T>> AddAsync(T entity, CancellationToken token = default); EntityEntry<T> Update(T entity);
}
interface IDbContextFactory<T> { T CreateDbContext(); Task<T> CreateDbContextAsync(CancellationToken token = default); }
class ModelBuilder { EntityTypeBuilder<T> Entity<T>(); ModelBuilder Entity<T>(Action<EntityTypeBuilder<T>> build); }
static class EntityFrameworkQueryableExtensions {
  static IQueryable<T> AsNoTracking<T>(this IQueryable<T> source);
  static IQueryable<T> AsTracking<T>(this IQueryable<T> source);
  static IQueryable<T> IgnoreQueryFilters<T>(this IQueryable<T> source);
  static IQueryable<T> Include<T>(this IQueryable<T> source, string text);
  static IQueryable<T> TagWith<T>(this IQueryable<T> source, string text);
  static IIncludableQueryable<T, P> Include<T, P>(this IQueryable<T> source, Func<T, P> path);
  static IIncludableQueryable<T, P> ThenInclude<T, E, P>(this IIncludableQueryable<T, E> source, Func<E, P> path);
  static IIncludableQueryable<T, P> ThenInclude<T, E, P>(this IIncludableQueryable<T, IEnumerable<E>> source, Func<E, P> path);
  static Task<List<T>> ToListAsync<T>(this IQueryable<T> source, CancellationToken token = default);
  static Task<T[]> ToArrayAsync<T>(this IQueryable<T> source, CancellationToken token = default);
  static Task<Dictionary<K, T>> ToDictionaryAsync<T, K>(this IQueryable<T> source, Func<T, K> key, CancellationToken token = default);
// repeat FirstAsync as FirstOrDefaultAsync, SingleAsync, SingleOrDefaultAsync, LastOrDefaultAsync
  static Task<T> FirstAsync<T>(this IQueryable<T> source, CancellationToken token = default);

// repeat FirstAsync as FirstOrDefaultAsync, SingleAsync, SingleOrDefaultAsync, LastOrDefaultAsync
  static Task<T> FirstAsync<T>(this IQueryable<T> source, Func<T, bool> test, CancellationToken token = default);

  static Task<bool> AnyAsync<T>(this IQueryable<T> source, CancellationToken token = default);
  static Task<bool> AnyAsync<T>(this IQueryable<T> source, Func<T, bool> test, CancellationToken token = default);
  static Task<int> CountAsync<T>(this IQueryable<T> source, CancellationToken token = default);
  static Task<int> CountAsync<T>(this IQueryable<T> source, Func<T, bool> test, CancellationToken token = default);
}
static class RelationalQueryableExtensions {
  static IQueryable<T> AsSplitQuery<T>(this IQueryable<T> source);
  static IQueryable<T> FromSql<T>(this DbSet<T> source, params object[] sql);
  static IQueryable<T> FromSqlRaw<T>(this DbSet<T> source, params object[] sql);
}
