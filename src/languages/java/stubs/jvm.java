// What the language builds in.

final class Array<E> implements Cloneable, java.io.Serializable {
  int length; Array<E> clone(); java.util.Iterator<E> iterator();
}
class Operators {
  static String plus(String a, Object b); static String plus(Object a, String b);
  static String plus(String a, String b);
  static int plus(int a, int b); static long plus(long a, long b);
  static float plus(float a, float b); static double plus(double a, double b);
  static int arithmetic(int a, int b); static long arithmetic(long a, long b);
  static float arithmetic(float a, float b); static double arithmetic(double a, double b);
  static boolean arithmetic(boolean a, boolean b);
}
