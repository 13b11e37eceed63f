final class Duration implements Comparable<Duration>, java.io.Serializable {
  static Duration ZERO; static Duration ofNanos(long n); static Duration ofMillis(long n);
  static Duration ofSeconds(long n);
  static Duration ofMinutes(long n); static Duration ofHours(long n); static Duration ofDays(long n); long toMillis();
}
