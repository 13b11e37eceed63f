// The parts of .NET that types flow through, or that the choice of an overload depends on. In all these stubs,
// members are often fields, and concrete types interfaces, where that is shorter and types the same.

using System.Collections;
class Object { string ToString(); bool Equals(object other); int GetHashCode(); Type GetType();
  static bool Equals(object left, object right); static bool ReferenceEquals(object left, object right); }
struct Void {}

// repeat SByte as Byte, Int16, UInt16, Char, Int32, UInt32, Int64, UInt64, Single, Double, Decimal, Boolean
struct SByte : IComparable, IFormattable {
  string ToString(params object[] format); static SByte Parse(params object[] text); static SByte MinValue, MaxValue;
}

sealed class String : IEnumerable<char>, IComparable {
  static string Empty; int Length; char this[int index] { get; } string[] Split(params object[] separators);
  string Concat(params object[] values);
  string Format(params object[] values);
  string Join(params object[] values);
  string Replace(params object[] values);
  string Substring(params object[] values);
  string ToLower(params object[] values);
  string ToLowerInvariant(params object[] values);
  string ToUpper(params object[] values);
  string ToUpperInvariant(params object[] values);
  string Trim(params object[] values);
  string TrimEnd(params object[] values);
  string TrimStart(params object[] values);
  bool Contains(params object[] values);
  bool EndsWith(params object[] values);
  bool Equals(params object[] values);
  bool IsNullOrEmpty(params object[] values);
  bool IsNullOrWhiteSpace(params object[] values);
  bool StartsWith(params object[] values);
}
enum StringComparison {
  CurrentCulture, CurrentCultureIgnoreCase, InvariantCulture, InvariantCultureIgnoreCase, Ordinal, OrdinalIgnoreCase
}
class StringComparer : IEqualityComparer<string> {
  static StringComparer InvariantCulture, InvariantCultureIgnoreCase, Ordinal, OrdinalIgnoreCase;
}
static class MemoryExtensions {
  static ReadOnlySpan<char> AsSpan(this string text, params int[] range);
  static Span<T> AsSpan<T>(this T[] array, params int[] range);
}
class Type { string Name, FullName; }
class Array : IEnumerable { int Length; void CopyTo(Array target, int index); static T[] Empty<T>(); }
sealed class __Grid<T> : Array { T this[params int[] indexes] { get; } IEnumerator<T> GetEnumerator(); }
sealed class __Array<T> : Array, IList<T>, IReadOnlyList<T> {}
struct Span<T> {
  int Length; T this[int index] { get; } IEnumerator<T> GetEnumerator(); Span<T> Slice(int start, int length = 0);
  T[] ToArray();
}
struct ReadOnlySpan<T> {
  int Length; T this[int index] { get; } IEnumerator<T> GetEnumerator();
  ReadOnlySpan<T> Slice(int start, int length = 0); T[] ToArray();
}
struct Memory<T> { Span<T> Span; }
struct ReadOnlyMemory<T> { Span<T> Span; }
struct Guid {
  static Guid Empty; static Guid NewGuid(); static Guid Parse(string text); string ToString(params object[] format);
}
struct TimeSpan { long Ticks; double TotalMilliseconds, TotalSeconds; static TimeSpan Zero, MinValue, MaxValue;
  static TimeSpan FromDays(object amount);
  static TimeSpan FromHours(object amount);
  static TimeSpan FromMinutes(object amount);
  static TimeSpan FromSeconds(object amount);
  static TimeSpan FromMilliseconds(object amount);
  static TimeSpan FromTicks(object amount); }
struct DateTime { static DateTime Now, UtcNow, MinValue, MaxValue; }
struct DateTimeOffset { static DateTimeOffset Now, UtcNow, MinValue, MaxValue; }
class Exception { string Message; Exception InnerException; }
class AggregateException : Exception {}
class ApplicationException : Exception {}
class ArgumentException : Exception {}
class DivideByZeroException : Exception {}
class FormatException : Exception {}
class InvalidCastException : Exception {}
class InvalidOperationException : Exception {}
class NotImplementedException : Exception {}
class NotSupportedException : Exception {}
class NullReferenceException : Exception {}
class OperationCanceledException : Exception {}
class TimeoutException : Exception {}
class ArgumentNullException : ArgumentException {}
class ArgumentOutOfRangeException : ArgumentException {}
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
delegate void EventHandler<T>(object sender, T args);
