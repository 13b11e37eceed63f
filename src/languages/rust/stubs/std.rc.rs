struct Rc<T>;
impl<T> Deref for Rc<T> { type Target = T; }
impl<T> Rc<T> {
  fn new(value: T) -> Rc<T>; fn pin(value: T) -> Pin<T>; fn from(); fn clone(self) -> Self; fn fmt(self) -> _;
}
impl<T> Rc<T> {
  fn as_ref(self) -> T;
  fn make_mut(this: Self) -> T;
  fn get_mut(this: Self) -> Option<T>;
  fn try_unwrap(this: Self) -> Result<T, Self>; }
