interface IOptions<T> { T Value { get; } }
interface IOptionsSnapshot<T> { T Value { get; } }
interface IOptionsMonitor<T> { T CurrentValue { get; } T Get(string name); }
