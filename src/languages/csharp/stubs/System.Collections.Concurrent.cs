class ConcurrentDictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V> {
  V GetOrAdd(K key, Func<K, V> create, params object[] rest); V GetOrAdd(K key, V value);
  V AddOrUpdate(K key, object add, Func<K, V, V> update); bool TryRemove(K key, out V value); }
class ConcurrentQueue<T> : IReadOnlyCollection<T> { void Enqueue(T item); bool TryDequeue(out T item); }
class ConcurrentBag<T> : IReadOnlyCollection<T> { void Add(T item); bool TryTake(out T item); }
