// All these stubs are simpler than the real library. References are left out, and so are arguments that take no
// closure, since no method is overloaded. An iterator or future takes its associated type as a type argument, and
// every adapter is just an `Iterator`. A method that gives `_` is listed so that a trait of the repository with a
// namesake does not take its calls. Names that start with `__` are explained in `../standard.ts`.

struct bool; struct char; struct u8; struct u16; struct u32; struct u64; struct u128; struct usize; struct i8;
struct i16; struct i32; struct i64; struct i128; struct isize; struct f32; struct f64; struct str; struct slice<T>;
struct pointer<T> { __pointee: T }
impl<T> pointer<T> {
  fn add(self) -> Self; fn offset(self) -> Self;
  fn as_ref(self) -> Option<T>; fn as_mut(self) -> Option<T>;
  fn read(self) -> T;
}
impl bool {
  fn then<T>(self, make: Fn() -> T) -> Option<T>;
  fn then_some<T>(self, value: T) -> Option<T>;
}
impl str {
  fn trim(self) -> str; fn trim_start(self) -> str; fn trim_end(self) -> str; fn trim_matches(self) -> str;
  fn trim_start_matches(self) -> str; fn trim_end_matches(self) -> str;
  fn to_string(self) -> String; fn to_owned(self) -> String; fn to_lowercase(self) -> String;
  fn to_uppercase(self) -> String; fn replace(self) -> String;
  fn lines(self) -> Iterator<str>; fn split(self) -> Iterator<str>; fn rsplit(self) -> Iterator<str>;
  fn splitn(self) -> Iterator<str>; fn split_whitespace(self) -> Iterator<str>;
  fn strip_prefix(self) -> Option<str>; fn strip_suffix(self) -> Option<str>;
  fn len(self) -> _; fn is_empty(self) -> _; fn contains(self) -> _; fn starts_with(self) -> _; fn ends_with(self) -> _;
  fn find(self) -> _; fn rfind(self) -> _; fn bytes(self) -> _;
  fn as_bytes(self) -> [u8];
  fn chars(self) -> Iterator<char>;
  fn parse<T>(self) -> Result<T, _>;
}
impl<T> IntoIterator<T> for slice<T> {}
impl<T> slice<T> {
  fn first(self) -> Option<T>; fn first_mut(self) -> Option<T>; fn last(self) -> Option<T>;
  fn last_mut(self) -> Option<T>; fn get(self) -> Option<T>; fn get_mut(self) -> Option<T>;
  fn index(self) -> T; fn get_unchecked(self) -> T; fn get_unchecked_mut(self) -> T;
  fn iter(self) -> Iterator<T>; fn iter_mut(self) -> Iterator<T>;
  fn chunks(self) -> Iterator<[T]>; fn chunks_mut(self) -> Iterator<[T]>; fn chunks_exact(self) -> Iterator<[T]>;
  fn windows(self) -> Iterator<[T]>;
  fn split_at(self) -> ([T], [T]); fn split_at_mut(self) -> ([T], [T]);
  fn split_first(self) -> Option<(T, [T])>; fn split_last(self) -> Option<(T, [T])>;
  fn to_vec(self) -> Vec<T>; fn to_owned(self) -> Vec<T>; fn into_vec(self) -> Vec<T>;
  fn sort_by(self, compare: Fn(T, T)) -> _; fn sort_unstable_by(self, compare: Fn(T, T)) -> _;
  fn sort_by_key(self, f: Fn(T)) -> _; fn sort_unstable_by_key(self, f: Fn(T)) -> _;
  fn binary_search_by(self, f: Fn(T)) -> _; fn partition_point(self, f: Fn(T)) -> _;
  fn len(self) -> _; fn is_empty(self) -> _; fn contains(self) -> _; fn starts_with(self) -> _; fn ends_with(self) -> _;
  fn split(self) -> _; fn join(self) -> _; fn swap(self) -> _; fn reverse(self) -> _; fn sort(self) -> _;
  fn as_ptr(self) -> _;
  fn binary_search_by_key<K>(self, key: K, f: Fn(T) -> K);
}
