struct ManuallyDrop<T>;
impl<T> Deref for ManuallyDrop<T> { type Target = T; }
impl<T> ManuallyDrop<T> {
  fn new(value: T) -> ManuallyDrop<T>; fn pin(value: T) -> Pin<T>; fn from(); fn clone(self) -> Self; fn fmt(self) -> _;
}
fn drop<T>(value: T);
fn take<T>(place: T) -> T;
fn replace<T>(place: T, value: T) -> T;
