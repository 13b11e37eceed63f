struct Box<T>;
impl<T> Deref for Box<T> { type Target = T; }
impl<T> Box<T> {
  fn new(value: T) -> Box<T>; fn pin(value: T) -> Pin<T>; fn from(); fn clone(self) -> Self; fn fmt(self) -> _;
}
impl<T> Box<T> { fn leak(this: Self) -> T; fn as_ref(self) -> T; fn as_mut(self) -> T; }
