struct Mutex<T>; struct RwLock<T>; struct OnceCell<T>;
// repeat MutexGuard as OwnedMutexGuard, RwLockReadGuard, RwLockWriteGuard
struct MutexGuard<T>;
impl<T> Deref for MutexGuard<T> { type Target = T; }

impl<T> Mutex<T> {
  fn new(value: T) -> Self; async fn lock(self) -> MutexGuard<T>; async fn lock_owned(self) -> OwnedMutexGuard<T>;
  fn blocking_lock(self) -> MutexGuard<T>; fn try_lock(self) -> Result<MutexGuard<T>, _>;
  fn get_mut(self) -> T; fn into_inner(self) -> T;
}
impl<T> RwLock<T> {
  fn new(value: T) -> Self; async fn read(self) -> RwLockReadGuard<T>; async fn write(self) -> RwLockWriteGuard<T>;
  fn blocking_read(self) -> RwLockReadGuard<T>; fn blocking_write(self) -> RwLockWriteGuard<T>;
  fn try_read(self) -> Result<RwLockReadGuard<T>, _>; fn try_write(self) -> Result<RwLockWriteGuard<T>, _>;
  fn get_mut(self) -> T; fn into_inner(self) -> T;
}
impl<T> OnceCell<T> {
  fn get(self) -> Option<T>; async fn get_or_init(self) -> T; async fn get_or_try_init(self) -> Result<T, _>;
}
