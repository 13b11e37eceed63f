trait Future<T> { fn poll(self) -> std::task::Poll<T>; }
