struct Pin<T>;
impl<T> Deref for Pin<T> { type Target = T; }
impl<T> Pin<T> {
  fn new(value: T) -> Pin<T>; fn pin(value: T) -> Pin<T>; fn from(); fn clone(self) -> Self; fn fmt(self) -> _;
}
impl<T> Pin<T> {
  fn new_unchecked(value: T) -> Self;
  fn as_mut(self) -> Self; fn as_ref(self) -> Self;
  fn get_mut(self) -> T; fn get_ref(self) -> T; fn get_unchecked_mut(self) -> T;
}
