import java.io.Serializable; import java.util.*; import java.util.function.*;
interface Callable<V> { V call(); }
interface Future<V> { V get(Object... timeout); boolean isDone(); }
interface Executor { void execute(Runnable task); }
interface ExecutorService extends Executor, AutoCloseable { <T> Future<T> submit(Callable<T> task); }
interface CompletionStage<T> {
  <U> CompletableFuture<U> thenApply(Function<T, U> f);
  <U> CompletableFuture<U> thenCompose(Function<T, CompletionStage<U>> f);
  CompletableFuture<Void> thenAccept(Consumer<T> f); CompletableFuture<T> whenComplete(BiConsumer<T, Throwable> f);
  <U> CompletableFuture<U> handle(BiFunction<T, Throwable, U> f);
  CompletableFuture<T> exceptionally(Function<Throwable, T> f);
}
class CompletableFuture<T> implements Future<T>, CompletionStage<T> {
  T join(); static <U> CompletableFuture<U> completedFuture(U value);
  static <U> CompletableFuture<U> supplyAsync(Supplier<U> f, Executor... executor);
}
interface BlockingQueue<E> extends Queue<E> { E take(); E poll(long timeout, Object unit); }
class ArrayBlockingQueue<E> extends AbstractCollection<E> implements BlockingQueue<E>, Serializable {}
class LinkedBlockingDeque<E> extends AbstractCollection<E> implements BlockingQueue<E>, Deque<E>, Serializable {}
class LinkedBlockingQueue<E> extends AbstractCollection<E> implements BlockingQueue<E>, Serializable {}
class ConcurrentLinkedQueue<E> extends AbstractCollection<E> implements Queue<E>, Serializable {}
class CopyOnWriteArrayList<E> implements List<E>, Cloneable, Serializable {}
interface ConcurrentMap<K, V> extends Map<K, V> {}
class ConcurrentHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V>, Serializable {}
class ExecutionException extends Exception {}
class TimeoutException extends Exception {}
