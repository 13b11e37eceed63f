struct Sender<T>; struct Receiver<T>; struct UnboundedSender<T>; struct UnboundedReceiver<T>;
fn channel<T>() -> (Sender<T>, Receiver<T>);
fn unbounded_channel<T>() -> (UnboundedSender<T>, UnboundedReceiver<T>);
impl<T> Sender<T> { async fn send(self, value: T) -> Result<(), _>; fn clone(self) -> Self; }
impl<T> UnboundedSender<T> { fn send(self, value: T) -> Result<(), _>; fn clone(self) -> Self; }
impl<T> Receiver<T> { async fn recv(self) -> Option<T>; fn try_recv(self) -> Result<T, _>; }
impl<T> UnboundedReceiver<T> { async fn recv(self) -> Option<T>; fn try_recv(self) -> Result<T, _>; }
