struct Sender<T>; struct Receiver<T>;
struct Ref<T>;
impl<T> Deref for Ref<T> { type Target = T; }
fn channel<T>(value: T) -> (Sender<T>, Receiver<T>);
impl<T> Sender<T> { fn subscribe(self) -> Receiver<T>; fn borrow(self) -> Ref<T>; }
impl<T> Receiver<T> { fn borrow(self) -> Ref<T>; fn borrow_and_update(self) -> Ref<T>; fn clone(self) -> Self; }
