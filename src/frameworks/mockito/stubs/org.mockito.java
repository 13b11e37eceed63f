import java.util.*; import org.mockito.stubbing.Stubber;
class ArgumentMatchers {
  static <T> T any(); static <T> T any(Class<T> type); static <T> T isA(Class<T> type); static <T> T nullable(Class<T> type);
  static <T> T isNull(); static <T> T notNull(); static <T> T isNotNull(); static <T> T same(T value);
  static <T> T eq(T value); static boolean eq(boolean value); static byte eq(byte value); static short eq(short value);
  static char eq(char value); static int eq(int value); static long eq(long value); static float eq(float value);
  static double eq(double value);
  static boolean anyBoolean(); static byte anyByte(); static short anyShort(); static char anyChar(); static int anyInt();
  static long anyLong(); static float anyFloat(); static double anyDouble(); static String anyString();
  static <T> List<T> anyList(); static <T> Set<T> anySet(); static <K, V> Map<K, V> anyMap();
  static <T> Collection<T> anyCollection(); static <T> T argThat(ArgumentMatcher<T> matcher);
}
interface ArgumentMatcher<T> { boolean matches(T argument); }
class ArgumentCaptor<T> {
  static <S> ArgumentCaptor<S> forClass(Class<S> type); T capture(); T getValue(); List<T> getAllValues();
}
interface InOrder { <T> T verify(T mock, Object... mode); }
class Mockito extends ArgumentMatchers {
  static <T> T mock(Class<T> type, Object... settings); static <T> T spy(T object); static <T> T spy(Class<T> type);
  static <T> T verify(T mock, Object... mode); static InOrder inOrder(Object... mocks);
  static Stubber doReturn(Object... values); static Stubber doThrow(Object... errors); static Stubber doAnswer(Object answer);
  static Stubber doNothing(); static Stubber doCallRealMethod();
}
class BDDMockito extends Mockito {
  interface Then<T> { T should(Object... mode); }
  interface BDDStubber { <T> T given(T mock); }
  static <T> Then<T> then(T mock);
  static BDDStubber willReturn(Object... values); static BDDStubber willThrow(Object... errors);
  static BDDStubber willAnswer(Object answer); static BDDStubber willDoNothing();
}
