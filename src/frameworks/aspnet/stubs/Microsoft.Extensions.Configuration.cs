interface IConfiguration { IConfigurationSection GetSection(string key); IEnumerable<IConfigurationSection> GetChildren(); }
interface IConfigurationSection : IConfiguration { string Key { get; } string Value { get; } }
interface IConfigurationRoot : IConfiguration {}
interface IConfigurationBuilder { IConfigurationRoot Build(); }
sealed class ConfigurationManager : IConfigurationRoot, IConfigurationBuilder {}
static class ConfigurationExtensions {
  static IConfigurationSection GetRequiredSection(this IConfiguration configuration, string key);
  static string GetConnectionString(this IConfiguration configuration, string name);
}
static class ConfigurationBinder {
  static T Get<T>(this IConfiguration configuration, object options = null);
  static T GetValue<T>(this IConfiguration configuration, string key, T fallback = default);
}
