// The part of the JDK that values flow through, as signatures. In all these stubs, members may be left out but
// supertypes may not: a type that is declared here fits no parameter that they do not lead to.

import java.io.*; import java.lang.annotation.Annotation; import java.lang.reflect.*;
import java.util.*; import java.util.function.*;
class Object { String toString(); boolean equals(Object o); int hashCode(); Class<?> getClass(); Object clone(); }
interface Cloneable {}
interface AutoCloseable { void close(); }
interface Runnable { void run(); }
interface Comparable<T> { int compareTo(T other); }
interface Iterable<T> { Iterator<T> iterator(); default void forEach(Consumer<T> f) {} }
interface Appendable {}
interface Readable {}
interface CharSequence { int length(); char charAt(int i); CharSequence subSequence(int from, int to); }
final class String implements CharSequence, Comparable<String>, Serializable {
  static String valueOf(Object... o); static String format(Object... o); static String join(Object... o);
  String substring(int... at); String trim(); String strip(); String repeat(int n); String concat(String s);
  String replace(Object a, Object b); String replaceAll(String a, String b); String replaceFirst(String a, String b);
  String toLowerCase(Object... o); String toUpperCase(Object... o); String formatted(Object... o); String intern();
  String[] split(Object... o); char[] toCharArray(); byte[] getBytes(Object... o);
  int indexOf(Object... o); int lastIndexOf(Object... o); boolean isEmpty(); boolean contains(CharSequence s);
  boolean matches(String pattern); boolean isBlank();
  boolean startsWith(Object... o); boolean endsWith(String s); boolean equalsIgnoreCase(String s);
}
final class StringBuilder implements CharSequence, Appendable, Comparable<StringBuilder>, Serializable {
  StringBuilder append(Object... o); StringBuilder insert(Object... o); String substring(int... at);
}
final class StringBuffer implements CharSequence, Appendable, Comparable<StringBuffer>, Serializable {
  StringBuffer append(Object... o);
}
class Number implements Serializable {
  byte byteValue(); short shortValue(); int intValue(); long longValue(); float floatValue(); double doubleValue();
}
final class Boolean implements Comparable<Boolean>, Serializable { static Class<Boolean> TYPE;
  static Boolean TRUE, FALSE; static Boolean valueOf(Object o); static boolean parseBoolean(String s);
  boolean booleanValue();
}
final class Character implements Comparable<Character>, Serializable { static Class<Character> TYPE;
  static char MIN_VALUE, MAX_VALUE; static Character valueOf(char c); char charValue();
  static String toString(char c); static int digit(int c, int radix); static int getNumericValue(int c);
  static boolean isDigit(int c); static boolean isLetter(int c); static boolean isWhitespace(int c);
}
final class Byte extends Number implements Comparable<Byte> { static Class<Byte> TYPE;
  static byte MIN_VALUE, MAX_VALUE; static Byte valueOf(Object... o); static byte parseByte(Object... o);
}
final class Short extends Number implements Comparable<Short> { static Class<Short> TYPE;
  static short MIN_VALUE, MAX_VALUE; static Short valueOf(Object... o); static short parseShort(Object... o);
}
final class Integer extends Number implements Comparable<Integer> { static Class<Integer> TYPE;
  static int MIN_VALUE, MAX_VALUE; static Integer valueOf(Object... o); static int parseInt(Object... o);
  static String toString(int i); static String toString(int i, int radix); static String toHexString(int i);
  static String toBinaryString(int i); static int parseUnsignedInt(Object... o); static int compare(int a, int b);
}
final class Long extends Number implements Comparable<Long> { static Class<Long> TYPE;
  static long MIN_VALUE, MAX_VALUE; static Long valueOf(Object... o); static long parseLong(Object... o);
  static String toString(long l); static String toString(long l, int radix); static String toHexString(long l);
  static String toBinaryString(long l); static long parseUnsignedLong(Object... o); static int compare(long a, long b);
}
final class Float extends Number implements Comparable<Float> { static Class<Float> TYPE;
  static float MIN_VALUE, MAX_VALUE, NaN, POSITIVE_INFINITY, NEGATIVE_INFINITY;
  static Float valueOf(Object o); static float parseFloat(String s); static String toString(float f);
  static int floatToIntBits(float f); static int floatToRawIntBits(float f); static float intBitsToFloat(int bits);
}
final class Double extends Number implements Comparable<Double> { static Class<Double> TYPE;
  static double MIN_VALUE, MAX_VALUE, NaN, POSITIVE_INFINITY, NEGATIVE_INFINITY;
  static Double valueOf(Object o); static double parseDouble(String s); static String toString(double d);
  static long doubleToLongBits(double d); static long doubleToRawLongBits(double d);
  static double longBitsToDouble(long bits);
}
class Math {
  static double PI, E; static double pow(double a, double b); static double sqrt(double a);
  static int min(int a, int b); static long min(long a, long b); static float min(float a, float b);
  static double min(double a, double b);
  static int max(int a, int b); static long max(long a, long b); static float max(float a, float b);
  static double max(double a, double b);
  static int abs(int a); static long abs(long a); static float abs(float a); static double abs(double a);
  static int round(float a); static long round(double a); static int toIntExact(long a); static double random();
  static double floor(double a); static double ceil(double a); static double log(double a); static double log10(double a);
}
class System {
  static PrintStream out, err; static InputStream in;
  static long currentTimeMillis(); static long nanoTime(); static String getProperty(String... key);
  static String getenv(String name); static Map<String, String> getenv(); static String lineSeparator();
  static Properties getProperties();
}
class Enum<E> implements Comparable<E>, Serializable {
  String name(); int ordinal(); static <T> T valueOf(Class<T> type, String name);
}
final class Class<T> implements Type, AnnotatedElement, Serializable {
  static Class<?> forName(Object... o); T cast(Object o); T newInstance(); T[] getEnumConstants();
  String getName(); String getSimpleName(); String getCanonicalName(); int getModifiers(); ClassLoader getClassLoader();
  Class<?> getSuperclass(); Class<?> getComponentType(); Class<?>[] getInterfaces(); Type getGenericSuperclass();
  Constructor<T> getConstructor(Object... o); Constructor<T> getDeclaredConstructor(Object... o);
  Method getMethod(Object... o); Method getDeclaredMethod(Object... o); Method[] getMethods();
  Method[] getDeclaredMethods();
  Field getField(String name); Field getDeclaredField(String name); Field[] getFields(); Field[] getDeclaredFields();
  InputStream getResourceAsStream(String name); java.net.URL getResource(String name); Package getPackage();
}
class ClassLoader {}
class Package implements AnnotatedElement { String getName(); }
class Thread implements Runnable {
  static Thread currentThread(); String getName(); long getId(); ThreadGroup getThreadGroup();
  ClassLoader getContextClassLoader();
}
class ThreadLocal<T> {
  T get(); void set(T value); T initialValue(); static <S> ThreadLocal<S> withInitial(Supplier<S> f);
}
class Throwable implements Serializable {
  String getMessage(); String getLocalizedMessage(); Throwable getCause(); StackTraceElement[] getStackTrace();
}
final class StackTraceElement implements Serializable {
  String getClassName(); String getMethodName(); String getFileName(); int getLineNumber();
}
class Error extends Throwable {}
class AssertionError extends Error {}
class Exception extends Throwable {}
class InterruptedException extends Exception {}
class RuntimeException extends Exception {}
class ArithmeticException extends RuntimeException {}
class ClassCastException extends RuntimeException {}
class IllegalArgumentException extends RuntimeException {}
class IllegalStateException extends RuntimeException {}
class IndexOutOfBoundsException extends RuntimeException {}
class NullPointerException extends RuntimeException {}
class NumberFormatException extends IllegalArgumentException {}
class UnsupportedOperationException extends RuntimeException {}
