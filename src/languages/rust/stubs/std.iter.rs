trait IntoIterator<T> { fn into_iter(self) -> Iterator<T>; }
trait Iterator<T>: IntoIterator<T> {
  fn next(self) -> Option<T>; fn next_back(self) -> Option<T>; fn nth(self) -> Option<T>; fn last(self) -> Option<T>;
  fn min(self) -> Option<T>; fn max(self) -> Option<T>; fn peek(self) -> Option<T>; fn peek_mut(self) -> Option<T>;
  fn rev(self) -> Iterator<T>; fn skip(self) -> Iterator<T>; fn take(self) -> Iterator<T>;
  fn step_by(self) -> Iterator<T>; fn chain(self) -> Iterator<T>; fn cloned(self) -> Iterator<T>;
  fn copied(self) -> Iterator<T>; fn peekable(self) -> Iterator<T>; fn fuse(self) -> Iterator<T>;
  fn cycle(self) -> Iterator<T>; fn by_ref(self) -> Iterator<T>;
  fn filter(self, test: Fn(T)) -> Iterator<T>; fn skip_while(self, test: Fn(T)) -> Iterator<T>;
  fn take_while(self, test: Fn(T)) -> Iterator<T>; fn inspect(self, test: Fn(T)) -> Iterator<T>;
  fn find(self, f: Fn(T)) -> Option<T>; fn rfind(self, f: Fn(T)) -> Option<T>; fn next_if(self, f: Fn(T)) -> Option<T>;
  fn min_by_key(self, f: Fn(T)) -> Option<T>; fn max_by_key(self, f: Fn(T)) -> Option<T>;
  fn min_by(self, f: Fn(T, T)) -> Option<T>; fn max_by(self, f: Fn(T, T)) -> Option<T>;
  fn reduce(self, f: Fn(T, T)) -> Option<T>;
  fn any(self, f: Fn(T)) -> _; fn all(self, f: Fn(T)) -> _; fn position(self, f: Fn(T)) -> _;
  fn rposition(self, f: Fn(T)) -> _; fn for_each(self, f: Fn(T)) -> _; fn try_for_each(self, f: Fn(T)) -> _;
  fn partition(self, f: Fn(T)) -> _;
  fn map<U>(self, f: Fn(T) -> U) -> Iterator<U>;
  fn filter_map<U>(self, f: Fn(T) -> Option<U>) -> Iterator<U>;
  fn map_while<U>(self, f: Fn(T) -> Option<U>) -> Iterator<U>;
  fn flat_map<U>(self, f: Fn(T) -> IntoIterator<U>) -> Iterator<U>;
  fn find_map<U>(self, f: Fn(T) -> U) -> U;
  fn fold<A>(self, start: A, f: Fn(A, T) -> A) -> A;
  fn try_fold<A, R>(self, start: A, f: Fn(A, T) -> R) -> R;
  fn enumerate(self) -> Iterator<(usize, T)>;
  fn zip<U>(self, other: IntoIterator<U>) -> Iterator<(T, U)>;
  fn collect<C>(self) -> C;
}
trait Extend {} trait FromIterator {} trait DoubleEndedIterator {} trait ExactSizeIterator {}
fn once<T>(value: T) -> Iterator<T>;
fn repeat<T>(value: T) -> Iterator<T>;
