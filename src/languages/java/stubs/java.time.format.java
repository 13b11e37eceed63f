final class DateTimeFormatter {
  static DateTimeFormatter ISO_INSTANT, ISO_DATE, ISO_DATE_TIME, ISO_LOCAL_DATE, ISO_LOCAL_DATE_TIME, ISO_OFFSET_DATE_TIME;
  static DateTimeFormatter ofPattern(Object... o); DateTimeFormatter withZone(java.time.ZoneId zone); String format(Object time);
}
