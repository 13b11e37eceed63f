interface ILogger {}
interface ILogger<T> : ILogger {}
interface ILoggingBuilder {}
