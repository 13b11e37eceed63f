enum Poll<T> { Ready(T), Pending } impl<T> Poll<T> { fn map<U>(self, f: Fn(T) -> U) -> Poll<U>; }
