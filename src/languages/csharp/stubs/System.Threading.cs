struct CancellationToken { static CancellationToken None; }
class CancellationTokenSource : IDisposable { CancellationToken Token; }
class AsyncLocal<T> { T Value; }
class ThreadLocal<T> { T Value; }
