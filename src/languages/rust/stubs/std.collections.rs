// repeat HashMap as BTreeMap
struct HashMap<K, V>;
impl<K, V> IntoIterator<(K, V)> for HashMap<K, V> {}
impl<K, V> HashMap<K, V> {
  fn new() -> Self;
  fn clone(self) -> Self;
  fn get(self) -> Option<V>; fn get_mut(self) -> Option<V>; fn insert(self) -> Option<V>; fn remove(self) -> Option<V>;
  fn iter(self) -> Iterator<(K, V)>; fn iter_mut(self) -> Iterator<(K, V)>; fn drain(self) -> Iterator<(K, V)>;
  fn range(self) -> Iterator<(K, V)>;
  fn keys(self) -> Iterator<K>; fn into_keys(self) -> Iterator<K>;
  fn values(self) -> Iterator<V>; fn values_mut(self) -> Iterator<V>; fn into_values(self) -> Iterator<V>;
  fn __filled_with<A, B>(self, entry: (A, B)) -> HashMap<A, B>;
  fn index(self) -> V;
  fn entry(self) -> Entry<K, V>;
  fn retain(self, test: Fn(K, V));
}

// repeat HashSet as BTreeSet, BinaryHeap, VecDeque, LinkedList
struct HashSet<T>;
impl<T> IntoIterator<T> for HashSet<T> {}
impl<T> HashSet<T> {
  fn new() -> Self;
  fn clone(self) -> Self;
  fn get(self) -> Option<T>; fn get_mut(self) -> Option<T>; fn pop(self) -> Option<T>; fn peek(self) -> Option<T>;
  fn pop_front(self) -> Option<T>; fn pop_back(self) -> Option<T>; fn front(self) -> Option<T>;
  fn front_mut(self) -> Option<T>; fn back(self) -> Option<T>; fn back_mut(self) -> Option<T>;
  fn first(self) -> Option<T>; fn last(self) -> Option<T>;
  fn iter(self) -> Iterator<T>; fn iter_mut(self) -> Iterator<T>; fn drain(self) -> Iterator<T>;
  fn __filled_with<U>(self, element: U) -> HashSet<U>;
  fn index(self) -> T;
  fn retain(self, test: Fn(T));
}

enum Entry<K, V> { Occupied(OccupiedEntry<V>), Vacant(VacantEntry<V>) }
impl<K, V> Entry<K, V> {
  fn or_insert(self) -> V; fn or_insert_with(self) -> V; fn or_default(self) -> V;
  fn and_modify(self, f: Fn(V)) -> Self;
}
struct OccupiedEntry<V>; struct VacantEntry<V>;
impl<V> OccupiedEntry<V> { fn get(self) -> V; fn get_mut(self) -> V; fn into_mut(self) -> V; fn remove(self) -> V; }
impl<V> VacantEntry<V> { fn insert(self, value: V) -> V; }
