class AuthorizationPolicyBuilder {
  AuthorizationPolicyBuilder RequireAuthenticatedUser(); AuthorizationPolicyBuilder RequireRole(params object[] roles);
  AuthorizationPolicyBuilder RequireClaim(params object[] claim); AuthorizationPolicyBuilder AddRequirements(params object[] all);
}
class AuthorizationOptions {
  void AddPolicy(string name, Action<AuthorizationPolicyBuilder> configure); void AddPolicy(string name, AuthorizationPolicy policy);
}
class AuthorizationPolicy {}
class AuthorizationBuilder {
  Microsoft.Extensions.DependencyInjection.IServiceCollection Services;
  AuthorizationBuilder AddPolicy(string name, Action<AuthorizationPolicyBuilder> configure);
  AuthorizationBuilder AddPolicy(string name, AuthorizationPolicy policy);
}
