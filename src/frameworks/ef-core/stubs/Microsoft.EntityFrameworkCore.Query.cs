interface IIncludableQueryable<T, P> : IQueryable<T> {}
