fun <T, R> T.use(f: (T) -> R): R
