package atomic
type Pointer[T any] struct {}
func (*Pointer[T]) Load() *T
func (*Pointer[T]) Store(value *T)
func (*Pointer[T]) Swap(value *T) *T
func (*Pointer[T]) CompareAndSwap(old, value *T) bool
