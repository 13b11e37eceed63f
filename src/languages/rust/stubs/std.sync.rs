struct Arc<T>;
impl<T> Deref for Arc<T> { type Target = T; }
impl<T> Arc<T> {
  fn new(value: T) -> Arc<T>; fn pin(value: T) -> Pin<T>; fn from(); fn clone(self) -> Self; fn fmt(self) -> _;
}
impl<T> Arc<T> {
  fn as_ref(self) -> T;
  fn make_mut(this: Self) -> T;
  fn get_mut(this: Self) -> Option<T>;
  fn try_unwrap(this: Self) -> Result<T, Self>; }
struct Weak<T>; struct Mutex<T>; struct RwLock<T>;
impl<T> Weak<T> { fn upgrade(self) -> Option<Arc<T>>; }

// repeat MutexGuard as LazyLock
struct MutexGuard<T>;
impl<T> Deref for MutexGuard<T> { type Target = T; }
impl<T> MutexGuard<T> {
  fn new(value: T) -> MutexGuard<T>; fn pin(value: T) -> Pin<T>; fn from(); fn clone(self) -> Self; fn fmt(self) -> _;
}

impl<T> Mutex<T> {
  fn new(value: T) -> Self; fn lock(self) -> Result<MutexGuard<T>, _>; fn try_lock(self) -> Result<MutexGuard<T>, _>;
  fn get_mut(self) -> Result<MutexGuard<T>, _>; fn into_inner(self) -> Result<MutexGuard<T>, _>;
}
impl<T> RwLock<T> {
  fn new(value: T) -> Self; fn read(self) -> Result<MutexGuard<T>, _>; fn write(self) -> Result<MutexGuard<T>, _>;
  fn get_mut(self) -> Result<MutexGuard<T>, _>; fn into_inner(self) -> Result<MutexGuard<T>, _>;
}

struct OnceLock<T>;
impl<T> OnceLock<T> { fn get(self) -> Option<T>; fn get_or_init(self, make: Fn() -> T) -> T; }
