fn spawn<T>(task: std::future::Future<T>) -> tokio::task::JoinHandle<T>;
