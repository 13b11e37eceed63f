interface IConfiguration {}
interface IConfigurationBuilder {}
sealed class ConfigurationManager : IConfiguration, IConfigurationBuilder {}
