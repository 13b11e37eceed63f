interface KClass<T>
