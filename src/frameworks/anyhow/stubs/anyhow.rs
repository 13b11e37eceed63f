struct Error;
type Result<T, E = Error> = std::result::Result<T, E>;
trait Context<T> { fn context(self) -> Result<T>; fn with_context(self) -> Result<T>; }
impl<T, E> Context<T> for std::result::Result<T, E> {}
impl<T> Context<T> for Option<T> {}
