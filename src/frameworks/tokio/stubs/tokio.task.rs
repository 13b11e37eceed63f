struct JoinHandle<T>;
impl<T> std::future::Future<Result<T, _>> for JoinHandle<T> {}
fn spawn<T>(task: std::future::Future<T>) -> JoinHandle<T>;
fn spawn_blocking<T>(work: Fn() -> T) -> JoinHandle<T>;
