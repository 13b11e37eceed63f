struct Mutex<T>;
struct MutexGuard<T>;
impl<T> Deref for MutexGuard<T> { type Target = T; }
impl<T> Mutex<T> {
  fn new(value: T) -> Self; async fn lock(self) -> MutexGuard<T>; fn try_lock(self) -> Option<MutexGuard<T>>;
  fn get_mut(self) -> T; fn into_inner(self) -> T;
}
