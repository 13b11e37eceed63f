import java.io.Serializable; import java.util.function.*; import java.util.stream.Stream;
interface Iterator<E> { boolean hasNext(); E next(); default void forEachRemaining(Consumer<E> f) {} }
interface ListIterator<E> extends Iterator<E> { E previous(); }
interface Enumeration<E> { boolean hasMoreElements(); E nextElement(); }
interface Comparator<T> {
  int compare(T a, T b);
  static <S, U> Comparator<S> comparing(Function<S, U> key, Object... order) {}
  static <S> Comparator<S> comparingInt(ToIntFunction<S> key) {}
  static <S> Comparator<S> comparingLong(ToLongFunction<S> key) {}
  default <U> Comparator<T> thenComparing(Function<T, U> key) {}
  default Comparator<T> reversed() {}
}
interface Collection<E> extends Iterable<E> {
  int size(); boolean isEmpty(); boolean contains(Object o); boolean add(E e); boolean remove(Object o);
  <A> A[] toArray(A[] array); Object[] toArray(); Stream<E> stream(); Stream<E> parallelStream();
  boolean removeIf(Predicate<E> f);
}
interface List<E> extends Collection<E> {
  E get(int i); E set(int i, E e); E remove(int i); E getFirst(); E getLast(); int indexOf(Object o);
  List<E> subList(int from, int to); ListIterator<E> listIterator(int... at); void sort(Comparator<E> order);
  void replaceAll(UnaryOperator<E> f);
  static <T> List<T> of(T... items) {} static <T> List<T> copyOf(Collection<T> items) {}
}
interface Set<E> extends Collection<E> {
  static <T> Set<T> of(T... items) {} static <T> Set<T> copyOf(Collection<T> items) {}
}
interface SortedSet<E> extends Set<E> { E first(); E last(); }
interface NavigableSet<E> extends SortedSet<E> { E floor(E e); E ceiling(E e); }
interface Queue<E> extends Collection<E> { E peek(); E poll(); E remove(); E element(); }
interface Deque<E> extends Queue<E> {
  E pop(); E getFirst(); E getLast(); E peekFirst(); E peekLast(); E pollFirst(); E pollLast(); E removeFirst();
  E removeLast();
}
interface Map<K, V> {
  interface Entry<K, V> { K getKey(); V getValue(); V setValue(V value); }
  int size(); boolean isEmpty(); boolean containsKey(Object key);
  V get(Object key); V getOrDefault(Object key, V other); V put(K key, V value); V putIfAbsent(K key, V value);
  V remove(Object key);
  V computeIfAbsent(K key, Function<K, V> f); V computeIfPresent(K key, BiFunction<K, V, V> f);
  V compute(K key, BiFunction<K, V, V> f);
  V merge(K key, V value, BiFunction<V, V, V> f); void forEach(BiConsumer<K, V> f);
  Set<K> keySet(); Collection<V> values(); Set<Entry<K, V>> entrySet();
  static <A, B> Entry<A, B> entry(A key, B value) {} static <A, B> Map<A, B> copyOf(Map<A, B> map) {}
  static <A, B> Map<A, B> of() {} static <A, B> Map<A, B> of(A key, B value, Object... more) {}
}
interface SortedMap<K, V> extends Map<K, V> { K firstKey(); K lastKey(); }
interface NavigableMap<K, V> extends SortedMap<K, V> { Map.Entry<K, V> firstEntry(); Map.Entry<K, V> lastEntry(); }
class AbstractCollection<E> implements Collection<E> {}
class AbstractList<E> extends AbstractCollection<E> implements List<E> {}
class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {}
class AbstractMap<K, V> implements Map<K, V> {}
class ArrayList<E> extends AbstractList<E> implements Cloneable, Serializable {
  ArrayList(int... size) {} ArrayList(Collection<E> items) {}
}
class LinkedList<E> extends AbstractList<E> implements Deque<E>, Cloneable, Serializable {}
class Vector<E> extends AbstractList<E> implements Cloneable, Serializable {}
class Stack<E> extends Vector<E> { E peek(); E pop(); }
class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {}
class PriorityQueue<E> extends AbstractCollection<E> implements Queue<E>, Serializable {}
class HashSet<E> extends AbstractSet<E> implements Cloneable, Serializable {
  HashSet(int... size) {} HashSet(Collection<E> items) {}
}
class LinkedHashSet<E> extends HashSet<E> { LinkedHashSet(int... size) {} LinkedHashSet(Collection<E> items) {} }
class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {}
class EnumSet<E> extends AbstractSet<E> implements Cloneable, Serializable {
  static <T> EnumSet<T> of(T... items); static <T> EnumSet<T> allOf(Class<T> type);
  static <T> EnumSet<T> noneOf(Class<T> type);
}
class HashMap<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
  HashMap(float... sizing) {} HashMap(Map<K, V> map) {}
}
class LinkedHashMap<K, V> extends HashMap<K, V> {}
class IdentityHashMap<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {}
class WeakHashMap<K, V> extends AbstractMap<K, V> {}
class EnumMap<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {}
class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {}
class Dictionary<K, V> { Enumeration<K> keys(); Enumeration<V> elements(); }
class Hashtable<K, V> extends Dictionary<K, V> implements Map<K, V>, Cloneable, Serializable {}
class Properties extends Hashtable<Object, Object> { String getProperty(String... key); Set<String> stringPropertyNames(); }
class NoSuchElementException extends RuntimeException {}
class ServiceLoader<S> implements Iterable<S> { static <T> ServiceLoader<T> load(Class<T> type, Object... loader); }
class Date implements Comparable<Date>, Cloneable, Serializable {
  long getTime(); static Date from(java.time.Instant instant); java.time.Instant toInstant();
}
class Calendar implements Comparable<Calendar>, Cloneable, Serializable {
  static Calendar getInstance(Object... o); int get(int field); Date getTime(); long getTimeInMillis();
}
class GregorianCalendar extends Calendar {}
class TimeZone implements Cloneable, Serializable {
  static TimeZone getTimeZone(Object id); static TimeZone getDefault(); String getID(); java.time.ZoneId toZoneId();
}
final class Locale implements Cloneable, Serializable {
  static Locale ROOT, ENGLISH, FRENCH, GERMAN, ITALIAN, JAPANESE, KOREAN, CHINESE, SIMPLIFIED_CHINESE, TRADITIONAL_CHINESE;
  static Locale US, UK, CANADA, CANADA_FRENCH, FRANCE, GERMANY, ITALY, JAPAN, KOREA, CHINA, PRC, TAIWAN;
  static Locale getDefault(); static Locale forLanguageTag(String tag); String getLanguage(); String getCountry();
}
final class UUID implements Comparable<UUID>, Serializable {
  static UUID randomUUID(); static UUID fromString(String text); static UUID nameUUIDFromBytes(byte[] name);
}
class Base64 {
  static class Encoder { String encodeToString(byte[] data); byte[] encode(byte[] data); Encoder withoutPadding(); }
  static class Decoder { byte[] decode(String text); byte[] decode(byte[] data); }
  static Encoder getEncoder(); static Encoder getUrlEncoder(); static Decoder getDecoder(); static Decoder getUrlDecoder();
}
final class Optional<T> {
  static <S> Optional<S> of(S value); static <S> Optional<S> ofNullable(S value); static <S> Optional<S> empty();
  T get(); T orElse(T other); T orElseGet(Supplier<T> f); T orElseThrow(Object... f); boolean isPresent();
  boolean isEmpty();
  void ifPresent(Consumer<T> f); void ifPresentOrElse(Consumer<T> f, Runnable other); Stream<T> stream();
  Optional<T> filter(Predicate<T> f); Optional<T> or(Supplier<Optional<T>> f);
  <U> Optional<U> map(Function<T, U> f); <U> Optional<U> flatMap(Function<T, Optional<U>> f);
}
class Objects {
  static <T> T requireNonNull(T value, Object... message); static <T> T requireNonNullElse(T value, T other);
  static String toString(Object value, String... other); static int hash(Object... values); static boolean equals(Object a, Object b);
}
class Arrays {
  static <T> List<T> asList(T... items); static <T> Stream<T> stream(T[] items); static String toString(Object array);
  static <A> A copyOf(A array, int length); static <A> A copyOfRange(A array, int from, int to);
  static <T> void sort(T[] items, Comparator<T> order);
}
class Collections {
  static <T> List<T> emptyList(); static <T> Set<T> emptySet(); static <K, V> Map<K, V> emptyMap();
  static <T> List<T> singletonList(T item); static <T> Set<T> singleton(T item);
  static <K, V> Map<K, V> singletonMap(K key, V value);
  static <T> List<T> unmodifiableList(List<T> items); static <T> Set<T> unmodifiableSet(Set<T> items);
  static <T> Collection<T> unmodifiableCollection(Collection<T> items);
  static <K, V> Map<K, V> unmodifiableMap(Map<K, V> map); static <T> void sort(List<T> items, Comparator<T> order);
}
