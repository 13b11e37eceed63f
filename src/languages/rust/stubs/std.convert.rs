trait AsRef<T> { fn as_ref(self) -> T; } trait AsMut<T> { fn as_mut(self) -> T; }
trait TryFrom {} trait TryInto {} trait Into<T> { fn into(self) -> T; } trait From<T> { fn from(value: T) -> Self; }
