enum Option<T> { None, Some(T) }
fn Some<T>(value: T) -> Option<T>;
const None: Option<_>;
impl<T> IntoIterator<T> for Option<T> {}
impl<T> Option<T> {
  fn unwrap(self) -> T; fn expect(self) -> T; fn unwrap_or(self) -> T; fn unwrap_or_default(self) -> T;
  fn unwrap_unchecked(self) -> T; fn insert(self) -> T; fn get_or_insert(self) -> T;
  fn unwrap_or_else(self, make: Fn() -> T) -> T; fn get_or_insert_with(self, make: Fn() -> T) -> T;
  fn as_ref(self) -> Self; fn as_mut(self) -> Self; fn as_deref(self) -> Self; fn as_deref_mut(self) -> Self;
  fn as_pin_mut(self) -> Self; fn take(self) -> Self; fn replace(self) -> Self; fn clone(self) -> Self;
  fn cloned(self) -> Self; fn copied(self) -> Self; fn or(self) -> Self; fn or_else(self) -> Self; fn xor(self) -> Self;
  fn filter(self, test: Fn(T)) -> Self; fn take_if(self, test: Fn(T)) -> Self; fn inspect(self, test: Fn(T)) -> Self;
  fn is_some_and(self, test: Fn(T)) -> bool; fn is_none_or(self, test: Fn(T)) -> bool;
  fn iter(self) -> Iterator<T>; fn iter_mut(self) -> Iterator<T>;
  fn map<U>(self, f: Fn(T) -> U) -> Option<U>;
  fn map_or<U>(self, default: U, f: Fn(T) -> U) -> U;
  fn map_or_else<U>(self, default: Fn() -> U, f: Fn(T) -> U) -> U;
  fn and_then<U>(self, f: Fn(T) -> U) -> U;
  fn zip<U>(self, other: Option<U>) -> Option<(T, U)>;
  fn ok_or<E>(self, error: E) -> Result<T, E>;
  fn ok_or_else<E>(self, error: Fn() -> E) -> Result<T, E>;
  fn flatten(self) -> T;
}
