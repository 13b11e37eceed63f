interface Pageable {}
class Sort { static Sort by(Object... orders); Sort ascending(); Sort descending(); }
class PageRequest implements Pageable { static PageRequest of(int page, int size, Object... order); }
interface Slice<T> extends Iterable<T> {
  java.util.List<T> getContent(); java.util.List<T> toList(); java.util.stream.Stream<T> stream();
  <U> Slice<U> map(java.util.function.Function<T, U> convert);
}
interface Page<T> extends Slice<T> { <U> Page<U> map(java.util.function.Function<T, U> convert); }
class PageImpl<T> implements Page<T> { PageImpl(java.util.List<T> content, Object... paging) {} }
