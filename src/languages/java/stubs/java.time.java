import java.io.Serializable; import java.time.chrono.*; import java.time.temporal.*;
final class Duration implements TemporalAmount, Comparable<Duration>, Serializable {
  static Duration ZERO; static Duration ofNanos(long n); static Duration ofMillis(long n);
  static Duration ofSeconds(long... n); static Duration between(Object from, Object to); static Duration parse(Object text);
  static Duration ofMinutes(long n); static Duration ofHours(long n); static Duration ofDays(long n);
  long toNanos(); long toMillis(); long toSeconds(); long getSeconds(); long toMinutes(); long toHours(); long toDays();
}
class ZoneId implements Serializable { static ZoneId of(Object... o); static ZoneId systemDefault(); String getId(); }
final class Instant implements Temporal, TemporalAdjuster, Comparable<Instant>, Serializable {
  static Instant now(Object... o); static Instant parse(Object... o); static Instant ofEpochMilli(Object... o);
  static Instant ofEpochSecond(Object... o); Instant plus(Object... o); Instant minus(Object... o);
  Instant truncatedTo(Object... o); Instant plusSeconds(Object... o); Instant minusSeconds(Object... o);
  Instant plusMillis(Object... o); Instant minusMillis(Object... o); static Instant EPOCH; long toEpochMilli();
  long getEpochSecond(); ZonedDateTime atZone(Object zone); OffsetDateTime atOffset(Object offset);
}
final class LocalDate implements ChronoLocalDate, Serializable {
  static LocalDate now(Object... o); static LocalDate parse(Object... o); static LocalDate of(Object... o);
  LocalDate plus(Object... o); LocalDate minus(Object... o); LocalDate plusDays(Object... o);
  LocalDate minusDays(Object... o); LocalDate plusMonths(Object... o); LocalDate minusMonths(Object... o);
  LocalDate plusYears(Object... o); LocalDate minusYears(Object... o); int getYear(); int getMonthValue();
  int getDayOfMonth(); String format(Object formatter); LocalDateTime atStartOfDay();
  ZonedDateTime atStartOfDay(Object zone);
}
final class LocalDateTime implements ChronoLocalDateTime<LocalDate>, Serializable {
  static LocalDateTime now(Object... o); static LocalDateTime parse(Object... o); static LocalDateTime of(Object... o);
  static LocalDateTime ofInstant(Object... o); LocalDateTime plus(Object... o); LocalDateTime minus(Object... o);
  LocalDateTime truncatedTo(Object... o); LocalDateTime plusDays(Object... o); LocalDateTime minusDays(Object... o);
  LocalDateTime plusHours(Object... o); LocalDateTime minusHours(Object... o); LocalDateTime plusMinutes(Object... o);
  LocalDateTime minusMinutes(Object... o); LocalDateTime plusSeconds(Object... o);
  LocalDateTime minusSeconds(Object... o); String format(Object formatter); LocalDate toLocalDate();
  Instant toInstant(Object offset); ZonedDateTime atZone(Object zone);
}
final class ZonedDateTime implements ChronoZonedDateTime<LocalDate>, Serializable {
  static ZonedDateTime now(Object... o); static ZonedDateTime parse(Object... o); static ZonedDateTime of(Object... o);
  static ZonedDateTime ofInstant(Object... o); ZonedDateTime plus(Object... o); ZonedDateTime minus(Object... o);
  ZonedDateTime truncatedTo(Object... o); ZonedDateTime plusDays(Object... o); ZonedDateTime minusDays(Object... o);
  ZonedDateTime plusHours(Object... o); ZonedDateTime minusHours(Object... o); ZonedDateTime plusMinutes(Object... o);
  ZonedDateTime minusMinutes(Object... o); ZonedDateTime plusSeconds(Object... o);
  ZonedDateTime minusSeconds(Object... o); String format(Object formatter); LocalDate toLocalDate();
  Instant toInstant();
}
final class OffsetDateTime implements Temporal, TemporalAdjuster, Comparable<OffsetDateTime>, Serializable {
  static OffsetDateTime now(Object... o); static OffsetDateTime parse(Object... o);
  static OffsetDateTime of(Object... o); static OffsetDateTime ofInstant(Object... o);
  OffsetDateTime plus(Object... o); OffsetDateTime minus(Object... o); OffsetDateTime truncatedTo(Object... o);
  OffsetDateTime plusDays(Object... o); OffsetDateTime minusDays(Object... o); OffsetDateTime plusHours(Object... o);
  OffsetDateTime minusHours(Object... o); OffsetDateTime plusMinutes(Object... o);
  OffsetDateTime minusMinutes(Object... o); OffsetDateTime plusSeconds(Object... o);
  OffsetDateTime minusSeconds(Object... o); String format(Object formatter); LocalDate toLocalDate();
  Instant toInstant();
}
