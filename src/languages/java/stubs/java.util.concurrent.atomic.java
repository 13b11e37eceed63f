class AtomicReference<V> implements java.io.Serializable {
  AtomicReference(V... value) {} V get(); V getAndSet(V value);
}
class AtomicBoolean implements java.io.Serializable { boolean get(); }
class AtomicInteger extends Number { int get(); int incrementAndGet(); int getAndIncrement(); }
class AtomicLong extends Number { long get(); long incrementAndGet(); long getAndIncrement(); }
