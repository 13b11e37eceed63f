struct Mutex<T>; struct RwLock<T>;
// repeat MutexGuard as RwLockReadGuard, RwLockWriteGuard
struct MutexGuard<T>;
impl<T> Deref for MutexGuard<T> { type Target = T; }

impl<T> Mutex<T> {
  fn new(value: T) -> Self; fn lock(self) -> MutexGuard<T>; fn try_lock(self) -> Option<MutexGuard<T>>;
  fn get_mut(self) -> T; fn into_inner(self) -> T;
}
impl<T> RwLock<T> {
  fn new(value: T) -> Self; fn read(self) -> RwLockReadGuard<T>; fn write(self) -> RwLockWriteGuard<T>;
  fn try_read(self) -> Option<RwLockReadGuard<T>>; fn try_write(self) -> Option<RwLockWriteGuard<T>>;
  fn get_mut(self) -> T; fn into_inner(self) -> T;
}
