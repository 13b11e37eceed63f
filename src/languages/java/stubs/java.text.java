class Format implements java.io.Serializable, Cloneable { String format(Object value); }
class DateFormat extends Format { static int FULL, LONG, MEDIUM, SHORT, DEFAULT; java.util.Date parse(Object... o); }
class SimpleDateFormat extends DateFormat {}
class NumberFormat extends Format { Number parse(Object... o); }
class DecimalFormat extends NumberFormat {}
class MessageFormat extends Format { static String format(String pattern, Object... values); }
class ParseException extends Exception {}
