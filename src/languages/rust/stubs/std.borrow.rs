struct Cow<T>;
impl<T> Deref for Cow<T> { type Target = T; }
impl<T> Cow<T> {
  fn new(value: T) -> Cow<T>; fn pin(value: T) -> Pin<T>; fn from(); fn clone(self) -> Self; fn fmt(self) -> _;
}
impl<T> Cow<T> { fn into_owned(self) -> T; fn to_mut(self) -> T; fn as_ref(self) -> T; }
