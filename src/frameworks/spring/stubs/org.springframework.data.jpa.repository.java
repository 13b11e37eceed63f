import org.springframework.data.domain.*;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.data.repository.*;
interface JpaRepository<T, ID> extends ListCrudRepository<T, ID>, PagingAndSortingRepository<T, ID> {
  java.util.List<T> findAll(); T getReferenceById(ID id); T getById(ID id); <S extends T> S saveAndFlush(S entity);
}
interface JpaSpecificationExecutor<T> {
  java.util.Optional<T> findOne(Specification<T> filter); java.util.List<T> findAll(Specification<T> filter);
  Page<T> findAll(Specification<T> filter, Pageable page); java.util.List<T> findAll(Specification<T> filter, Sort order);
}
