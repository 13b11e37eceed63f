interface IEnumerable {}
