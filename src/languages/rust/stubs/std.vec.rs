struct Vec<T>;
impl<T> Deref for Vec<T> { type Target = [T]; }
impl<T> IntoIterator<T> for Vec<T> {}
impl<T> Vec<T> {
  fn new() -> Self;
  fn with_capacity(capacity: usize) -> Self;
  fn from<U>(elements: IntoIterator<U>) -> Vec<U>;
  fn len(self) -> _; fn is_empty(self) -> _; fn insert(self) -> _; fn append(self) -> _;
  fn extend_from_slice(self) -> _; fn clear(self) -> _; fn truncate(self) -> _; fn reserve(self) -> _;
  fn resize(self) -> _; fn capacity(self) -> _;
  fn clone(self) -> Self; fn split_off(self) -> Self;
  fn remove(self) -> T; fn swap_remove(self) -> T;
  fn as_slice(self) -> [T]; fn as_mut_slice(self) -> [T]; fn as_ref(self) -> [T]; fn into_boxed_slice(self) -> [T];
  fn retain(self, f: Fn(T)) -> _; fn retain_mut(self, f: Fn(T)) -> _; fn dedup_by_key(self, f: Fn(T)) -> _;
  fn __filled_with<U>(self, element: U) -> Vec<U>;
  fn push(self, value: T);
  fn pop(self) -> Option<T>;
  fn drain(self) -> Iterator<T>;
}
