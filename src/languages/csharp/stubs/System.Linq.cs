interface IGrouping<K, T> : IEnumerable<T> { K Key { get; } }
interface ILookup<K, T> : IEnumerable<IGrouping<K, T>> { IEnumerable<T> this[K key] { get; } }
interface IOrderedEnumerable<T> : IEnumerable<T> {}
interface IQueryable<T> : IEnumerable<T> {}
interface IOrderedQueryable<T> : IQueryable<T>, IOrderedEnumerable<T> {}
static class Enumerable {
  static IEnumerable<T> Empty<T>(); static IEnumerable<int> Range(int start, int count);
  static IEnumerable<T> Repeat<T>(T item, int count);
  static IEnumerable<R> Cast<R>(this System.Collections.IEnumerable source);
  static IEnumerable<R> OfType<R>(this System.Collections.IEnumerable source);
  static IEnumerable<T> Append<T>(this IEnumerable<T> source, params object[] rest);
  static IEnumerable<T> AsEnumerable<T>(this IEnumerable<T> source, params object[] rest);
  static IEnumerable<T> Concat<T>(this IEnumerable<T> source, params object[] rest);
  static IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T> source, params object[] rest);
  static IEnumerable<T> Distinct<T>(this IEnumerable<T> source, params object[] rest);
  static IEnumerable<T> Except<T>(this IEnumerable<T> source, params object[] rest);
  static IEnumerable<T> Intersect<T>(this IEnumerable<T> source, params object[] rest);
  static IEnumerable<T> Order<T>(this IEnumerable<T> source, params object[] rest);
  static IEnumerable<T> Prepend<T>(this IEnumerable<T> source, params object[] rest);
  static IEnumerable<T> Reverse<T>(this IEnumerable<T> source, params object[] rest);
  static IEnumerable<T> Skip<T>(this IEnumerable<T> source, params object[] rest);
  static IEnumerable<T> SkipLast<T>(this IEnumerable<T> source, params object[] rest);
  static IEnumerable<T> Take<T>(this IEnumerable<T> source, params object[] rest);
  static IEnumerable<T> TakeLast<T>(this IEnumerable<T> source, params object[] rest);
  static IEnumerable<T> Union<T>(this IEnumerable<T> source, params object[] rest);
  static IEnumerable<T> DistinctBy<T>(this IEnumerable<T> source, Func<T, object> test, object comparer = null);
  static IEnumerable<T> SkipWhile<T>(this IEnumerable<T> source, Func<T, object> test, object comparer = null);
  static IEnumerable<T> TakeWhile<T>(this IEnumerable<T> source, Func<T, object> test, object comparer = null);
  static IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, object> test, object comparer = null);
  static IOrderedEnumerable<T> OrderBy<T>(this IEnumerable<T> source, Func<T, object> key, object comparer = null);
  static IOrderedEnumerable<T> OrderByDescending<T>(this IEnumerable<T> source, Func<T, object> key, object comparer = null);
  static IOrderedEnumerable<T> ThenBy<T>(this IEnumerable<T> source, Func<T, object> key, object comparer = null);
  static IOrderedEnumerable<T> ThenByDescending<T>(this IEnumerable<T> source, Func<T, object> key, object comparer = null);
  static T First<T>(this IEnumerable<T> source, Func<T, object> test = null);
  static T FirstOrDefault<T>(this IEnumerable<T> source, Func<T, object> test = null);
  static T Last<T>(this IEnumerable<T> source, Func<T, object> test = null);
  static T LastOrDefault<T>(this IEnumerable<T> source, Func<T, object> test = null);
  static T MaxBy<T>(this IEnumerable<T> source, Func<T, object> test = null);
  static T MinBy<T>(this IEnumerable<T> source, Func<T, object> test = null);
  static T Single<T>(this IEnumerable<T> source, Func<T, object> test = null);
  static T SingleOrDefault<T>(this IEnumerable<T> source, Func<T, object> test = null);
  static T ElementAt<T>(this IEnumerable<T> source, int index);
  static T ElementAtOrDefault<T>(this IEnumerable<T> source, int index);
  static bool All<T>(this IEnumerable<T> source, Func<T, bool> test = null);
  static bool Any<T>(this IEnumerable<T> source, Func<T, bool> test = null);
  static T Max<T>(this IEnumerable<T> source); static R Max<T, R>(this IEnumerable<T> source, Func<T, R> select);
  static T Min<T>(this IEnumerable<T> source); static R Min<T, R>(this IEnumerable<T> source, Func<T, R> select);
  static T Sum<T>(this IEnumerable<T> source); static R Sum<T, R>(this IEnumerable<T> source, Func<T, R> select);
  static int Count<T>(this IEnumerable<T> source, Func<T, bool> test = null);
  static bool Contains<T>(this IEnumerable<T> source, T item, IEqualityComparer<T> comparer = null);
  static IQueryable<T> AsQueryable<T>(this IEnumerable<T> source);
  static IEnumerable<T[]> Chunk<T>(this IEnumerable<T> source, int size);
  static IEnumerable<R> Select<T, R>(this IEnumerable<T> source, Func<T, R> select);
  static IEnumerable<R> Select<T, R>(this IEnumerable<T> source, Func<T, int, R> select);
  static IEnumerable<R> SelectMany<T, R>(this IEnumerable<T> source, Func<T, IEnumerable<R>> select);
  static IEnumerable<R> SelectMany<T, C, R>(this IEnumerable<T> source, Func<T, IEnumerable<C>> expand, Func<T, C, R> select);
  static IEnumerable<IGrouping<K, T>> GroupBy<T, K>(this IEnumerable<T> source, Func<T, K> key, IEqualityComparer<K> comparer = null);
  static IEnumerable<IGrouping<K, V>> GroupBy<T, K, V>(this IEnumerable<T> source, Func<T, K> key, Func<T, V> value);
  static IEnumerable<R> Join<T, U, K, R>(this IEnumerable<T> source, IEnumerable<U> other, Func<T, K> key, Func<U, K> otherKey, Func<T, U, R> select);
  static IEnumerable<(T First, U Second)> Zip<T, U>(this IEnumerable<T> source, IEnumerable<U> other);
  static IEnumerable<R> Zip<T, U, R>(this IEnumerable<T> source, IEnumerable<U> other, Func<T, U, R> select);
  static T Aggregate<T>(this IEnumerable<T> source, Func<T, T, T> step);
  static A Aggregate<T, A>(this IEnumerable<T> source, A seed, Func<A, T, A> step);
  static T[] ToArray<T>(this IEnumerable<T> source);
  static List<T> ToList<T>(this IEnumerable<T> source);
  static HashSet<T> ToHashSet<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer = null);
  static ILookup<K, T> ToLookup<T, K>(this IEnumerable<T> source, Func<T, K> key);
  static Dictionary<K, T> ToDictionary<T, K>(this IEnumerable<T> source, Func<T, K> key, IEqualityComparer<K> comparer = null);
  static Dictionary<K, V> ToDictionary<T, K, V>(this IEnumerable<T> source, Func<T, K> key, Func<T, V> value, IEqualityComparer<K> comparer = null);
}
static class Queryable {
  static IQueryable<T> Where<T>(this IQueryable<T> source, Func<T, object> test);
  static IQueryable<T> Skip<T>(this IQueryable<T> source, int count);
  static IQueryable<T> Take<T>(this IQueryable<T> source, int count);
  static IQueryable<T> Distinct<T>(this IQueryable<T> source);
  static IQueryable<T> Concat<T>(this IQueryable<T> source, IEnumerable<T> other);
  static IQueryable<T> Union<T>(this IQueryable<T> source, IEnumerable<T> other);
  static IOrderedQueryable<T> OrderBy<T>(this IQueryable<T> source, Func<T, object> key);
  static IOrderedQueryable<T> OrderByDescending<T>(this IQueryable<T> source, Func<T, object> key);
  static IOrderedQueryable<T> ThenBy<T>(this IOrderedQueryable<T> source, Func<T, object> key);
  static IOrderedQueryable<T> ThenByDescending<T>(this IOrderedQueryable<T> source, Func<T, object> key);
  static IQueryable<R> Select<T, R>(this IQueryable<T> source, Func<T, R> select);
  static IQueryable<R> SelectMany<T, R>(this IQueryable<T> source, Func<T, IEnumerable<R>> select);
  static IQueryable<IGrouping<K, T>> GroupBy<T, K>(this IQueryable<T> source, Func<T, K> key);
}
