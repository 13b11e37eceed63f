import java.time.temporal.*;
interface ChronoLocalDate extends Temporal, TemporalAdjuster, Comparable<ChronoLocalDate> {}
interface ChronoLocalDateTime<D> extends Temporal, TemporalAdjuster, Comparable<ChronoLocalDateTime<?>> {}
interface ChronoZonedDateTime<D> extends Temporal, Comparable<ChronoZonedDateTime<?>> {}
