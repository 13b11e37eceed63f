/**
 * The parts of .NET that types flow through, or that the choice of an overload depends on.
 *
 * Members are often fields, and concrete types interfaces, where that is shorter and types the same.
 */

/** For each numeric type, those that it widens to, best first. An `int` may be a constant, which also narrows. */
const WIDENINGS = {
  SByte: "Int16 Int32 Int64 Single Double Decimal",
  Byte: "Int16 UInt16 Int32 UInt32 Int64 UInt64 Single Double Decimal",
  Int16: "Int32 Int64 Single Double Decimal",
  UInt16: "Int32 UInt32 Int64 UInt64 Single Double Decimal",
  Char: "UInt16 Int32 UInt32 Int64 UInt64 Single Double Decimal",
  Int32: "Int64 Single Double Decimal UInt32 UInt64 Int16 UInt16 Byte SByte",
  UInt32: "Int64 UInt64 Single Double Decimal",
  Int64: "Single Double Decimal",
  UInt64: "Single Double Decimal",
  Single: "Double",
};

export const CONVERSIONS: Readonly<Record<string, readonly string[]>> = Object.fromEntries(
  Object.entries({
    ...WIDENINGS,
    String: "ReadOnlySpan",
    __Array: "Span ReadOnlySpan Memory ReadOnlyMemory",
    Span: "ReadOnlySpan",
    Memory: "ReadOnlyMemory",
    DateTime: "DateTimeOffset",
  }).map(([from, targets]) => [`System.${from}`, targets.split(" ").map((target) => `System.${target}`)]),
);

/** Spells one declaration for each of several names. */
export function each(names: string, declare: (name: string) => string): string {
  return names.split(/\s+/).map(declare).join("\n");
}

const SYSTEM = `
class Object { string ToString(); bool Equals(object other); int GetHashCode(); Type GetType();
  static bool Equals(object left, object right); static bool ReferenceEquals(object left, object right); }
struct Void {}
${each(`${Object.keys(WIDENINGS).join(" ")} Double Decimal Boolean`, (name) => `struct ${name} : IComparable, IFormattable { string ToString(params object[] format); static ${name} Parse(params object[] text); static ${name} MinValue, MaxValue; }`)}
sealed class String : IEnumerable<char>, IComparable {
  static string Empty; int Length; char this[int index] { get; } string[] Split(params object[] separators);
  ${each("Concat Format Join Replace Substring ToLower ToLowerInvariant ToUpper ToUpperInvariant Trim TrimEnd TrimStart", (name) => `string ${name}(params object[] values);`)}
  ${each("Contains EndsWith Equals IsNullOrEmpty IsNullOrWhiteSpace StartsWith", (name) => `bool ${name}(params object[] values);`)}
}
enum StringComparison { CurrentCulture, CurrentCultureIgnoreCase, InvariantCulture, InvariantCultureIgnoreCase, Ordinal, OrdinalIgnoreCase }
class StringComparer : IEqualityComparer<string> { static StringComparer InvariantCulture, InvariantCultureIgnoreCase, Ordinal, OrdinalIgnoreCase; }
static class MemoryExtensions { static ReadOnlySpan<char> AsSpan(this string text, params int[] range); static Span<T> AsSpan<T>(this T[] array, params int[] range); }
class Type { string Name, FullName; }
class Array : IEnumerable { int Length; void CopyTo(Array target, int index); static T[] Empty<T>(); }
sealed class __Grid<T> : Array { T this[params int[] indexes] { get; } IEnumerator<T> GetEnumerator(); }
sealed class __Array<T> : Array, IList<T>, IReadOnlyList<T> {}
${each("Span ReadOnlySpan", (name) => `struct ${name}<T> { int Length; T this[int index] { get; } IEnumerator<T> GetEnumerator(); ${name}<T> Slice(int start, int length = 0); T[] ToArray(); }`)}
${each("Memory ReadOnlyMemory", (name) => `struct ${name}<T> { Span<T> Span; }`)}
struct Guid { static Guid Empty; static Guid NewGuid(); static Guid Parse(string text); string ToString(params object[] format); }
struct TimeSpan { long Ticks; double TotalMilliseconds, TotalSeconds; static TimeSpan Zero, MinValue, MaxValue;
  ${each("Days Hours Minutes Seconds Milliseconds Ticks", (unit) => `static TimeSpan From${unit}(object amount);`)} }
${each("DateTime DateTimeOffset", (name) => `struct ${name} { static ${name} Now, UtcNow, MinValue, MaxValue; }`)}
class Exception { string Message; Exception InnerException; }
${each("Aggregate Application Argument DivideByZero Format InvalidCast InvalidOperation NotImplemented NotSupported NullReference OperationCanceled Timeout", (name) => `class ${name}Exception : Exception {}`)}
${each("ArgumentNull ArgumentOutOfRange", (name) => `class ${name}Exception : ArgumentException {}`)}
class Lazy<T> { T Value; }
class Tuple<A, B> { A Item1; B Item2; }
class Tuple<A, B, C> { A Item1; B Item2; C Item3; }
class WeakReference<T> { bool TryGetTarget(out T target); }
interface IDisposable { void Dispose(); }
interface IAsyncDisposable { ValueTask DisposeAsync(); }
interface IComparable {}
interface IFormattable {}
interface IProgress<T> { void Report(T value); }
interface IServiceProvider { object GetService(Type type); }
class Activator { static T CreateInstance<T>(); }
delegate void Action();
delegate bool Predicate<T>(T value);
delegate int Comparison<T>(T left, T right);
delegate void EventHandler<T>(object sender, T args);`;

const GENERIC_COLLECTIONS = `
interface IEnumerable<T> : System.Collections.IEnumerable { IEnumerator<T> GetEnumerator(); }
interface IEnumerator<T> : IDisposable { T Current { get; } bool MoveNext(); }
interface IAsyncEnumerable<T> { IAsyncEnumerable<T> ConfigureAwait(bool resume); IAsyncEnumerable<T> WithCancellation(CancellationToken token); }
interface IReadOnlyCollection<T> : IEnumerable<T> { int Count { get; } }
interface IReadOnlyList<T> : IReadOnlyCollection<T> { T this[int index] { get; } }
interface ICollection<T> : IEnumerable<T> { int Count { get; } void Add(T item); bool Remove(T item); bool Contains(T item); void Clear(); void CopyTo(T[] target, int index); }
interface IList<T> : ICollection<T> { T this[int index] { get; } void Insert(int index, T item); int IndexOf(T item); }
interface IEqualityComparer<T> {}
interface ISet<T> : ICollection<T> {}
interface IReadOnlySet<T> : IReadOnlyCollection<T> {}
struct KeyValuePair<K, V> { K Key, Item1; V Value, Item2; }
interface IReadOnlyDictionary<K, V> : IReadOnlyCollection<KeyValuePair<K, V>> { V this[K key] { get; } IEnumerable<K> Keys { get; } IEnumerable<V> Values { get; } bool TryGetValue(K key, out V value); V GetValueOrDefault(K key, V fallback = default); }
interface IDictionary<K, V> : ICollection<KeyValuePair<K, V>> { V this[K key] { get; } ICollection<K> Keys { get; } ICollection<V> Values { get; } bool TryGetValue(K key, out V value); void Add(K key, V value); bool Remove(K key); bool Remove(K key, out V value); }
class List<T> : IList<T>, IReadOnlyList<T> {
  void AddRange(IEnumerable<T> items); void ForEach(Action<T> action); void Sort(Comparison<T> order = null); IReadOnlyList<T> AsReadOnly();
  T Find(Predicate<T> test); List<T> FindAll(Predicate<T> test); int FindIndex(Predicate<T> test); int RemoveAll(Predicate<T> test); bool Exists(Predicate<T> test);
}
${each("HashSet SortedSet", (name) => `class ${name}<T> : ISet<T>, IReadOnlySet<T> {}`)}
${each("Dictionary SortedDictionary SortedList", (name) => `class ${name}<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V> {}`)}
class LinkedList<T> : ICollection<T>, IReadOnlyCollection<T> { LinkedListNode<T> First, Last; }
class LinkedListNode<T> { T Value; LinkedListNode<T> Next, Previous; }
class Queue<T> : IReadOnlyCollection<T> { void Enqueue(T item); T Dequeue(); T Peek(); bool TryDequeue(out T item); bool TryPeek(out T item); }
class Stack<T> : IReadOnlyCollection<T> { void Push(T item); T Pop(); T Peek(); bool TryPop(out T item); bool TryPeek(out T item); }`;

const LINQ = `
interface IGrouping<K, T> : IEnumerable<T> { K Key { get; } }
interface ILookup<K, T> : IEnumerable<IGrouping<K, T>> { IEnumerable<T> this[K key] { get; } }
interface IOrderedEnumerable<T> : IEnumerable<T> {}
interface IQueryable<T> : IEnumerable<T> {}
interface IOrderedQueryable<T> : IQueryable<T>, IOrderedEnumerable<T> {}
static class Enumerable {
  static IEnumerable<T> Empty<T>(); static IEnumerable<int> Range(int start, int count); static IEnumerable<T> Repeat<T>(T item, int count);
  ${each("Cast OfType", (name) => `static IEnumerable<R> ${name}<R>(this System.Collections.IEnumerable source);`)}
  ${each("Append AsEnumerable Concat DefaultIfEmpty Distinct Except Intersect Order Prepend Reverse Skip SkipLast Take TakeLast Union", (name) => `static IEnumerable<T> ${name}<T>(this IEnumerable<T> source, params object[] rest);`)}
  ${each("DistinctBy SkipWhile TakeWhile Where", (name) => `static IEnumerable<T> ${name}<T>(this IEnumerable<T> source, Func<T, object> test, object comparer = null);`)}
  ${each("OrderBy OrderByDescending ThenBy ThenByDescending", (name) => `static IOrderedEnumerable<T> ${name}<T>(this IEnumerable<T> source, Func<T, object> key, object comparer = null);`)}
  ${each("First FirstOrDefault Last LastOrDefault MaxBy MinBy Single SingleOrDefault", (name) => `static T ${name}<T>(this IEnumerable<T> source, Func<T, object> test = null);`)}
  ${each("ElementAt ElementAtOrDefault", (name) => `static T ${name}<T>(this IEnumerable<T> source, int index);`)}
  ${each("All Any", (name) => `static bool ${name}<T>(this IEnumerable<T> source, Func<T, bool> test = null);`)}
  ${each("Max Min Sum", (name) => `static T ${name}<T>(this IEnumerable<T> source); static R ${name}<T, R>(this IEnumerable<T> source, Func<T, R> select);`)}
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
}`;

const TASKS = `
class Task { void Result; static Task CompletedTask; Task ConfigureAwait(object resume); static Task Delay(params object[] time);
  static Task<T> FromResult<T>(T result); static Task<T> Run<T>(Func<Task<T>> work, object token = null); static Task<T> Run<T>(Func<T> work, object token = null);
  static Task<T[]> WhenAll<T>(IEnumerable<Task<T>> tasks); }
class Task<T> : Task { T Result; Task<T> ConfigureAwait(object resume); Task<T> WaitAsync(params object[] limits); Awaiter<T> GetAwaiter(); }
struct ValueTask { void Result; ValueTask ConfigureAwait(bool resume); Task AsTask(); static ValueTask<T> FromResult<T>(T result); }
struct ValueTask<T> { T Result; Task<T> AsTask(); ValueTask<T> ConfigureAwait(bool resume); Awaiter<T> GetAwaiter(); }
class __AsyncAction : Task, ValueTask {}
class __AsyncFunction<T> : Task<T>, ValueTask<T>, __AsyncAction {}
struct Awaiter<T> { T GetResult(); }
class TaskCompletionSource<T> { Task<T> Task; }`;

export const STANDARD_LIBRARY: Readonly<Record<string, string>> = {
  System: `using System.Collections; ${SYSTEM}`,
  "System.Collections": "interface IEnumerable {}",
  "System.Collections.Generic": GENERIC_COLLECTIONS,
  "System.Collections.Concurrent": `
class ConcurrentDictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V> {
  V GetOrAdd(K key, Func<K, V> create, params object[] rest); V GetOrAdd(K key, V value); V AddOrUpdate(K key, object add, Func<K, V, V> update); bool TryRemove(K key, out V value); }
class ConcurrentQueue<T> : IReadOnlyCollection<T> { void Enqueue(T item); bool TryDequeue(out T item); }
class ConcurrentBag<T> : IReadOnlyCollection<T> { void Add(T item); bool TryTake(out T item); }`,
  "System.Collections.Immutable": `
${each("ImmutableArray ImmutableList", (name) => `class ${name}<T> : IList<T>, IReadOnlyList<T> {}`)}
class ImmutableDictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V> {}`,
  "System.Collections.ObjectModel": each(
    "Collection ObservableCollection ReadOnlyCollection",
    (name) => `class ${name}<T> : IList<T>, IReadOnlyList<T> {}`,
  ),
  "System.IO": `
class Path { static char DirectorySeparatorChar;
  ${each("Combine GetDirectoryName GetExtension GetFileName GetFileNameWithoutExtension GetFullPath Join", (name) => `static string ${name}(params string[] paths);`)} }
${each("Stream TextReader TextWriter", (name) => `class ${name} : IDisposable {}`)}
${each("FileStream MemoryStream", (name) => `class ${name} : Stream {}`)}
${each("Stream String", (name) => `class ${name}Reader : TextReader {} class ${name}Writer : TextWriter {}`)}`,
  "System.Linq": LINQ,
  "System.Threading": `
struct CancellationToken { static CancellationToken None; }
class CancellationTokenSource : IDisposable { CancellationToken Token; }
${each("AsyncLocal ThreadLocal", (name) => `class ${name}<T> { T Value; }`)}`,
  "System.Threading.Tasks": TASKS,
};
