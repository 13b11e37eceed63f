class AbstractValidator<T> {
  IRuleBuilderInitial<T, P> RuleFor<P>(Func<T, P> property); IRuleBuilderInitial<T, P> RuleForEach<P>(Func<T, IEnumerable<P>> items);
  void When(Func<T, bool> test, Action rules);
}
class InlineValidator<T> : AbstractValidator<T> {}
interface IRuleBuilder<T, P> { IRuleBuilderOptions<T, P> SetValidator(object validator, params object[] rest); }
interface IRuleBuilderInitial<T, P> : IRuleBuilder<T, P> {}
interface IRuleBuilderOptions<T, P> : IRuleBuilder<T, P> {}
static class DefaultValidatorExtensions {
// repeat NotEmpty as NotNull, EmailAddress, IsInEnum
  static IRuleBuilderOptions<T, P> NotEmpty<T, P>(this IRuleBuilder<T, P> rule);

// repeat Equal as NotEqual, Matches, MinimumLength, MaximumLength, GreaterThan, GreaterThanOrEqualTo, LessThan, LessThanOrEqualTo
  static IRuleBuilderOptions<T, P> Equal<T, P>(this IRuleBuilder<T, P> rule, object limit);

  static IRuleBuilderOptions<T, P> Length<T, P>(this IRuleBuilder<T, P> rule, object from, object to);
  static IRuleBuilderOptions<T, P> InclusiveBetween<T, P>(this IRuleBuilder<T, P> rule, object from, object to);
  static IRuleBuilderOptions<T, P> Must<T, P>(this IRuleBuilder<T, P> rule, Func<P, bool> test);
}
static class DefaultValidatorOptions {
  static IRuleBuilderOptions<T, P> WithMessage<T, P>(this IRuleBuilderOptions<T, P> rule, string text);
  static IRuleBuilderOptions<T, P> WithName<T, P>(this IRuleBuilderOptions<T, P> rule, string text);
  static IRuleBuilderOptions<T, P> WithErrorCode<T, P>(this IRuleBuilderOptions<T, P> rule, string text);
  static IRuleBuilderOptions<T, P> When<T, P>(this IRuleBuilderOptions<T, P> rule, Func<T, bool> test);
  static IRuleBuilderOptions<T, P> Unless<T, P>(this IRuleBuilderOptions<T, P> rule, Func<T, bool> test);
  static IRuleBuilderInitial<T, P> Cascade<T, P>(this IRuleBuilderInitial<T, P> rule, object mode);
}
