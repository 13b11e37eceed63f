struct LocalKey<T>; struct JoinHandle<T>;
fn spawn<T>(run: Fn() -> T) -> JoinHandle<T>;
impl<T> JoinHandle<T> { fn join(self) -> Result<T, _>; }
impl<T> LocalKey<T> {
  fn with<R>(self, f: Fn(T) -> R) -> R;
  fn try_with<R>(self, f: Fn(T) -> R) -> Result<R, _>;
}
