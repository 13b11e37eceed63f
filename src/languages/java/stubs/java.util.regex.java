final class Pattern implements java.io.Serializable {
  static Pattern compile(Object... o); Matcher matcher(CharSequence s);
}
final class Matcher { String group(Object... o); }
