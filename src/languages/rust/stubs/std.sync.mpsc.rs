struct Sender<T>; struct SyncSender<T>; struct Receiver<T>;
fn channel<T>() -> (Sender<T>, Receiver<T>);
fn sync_channel<T>() -> (SyncSender<T>, Receiver<T>);
impl<T> IntoIterator<T> for Receiver<T> {}
impl<T> Receiver<T> {
  fn recv(self) -> Result<T, _>; fn try_recv(self) -> Result<T, _>; fn recv_timeout(self) -> Result<T, _>;
  fn iter(self) -> Iterator<T>; fn try_iter(self) -> Iterator<T>;
}
