interface TemporalAccessor {}
interface Temporal extends TemporalAccessor {}
interface TemporalAdjuster { Temporal adjustInto(Temporal time); }
interface TemporalAmount {}
