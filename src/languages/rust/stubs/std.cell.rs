struct Cell<T>; struct RefCell<T>; struct UnsafeCell<T>;

// repeat Ref as RefMut, LazyCell
struct Ref<T>;
impl<T> Deref for Ref<T> { type Target = T; }
impl<T> Ref<T> {
  fn new(value: T) -> Ref<T>; fn pin(value: T) -> Pin<T>; fn from(); fn clone(self) -> Self; fn fmt(self) -> _;
}

struct OnceCell<T>;
impl<T> OnceCell<T> { fn get(self) -> Option<T>; fn get_or_init(self, make: Fn() -> T) -> T; }
impl<T> Cell<T> {
  fn new(value: T) -> Self; fn get(self) -> T; fn get_mut(self) -> T; fn take(self) -> T; fn replace(self) -> T;
  fn into_inner(self) -> T;
}
impl<T> UnsafeCell<T> {
  fn new(value: T) -> Self; fn get(self) -> *mut T; fn get_mut(self) -> T; fn into_inner(self) -> T;
}
impl<T> RefCell<T> {
  fn new(value: T) -> Self;
  fn borrow(self) -> T; fn borrow_mut(self) -> T; fn get_mut(self) -> T; fn take(self) -> T; fn replace(self) -> T;
  fn into_inner(self) -> T;
  fn try_borrow(self) -> Result<T, _>; fn try_borrow_mut(self) -> Result<T, _>;
}
