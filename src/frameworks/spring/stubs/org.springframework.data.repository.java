import org.springframework.data.domain.*;
interface CrudRepository<T, ID> {
  <S extends T> S save(S entity); java.util.Optional<T> findById(ID id); Iterable<T> findAll();
  <S extends T> Iterable<S> saveAll(Iterable<S> entities); Iterable<T> findAllById(Iterable<ID> ids);
}
interface ListCrudRepository<T, ID> extends CrudRepository<T, ID> {
  java.util.List<T> findAll(); java.util.List<T> findAllById(Iterable<ID> ids);
  <S extends T> java.util.List<S> saveAll(Iterable<S> entities);
}
interface PagingAndSortingRepository<T, ID> { Page<T> findAll(Pageable page); java.util.List<T> findAll(Sort order); }
