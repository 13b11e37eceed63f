interface JpaRepository<T, ID> extends org.springframework.data.repository.CrudRepository<T, ID> {
  java.util.List<T> findAll(); T getReferenceById(ID id); <S extends T> S saveAndFlush(S entity);
}
