class Task {
  void Result; static Task CompletedTask; Task ConfigureAwait(object resume); static Task Delay(params object[] time);
  static Task<T> FromResult<T>(T result); static Task<T> Run<T>(Func<Task<T>> work, object token = null);
  static Task<T> Run<T>(Func<T> work, object token = null);
  static Task<T[]> WhenAll<T>(IEnumerable<Task<T>> tasks); }
class Task<T> : Task {
  T Result; Task<T> ConfigureAwait(object resume); Task<T> WaitAsync(params object[] limits); Awaiter<T> GetAwaiter();
}
struct ValueTask {
  void Result; ValueTask ConfigureAwait(bool resume); Task AsTask(); static ValueTask<T> FromResult<T>(T result);
}
struct ValueTask<T> { T Result; Task<T> AsTask(); ValueTask<T> ConfigureAwait(bool resume); Awaiter<T> GetAwaiter(); }
class __AsyncAction : Task, ValueTask {}
class __AsyncFunction<T> : Task<T>, ValueTask<T>, __AsyncAction {}
struct Awaiter<T> { T GetResult(); }
class TaskCompletionSource<T> { Task<T> Task; }
