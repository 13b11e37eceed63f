trait Deref {} trait Drop {}
struct Range<T> { start: T, end: T }
impl<T> Iterator<T> for Range<T> {}
