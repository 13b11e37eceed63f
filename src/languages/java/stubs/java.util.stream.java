import java.util.*; import java.util.function.*;
interface Stream<T> extends AutoCloseable {
  static <S> Stream<S> of(S... items) {} static <S> Stream<S> concat(Stream<S> a, Stream<S> b) {}
  static <S> Stream<S> empty() {} static <S> Stream<S> ofNullable(S item) {}
  Stream<T> filter(Predicate<T> f); Stream<T> takeWhile(Predicate<T> f); Stream<T> dropWhile(Predicate<T> f);
  Stream<T> peek(Consumer<T> f); Stream<T> sorted(); Stream<T> sorted(Comparator<T> order);
  Stream<T> distinct(); Stream<T> parallel(); Stream<T> limit(long n); Stream<T> skip(long n);
  <R> Stream<R> map(Function<T, R> f); <R> Stream<R> flatMap(Function<T, Stream<R>> f);
  IntStream mapToInt(ToIntFunction<T> f); LongStream mapToLong(ToLongFunction<T> f);
  DoubleStream mapToDouble(ToDoubleFunction<T> f);
  boolean anyMatch(Predicate<T> f); boolean allMatch(Predicate<T> f); boolean noneMatch(Predicate<T> f); long count();
  Optional<T> findFirst(); Optional<T> findAny(); Optional<T> min(Comparator<T> order);
  Optional<T> max(Comparator<T> order);
  Optional<T> reduce(BinaryOperator<T> f); T reduce(T start, BinaryOperator<T> f);
  void forEach(Consumer<T> f); void forEachOrdered(Consumer<T> f); Iterator<T> iterator();
  List<T> toList(); <A, R> R collect(Collector<T, A, R> collector);
}
interface IntStream extends AutoCloseable {
  static IntStream range(int from, int to) {} static IntStream rangeClosed(int from, int to) {}
  <R> Stream<R> mapToObj(IntFunction<R> f); int sum();
}
interface LongStream extends AutoCloseable { long sum(); }
interface DoubleStream extends AutoCloseable { double sum(); }
interface Collector<T, A, R> {}
class Collectors {
  static <T> Collector<T, ?, List<T>> toList(); static <T> Collector<T, ?, Set<T>> toSet();
  static <T, K, V> Collector<T, ?, Map<K, V>> toMap(Function<T, K> key, Function<T, V> value, Object... more);
  static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<T, K> key);
  static <T> Collector<T, ?, List<T>> toUnmodifiableList(); static <T> Collector<T, ?, Set<T>> toUnmodifiableSet();
  static <T, C> Collector<T, ?, C> toCollection(Supplier<C> create);
  static Collector<CharSequence, ?, String> joining(CharSequence... parts);
}
