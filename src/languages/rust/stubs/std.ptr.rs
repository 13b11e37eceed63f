struct NonNull<T>;
impl<T> NonNull<T> { fn new(to: *mut T) -> Option<Self>; fn new_unchecked(to: *mut T) -> Self; fn from(to: T) -> Self;
  fn cast<U>(self) -> NonNull<U>; fn as_ptr(self) -> *mut T; fn as_ref(self) -> T; fn as_mut(self) -> T; }
