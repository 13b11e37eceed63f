struct Sender<T>; struct Receiver<T>;
fn channel<T>() -> (Sender<T>, Receiver<T>);
impl<T> std::future::Future<Result<T, _>> for Receiver<T> {}
