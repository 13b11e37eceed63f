class EntityTypeBuilder {}
class EntityTypeBuilder<T> : EntityTypeBuilder {
  PropertyBuilder<P> Property<P>(Func<T, P> property); KeyBuilder HasKey(Func<T, object> key);
  IndexBuilder<T> HasIndex(Func<T, object> columns); EntityTypeBuilder<T> Ignore(Func<T, object> property);
  EntityTypeBuilder<T> HasQueryFilter(Func<T, bool> filter);
  ReferenceNavigationBuilder<T, R> HasOne<R>(Func<T, R> navigation = null);
  CollectionNavigationBuilder<T, R> HasMany<R>(Func<T, IEnumerable<R>> navigation = null);
}
class ReferenceNavigationBuilder<T, R> { ReferenceCollectionBuilder<R, T> WithMany(Func<R, object> navigation = null); }
class CollectionNavigationBuilder<T, R> { ReferenceCollectionBuilder<T, R> WithOne(Func<R, object> navigation = null); }
class ReferenceCollectionBuilder<P, D> { ReferenceCollectionBuilder<P, D> HasForeignKey(Func<D, object> key); }
class PropertyBuilder<T> {} class IndexBuilder<T> {} class KeyBuilder {}
