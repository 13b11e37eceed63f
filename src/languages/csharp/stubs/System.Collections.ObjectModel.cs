class Collection<T> : IList<T>, IReadOnlyList<T> {}
class ObservableCollection<T> : IList<T>, IReadOnlyList<T> {}
class ReadOnlyCollection<T> : IList<T>, IReadOnlyList<T> {}
