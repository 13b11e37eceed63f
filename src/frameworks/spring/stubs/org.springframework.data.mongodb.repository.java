import org.springframework.data.repository.*;
interface MongoRepository<T, ID> extends ListCrudRepository<T, ID>, PagingAndSortingRepository<T, ID> { <S extends T> S insert(S entity); }
