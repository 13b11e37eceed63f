class ImmutableArray<T> : IList<T>, IReadOnlyList<T> {}
class ImmutableList<T> : IList<T>, IReadOnlyList<T> {}
class ImmutableDictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V> {}
