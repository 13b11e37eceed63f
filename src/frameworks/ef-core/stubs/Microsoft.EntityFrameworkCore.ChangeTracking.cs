class EntityEntry {}
class EntityEntry<T> : EntityEntry { T Entity { get; } }
