interface IEnumerable<T> : System.Collections.IEnumerable { IEnumerator<T> GetEnumerator(); }
interface IEnumerator<T> : IDisposable { T Current { get; } bool MoveNext(); }
interface IAsyncEnumerable<T> {
  IAsyncEnumerable<T> ConfigureAwait(bool resume); IAsyncEnumerable<T> WithCancellation(CancellationToken token);
}
interface IReadOnlyCollection<T> : IEnumerable<T> { int Count { get; } }
interface IReadOnlyList<T> : IReadOnlyCollection<T> { T this[int index] { get; } }
interface ICollection<T> : IEnumerable<T> {
  int Count { get; } void Add(T item); bool Remove(T item); bool Contains(T item); void Clear();
  void CopyTo(T[] target, int index);
}
interface IList<T> : ICollection<T> { T this[int index] { get; } void Insert(int index, T item); int IndexOf(T item); }
interface IEqualityComparer<T> {}
interface ISet<T> : ICollection<T> {}
interface IReadOnlySet<T> : IReadOnlyCollection<T> {}
struct KeyValuePair<K, V> { K Key, Item1; V Value, Item2; }
interface IReadOnlyDictionary<K, V> : IReadOnlyCollection<KeyValuePair<K, V>> {
  V this[K key] { get; } IEnumerable<K> Keys { get; } IEnumerable<V> Values { get; }
  bool TryGetValue(K key, out V value); V GetValueOrDefault(K key, V fallback = default);
}
interface IDictionary<K, V> : ICollection<KeyValuePair<K, V>> {
  V this[K key] { get; } ICollection<K> Keys { get; } ICollection<V> Values { get; }
  bool TryGetValue(K key, out V value); void Add(K key, V value); bool Remove(K key); bool Remove(K key, out V value);
}
class List<T> : IList<T>, IReadOnlyList<T> {
  void AddRange(IEnumerable<T> items); void ForEach(Action<T> action); void Sort(Comparison<T> order = null);
  IReadOnlyList<T> AsReadOnly();
  T Find(Predicate<T> test); List<T> FindAll(Predicate<T> test); int FindIndex(Predicate<T> test);
  int RemoveAll(Predicate<T> test); bool Exists(Predicate<T> test);
}
class HashSet<T> : ISet<T>, IReadOnlySet<T> {}
class SortedSet<T> : ISet<T>, IReadOnlySet<T> {}
class Dictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V> {}
class SortedDictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V> {}
class SortedList<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V> {}
class LinkedList<T> : ICollection<T>, IReadOnlyCollection<T> { LinkedListNode<T> First, Last; }
class LinkedListNode<T> { T Value; LinkedListNode<T> Next, Previous; }
class Queue<T> : IReadOnlyCollection<T> {
  void Enqueue(T item); T Dequeue(); T Peek(); bool TryDequeue(out T item); bool TryPeek(out T item);
}
class Stack<T> : IReadOnlyCollection<T> {
  void Push(T item); T Pop(); T Peek(); bool TryPop(out T item); bool TryPeek(out T item);
}
