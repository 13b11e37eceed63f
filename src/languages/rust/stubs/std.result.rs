enum Result<T, E> { Ok(T), Err(E) }
fn Ok<T>(value: T) -> Result<T, _>;
fn Err<E>(error: E) -> Result<_, E>;
impl<T, E> IntoIterator<T> for Result<T, E> {}
impl<T, E> Result<T, E> {
  fn unwrap(self) -> T; fn expect(self) -> T; fn unwrap_or(self) -> T; fn unwrap_or_default(self) -> T;
  fn unwrap_err(self) -> E; fn expect_err(self) -> E;
  fn as_ref(self) -> Self; fn as_mut(self) -> Self; fn as_deref(self) -> Self; fn clone(self) -> Self;
  fn cloned(self) -> Self; fn copied(self) -> Self; fn or(self) -> Self;
  fn or_else(self, f: Fn(E)) -> Self; fn inspect_err(self, f: Fn(E)) -> Self;
  fn unwrap_or_else(self, f: Fn(E) -> T) -> T;
  fn inspect(self, f: Fn(T)) -> Self;
  fn is_ok_and(self, test: Fn(T)) -> bool;
  fn is_err_and(self, test: Fn(E)) -> bool;
  fn __filled_with<U>(self, element: Result<U, E>) -> Result<Vec<U>, E>;
  fn ok(self) -> Option<T>;
  fn err(self) -> Option<E>;
  fn map<U>(self, f: Fn(T) -> U) -> Result<U, E>;
  fn map_err<F>(self, f: Fn(E) -> F) -> Result<T, F>;
  fn map_or<U>(self, default: U, f: Fn(T) -> U) -> U;
  fn map_or_else<U>(self, default: Fn(E) -> U, f: Fn(T) -> U) -> U;
  fn and_then<U>(self, f: Fn(T) -> U) -> U;
}
