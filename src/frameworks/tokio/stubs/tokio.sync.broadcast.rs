struct Sender<T>; struct Receiver<T>;
fn channel<T>() -> (Sender<T>, Receiver<T>);
impl<T> Sender<T> { fn subscribe(self) -> Receiver<T>; fn clone(self) -> Self; }
impl<T> Receiver<T> { async fn recv(self) -> Result<T, _>; fn try_recv(self) -> Result<T, _>; }
