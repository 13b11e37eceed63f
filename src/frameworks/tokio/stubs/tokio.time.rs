async fn timeout<T>(limit: _, task: std::future::Future<T>) -> Result<T, _>;
