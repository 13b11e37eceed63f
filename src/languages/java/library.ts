/**
 * The part of the JDK that values flow through, as signatures.
 *
 * Members may be left out, but supertypes may not: a type that is declared here fits no parameter that they do not lead to.
 */

/** What the language builds in. */
const JVM = `
final class Array<E> implements Cloneable, java.io.Serializable {
  int length; Array<E> clone(); java.util.Iterator<E> iterator();
}
class Operators {
  static String plus(String a, Object b); static String plus(Object a, String b); static String plus(String a, String b);
  static int plus(int a, int b); static long plus(long a, long b);
  static float plus(float a, float b); static double plus(double a, double b);
  static int arithmetic(int a, int b); static long arithmetic(long a, long b);
  static float arithmetic(float a, float b); static double arithmetic(double a, double b);
  static boolean arithmetic(boolean a, boolean b);
}`;

const LANG = `
import java.io.*; import java.lang.annotation.Annotation; import java.lang.reflect.*;
import java.util.*; import java.util.function.*;
class Object { String toString(); boolean equals(Object o); int hashCode(); Class<?> getClass(); Object clone(); }
interface Cloneable {}
interface AutoCloseable { void close(); }
interface Runnable { void run(); }
interface Comparable<T> { int compareTo(T other); }
interface Iterable<T> { Iterator<T> iterator(); default void forEach(Consumer<T> f) {} }
interface Appendable {}
interface Readable {}
interface CharSequence { int length(); char charAt(int i); CharSequence subSequence(int from, int to); }
final class String implements CharSequence, Comparable<String>, Serializable {
  static String valueOf(Object... o); static String format(Object... o); static String join(Object... o);
  String substring(int... at); String trim(); String strip(); String repeat(int n); String concat(String s);
  String replace(Object a, Object b); String replaceAll(String a, String b); String replaceFirst(String a, String b);
  String toLowerCase(Object... o); String toUpperCase(Object... o); String formatted(Object... o); String intern();
  String[] split(Object... o); char[] toCharArray(); byte[] getBytes(Object... o);
  int indexOf(Object... o); int lastIndexOf(Object... o); boolean isEmpty(); boolean contains(CharSequence s);
  boolean startsWith(Object... o); boolean endsWith(String s); boolean equalsIgnoreCase(String s);
}
final class StringBuilder implements CharSequence, Appendable, Comparable<StringBuilder>, Serializable {
  StringBuilder append(Object... o); StringBuilder insert(Object... o); String substring(int... at);
}
class Number implements Serializable {
  byte byteValue(); short shortValue(); int intValue(); long longValue(); float floatValue(); double doubleValue();
}
final class Boolean implements Comparable<Boolean>, Serializable {
  static Boolean TRUE, FALSE; static Boolean valueOf(Object o); static boolean parseBoolean(String s); boolean booleanValue();
}
final class Character implements Comparable<Character>, Serializable {
  static char MIN_VALUE, MAX_VALUE; static Character valueOf(char c); char charValue();
}
final class Byte extends Number implements Comparable<Byte> {
  static byte MIN_VALUE, MAX_VALUE; static Byte valueOf(Object... o); static byte parseByte(Object... o);
}
final class Short extends Number implements Comparable<Short> {
  static short MIN_VALUE, MAX_VALUE; static Short valueOf(Object... o); static short parseShort(Object... o);
}
final class Integer extends Number implements Comparable<Integer> {
  static int MIN_VALUE, MAX_VALUE; static Integer valueOf(Object... o); static int parseInt(Object... o);
  static String toString(int i); static String toHexString(int i);
}
final class Long extends Number implements Comparable<Long> {
  static long MIN_VALUE, MAX_VALUE; static Long valueOf(Object... o); static long parseLong(Object... o);
  static String toString(long l); static String toHexString(long l);
}
final class Float extends Number implements Comparable<Float> {
  static float MIN_VALUE, MAX_VALUE, NaN, POSITIVE_INFINITY, NEGATIVE_INFINITY;
  static Float valueOf(Object o); static float parseFloat(String s); static String toString(float f);
}
final class Double extends Number implements Comparable<Double> {
  static double MIN_VALUE, MAX_VALUE, NaN, POSITIVE_INFINITY, NEGATIVE_INFINITY;
  static Double valueOf(Object o); static double parseDouble(String s); static String toString(double d);
}
class Math {
  static double PI, E; static double pow(double a, double b); static double sqrt(double a);
  static int min(int a, int b); static long min(long a, long b); static float min(float a, float b); static double min(double a, double b);
  static int max(int a, int b); static long max(long a, long b); static float max(float a, float b); static double max(double a, double b);
}
class System {
  static PrintStream out, err; static InputStream in;
  static long currentTimeMillis(); static long nanoTime(); static String getProperty(String... key);
}
class Enum<E> implements Comparable<E>, Serializable {
  String name(); int ordinal(); static <T> T valueOf(Class<T> type, String name);
}
final class Class<T> implements Type, AnnotatedElement, Serializable {
  static Class<?> forName(Object... o); T cast(Object o); T newInstance(); T[] getEnumConstants();
  String getName(); String getSimpleName(); String getCanonicalName(); int getModifiers(); ClassLoader getClassLoader();
  Class<?> getSuperclass(); Class<?> getComponentType(); Class<?>[] getInterfaces(); Type getGenericSuperclass();
  Constructor<T> getConstructor(Object... o); Constructor<T> getDeclaredConstructor(Object... o);
  Method getMethod(Object... o); Method getDeclaredMethod(Object... o); Method[] getMethods(); Method[] getDeclaredMethods();
  Field getField(String name); Field getDeclaredField(String name); Field[] getFields(); Field[] getDeclaredFields();
  InputStream getResourceAsStream(String name);
}
class ClassLoader {}
class ThreadLocal<T> { T get(); void set(T value); T initialValue(); static <S> ThreadLocal<S> withInitial(Supplier<S> f); }
class Throwable implements Serializable { String getMessage(); Throwable getCause(); StackTraceElement[] getStackTrace(); }
class Error extends Throwable {}
class AssertionError extends Error {}
class Exception extends Throwable {}
class InterruptedException extends Exception {}
class RuntimeException extends Exception {}
class ClassCastException extends RuntimeException {}
class IllegalArgumentException extends RuntimeException {}
class IllegalStateException extends RuntimeException {}
class NullPointerException extends RuntimeException {}
class NumberFormatException extends IllegalArgumentException {}
class UnsupportedOperationException extends RuntimeException {}`;

const REFLECT = `
import java.lang.annotation.Annotation;
interface Type { default String getTypeName() {} }
interface ParameterizedType extends Type { Type[] getActualTypeArguments(); Type getRawType(); Type getOwnerType(); }
interface GenericArrayType extends Type { Type getGenericComponentType(); }
interface WildcardType extends Type { Type[] getUpperBounds(); Type[] getLowerBounds(); }
interface TypeVariable<D> extends Type, AnnotatedElement { Type[] getBounds(); }
interface AnnotatedElement { <A> A getAnnotation(Class<A> type); Annotation[] getAnnotations(); }
interface Member { String getName(); Class<?> getDeclaringClass(); int getModifiers(); }
class AccessibleObject implements AnnotatedElement {}
class Executable extends AccessibleObject implements Member { Class<?>[] getParameterTypes(); }
final class Field extends AccessibleObject implements Member { Class<?> getType(); Type getGenericType(); Object get(Object o); }
final class Method extends Executable { Class<?> getReturnType(); Type getGenericReturnType(); Object invoke(Object... o); }
final class Constructor<T> extends Executable { T newInstance(Object... o); }`;

const REF = `
class Reference<T> { T get(); }
class WeakReference<T> extends Reference<T> {}
class SoftReference<T> extends Reference<T> {}`;

const IO = `
interface Serializable {}
interface Closeable extends AutoCloseable { void close(); }
interface Flushable { void flush(); }
interface DataInput {}
interface DataOutput {}
class FilterInputStream extends InputStream {}
class BufferedInputStream extends FilterInputStream {}
class FilterReader extends Reader {}
class DataInputStream extends FilterInputStream implements DataInput {}
class DataOutputStream extends FilterOutputStream implements DataOutput {}
class IOException extends Exception {}
class File implements Comparable<File>, Serializable { String getName(); String getPath(); String getAbsolutePath(); java.nio.file.Path toPath(); }
class InputStream implements Closeable { int read(Object... o); }
class ByteArrayInputStream extends InputStream {}
class FileInputStream extends InputStream {}
class OutputStream implements Closeable, Flushable {}
class ByteArrayOutputStream extends OutputStream { byte[] toByteArray(); String toString(Object charset); }
class FileOutputStream extends OutputStream {}
class FilterOutputStream extends OutputStream {}
class PrintStream extends FilterOutputStream implements Appendable {}
class Reader implements Readable, Closeable { int read(Object... o); }
class BufferedReader extends Reader { String readLine(); }
class CharArrayReader extends Reader {}
class InputStreamReader extends Reader {}
class StringReader extends Reader {}
class Writer implements Appendable, Closeable, Flushable {}
class BufferedWriter extends Writer {}
class CharArrayWriter extends Writer {}
class OutputStreamWriter extends Writer {}
class PrintWriter extends Writer {}
class StringWriter extends Writer {}`;

const MATH = `
class BigInteger extends Number implements Comparable<BigInteger> {
  static BigInteger ZERO, ONE, TEN; static BigInteger valueOf(long l);
  BigInteger add(BigInteger n); BigInteger subtract(BigInteger n); BigInteger multiply(BigInteger n); BigInteger negate();
}
class BigDecimal extends Number implements Comparable<BigDecimal> {
  static BigDecimal ZERO, ONE, TEN; static BigDecimal valueOf(Object... o);
  BigDecimal add(Object... o); BigDecimal subtract(Object... o); BigDecimal multiply(Object... o); BigDecimal divide(Object... o);
}`;

const REGEX = `
final class Pattern implements java.io.Serializable { static Pattern compile(Object... o); Matcher matcher(CharSequence s); }
final class Matcher { String group(Object... o); }`;

const FILE = `
interface Path extends Comparable<Path>, Iterable<Path> {
  static Path of(Object... o) {} Path resolve(Object o); Path getParent(); Path getFileName(); java.io.File toFile();
}
class Paths { static Path get(Object... o); }`;

const TIME = `
final class Duration implements Comparable<Duration>, java.io.Serializable {
  static Duration ZERO; static Duration ofNanos(long n); static Duration ofMillis(long n); static Duration ofSeconds(long n);
  static Duration ofMinutes(long n); static Duration ofHours(long n); static Duration ofDays(long n); long toMillis();
}`;

const FUNCTION = `
interface Supplier<T> { T get(); }
interface Consumer<T> { void accept(T t); }
interface BiConsumer<T, U> { void accept(T t, U u); }
interface Predicate<T> { boolean test(T t); }
interface BiPredicate<T, U> { boolean test(T t, U u); }
interface Function<T, R> { R apply(T t); static <S> Function<S, S> identity() {} }
interface BiFunction<T, U, R> { R apply(T t, U u); }
interface UnaryOperator<T> extends Function<T, T> {}
interface BinaryOperator<T> extends BiFunction<T, T, T> {}
interface IntFunction<R> { R apply(int i); }
interface ToIntFunction<T> { int applyAsInt(T t); }
interface ToLongFunction<T> { long applyAsLong(T t); }
interface ToDoubleFunction<T> { double applyAsDouble(T t); }`;

const UTIL = `
import java.io.Serializable; import java.util.function.*; import java.util.stream.Stream;
interface Iterator<E> { boolean hasNext(); E next(); default void forEachRemaining(Consumer<E> f) {} }
interface ListIterator<E> extends Iterator<E> { E previous(); }
interface Enumeration<E> { boolean hasMoreElements(); E nextElement(); }
interface Comparator<T> {
  int compare(T a, T b);
  static <S, U> Comparator<S> comparing(Function<S, U> key) {} default <U> Comparator<T> thenComparing(Function<T, U> key) {}
  default Comparator<T> reversed() {}
}
interface Collection<E> extends Iterable<E> {
  int size(); boolean isEmpty(); boolean contains(Object o); boolean add(E e); boolean remove(Object o);
  <A> A[] toArray(A[] array); Object[] toArray(); Stream<E> stream(); Stream<E> parallelStream(); boolean removeIf(Predicate<E> f);
}
interface List<E> extends Collection<E> {
  E get(int i); E set(int i, E e); E remove(int i); E getFirst(); E getLast(); int indexOf(Object o);
  List<E> subList(int from, int to); ListIterator<E> listIterator(int... at); void sort(Comparator<E> order); void replaceAll(UnaryOperator<E> f);
  static <T> List<T> of(T... items) {} static <T> List<T> copyOf(Collection<T> items) {}
}
interface Set<E> extends Collection<E> { static <T> Set<T> of(T... items) {} static <T> Set<T> copyOf(Collection<T> items) {} }
interface SortedSet<E> extends Set<E> { E first(); E last(); }
interface NavigableSet<E> extends SortedSet<E> { E floor(E e); E ceiling(E e); }
interface Queue<E> extends Collection<E> { E peek(); E poll(); E remove(); E element(); }
interface Deque<E> extends Queue<E> {
  E pop(); E getFirst(); E getLast(); E peekFirst(); E peekLast(); E pollFirst(); E pollLast(); E removeFirst(); E removeLast();
}
interface Map<K, V> {
  interface Entry<K, V> { K getKey(); V getValue(); V setValue(V value); }
  int size(); boolean isEmpty(); boolean containsKey(Object key);
  V get(Object key); V getOrDefault(Object key, V other); V put(K key, V value); V putIfAbsent(K key, V value); V remove(Object key);
  V computeIfAbsent(K key, Function<K, V> f); V computeIfPresent(K key, BiFunction<K, V, V> f); V compute(K key, BiFunction<K, V, V> f);
  V merge(K key, V value, BiFunction<V, V, V> f); void forEach(BiConsumer<K, V> f);
  Set<K> keySet(); Collection<V> values(); Set<Entry<K, V>> entrySet();
  static <A, B> Map<A, B> of() {} static <A, B> Map<A, B> of(A key, B value, Object... more) {}
}
interface SortedMap<K, V> extends Map<K, V> { K firstKey(); K lastKey(); }
interface NavigableMap<K, V> extends SortedMap<K, V> { Map.Entry<K, V> firstEntry(); Map.Entry<K, V> lastEntry(); }
class AbstractCollection<E> implements Collection<E> {}
class AbstractList<E> extends AbstractCollection<E> implements List<E> {}
class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {}
class AbstractMap<K, V> implements Map<K, V> {}
class ArrayList<E> extends AbstractList<E> implements Cloneable, Serializable { ArrayList(int... size) {} ArrayList(Collection<E> items) {} }
class LinkedList<E> extends AbstractList<E> implements Deque<E>, Cloneable, Serializable {}
class Vector<E> extends AbstractList<E> implements Cloneable, Serializable {}
class Stack<E> extends Vector<E> { E peek(); E pop(); }
class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {}
class PriorityQueue<E> extends AbstractCollection<E> implements Queue<E>, Serializable {}
class HashSet<E> extends AbstractSet<E> implements Cloneable, Serializable { HashSet(int... size) {} HashSet(Collection<E> items) {} }
class LinkedHashSet<E> extends HashSet<E> {}
class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {}
class EnumSet<E> extends AbstractSet<E> implements Cloneable, Serializable {
  static <T> EnumSet<T> of(T... items); static <T> EnumSet<T> allOf(Class<T> type); static <T> EnumSet<T> noneOf(Class<T> type);
}
class HashMap<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {}
class LinkedHashMap<K, V> extends HashMap<K, V> {}
class IdentityHashMap<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {}
class WeakHashMap<K, V> extends AbstractMap<K, V> {}
class EnumMap<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {}
class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {}
class ServiceLoader<S> implements Iterable<S> { static <T> ServiceLoader<T> load(Class<T> type, Object... loader); }
class Date implements Comparable<Date>, Cloneable, Serializable { long getTime(); }
final class Optional<T> {
  static <S> Optional<S> of(S value); static <S> Optional<S> ofNullable(S value); static <S> Optional<S> empty();
  T get(); T orElse(T other); T orElseGet(Supplier<T> f); T orElseThrow(Object... f); boolean isPresent();
  void ifPresent(Consumer<T> f); void ifPresentOrElse(Consumer<T> f, Runnable other); Stream<T> stream();
  Optional<T> filter(Predicate<T> f); Optional<T> or(Supplier<Optional<T>> f);
  <U> Optional<U> map(Function<T, U> f); <U> Optional<U> flatMap(Function<T, Optional<U>> f);
}
class Objects { static <T> T requireNonNull(T value, Object... message); static <T> T requireNonNullElse(T value, T other); }
class Arrays {
  static <T> List<T> asList(T... items); static <T> Stream<T> stream(T[] items); static String toString(Object array);
  static <A> A copyOf(A array, int length); static <A> A copyOfRange(A array, int from, int to);
  static <T> void sort(T[] items, Comparator<T> order);
}
class Collections {
  static <T> List<T> emptyList(); static <T> Set<T> emptySet(); static <K, V> Map<K, V> emptyMap();
  static <T> List<T> singletonList(T item); static <T> Set<T> singleton(T item); static <K, V> Map<K, V> singletonMap(K key, V value);
  static <T> List<T> unmodifiableList(List<T> items); static <T> Set<T> unmodifiableSet(Set<T> items);
  static <K, V> Map<K, V> unmodifiableMap(Map<K, V> map); static <T> void sort(List<T> items, Comparator<T> order);
}`;

const STREAM = `
import java.util.*; import java.util.function.*;
interface Stream<T> extends AutoCloseable {
  static <S> Stream<S> of(S... items) {} static <S> Stream<S> concat(Stream<S> a, Stream<S> b) {}
  Stream<T> filter(Predicate<T> f); Stream<T> takeWhile(Predicate<T> f); Stream<T> dropWhile(Predicate<T> f);
  Stream<T> peek(Consumer<T> f); Stream<T> sorted(); Stream<T> sorted(Comparator<T> order);
  Stream<T> distinct(); Stream<T> parallel(); Stream<T> limit(long n); Stream<T> skip(long n);
  <R> Stream<R> map(Function<T, R> f); <R> Stream<R> flatMap(Function<T, Stream<R>> f);
  IntStream mapToInt(ToIntFunction<T> f); LongStream mapToLong(ToLongFunction<T> f); DoubleStream mapToDouble(ToDoubleFunction<T> f);
  boolean anyMatch(Predicate<T> f); boolean allMatch(Predicate<T> f); boolean noneMatch(Predicate<T> f); long count();
  Optional<T> findFirst(); Optional<T> findAny(); Optional<T> min(Comparator<T> order); Optional<T> max(Comparator<T> order);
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
  static Collector<CharSequence, ?, String> joining(CharSequence... parts);
}`;

const CONCURRENT = `
import java.io.Serializable; import java.util.*; import java.util.function.*;
interface Callable<V> { V call(); }
interface Future<V> { V get(Object... timeout); boolean isDone(); }
interface Executor { void execute(Runnable task); }
interface ExecutorService extends Executor, AutoCloseable { <T> Future<T> submit(Callable<T> task); }
interface CompletionStage<T> {
  <U> CompletableFuture<U> thenApply(Function<T, U> f); <U> CompletableFuture<U> thenCompose(Function<T, CompletionStage<U>> f);
  CompletableFuture<Void> thenAccept(Consumer<T> f); CompletableFuture<T> whenComplete(BiConsumer<T, Throwable> f);
  <U> CompletableFuture<U> handle(BiFunction<T, Throwable, U> f); CompletableFuture<T> exceptionally(Function<Throwable, T> f);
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
class ConcurrentHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V>, Serializable {}`;

const ATOMIC = `
class AtomicReference<V> implements java.io.Serializable { AtomicReference(V... value) {} V get(); V getAndSet(V value); }
class AtomicBoolean implements java.io.Serializable { boolean get(); }
class AtomicInteger extends Number { int get(); int incrementAndGet(); int getAndIncrement(); }
class AtomicLong extends Number { long get(); long incrementAndGet(); long getAndIncrement(); }`;

const SPRING_DATA = `
interface CrudRepository<T, ID> {
  <S extends T> S save(S entity); java.util.Optional<T> findById(ID id); Iterable<T> findAll();
}`;

const SPRING_JPA = `
interface JpaRepository<T, ID> extends org.springframework.data.repository.CrudRepository<T, ID> {
  java.util.List<T> findAll(); T getReferenceById(ID id); <S extends T> S saveAndFlush(S entity);
}`;

export const JAVA_LIBRARY: Readonly<Record<string, string>> = {
  jvm: JVM,
  "java.io": IO,
  "java.lang": LANG,
  "java.lang.ref": REF,
  "java.lang.reflect": REFLECT,
  "java.math": MATH,
  "java.nio.file": FILE,
  "java.time": TIME,
  "java.util": UTIL,
  "java.util.concurrent": CONCURRENT,
  "java.util.concurrent.atomic": ATOMIC,
  "java.util.function": FUNCTION,
  "java.util.regex": REGEX,
  "java.util.stream": STREAM,
  "org.springframework.data.jpa.repository": SPRING_JPA,
  "org.springframework.data.repository": SPRING_DATA,
};
