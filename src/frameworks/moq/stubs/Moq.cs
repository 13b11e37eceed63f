class Mock { static Mock<T> Get<T>(T mocked); static T Of<T>(); }
class Mock<T> : Mock {
  T Object { get; }
  Moq.Language.Flow.ISetup<T> Setup(Action<T> call); Moq.Language.Flow.ISetup<T> SetupGet(Func<T, object> property);
  Moq.Language.ISetupSequentialResult<object> SetupSequence(Action<T> call); void Verify(Action<T> call, params object[] rest);
}
static class It { static T IsAny<T>(); static T Is<T>(Func<T, bool> test); }
