// These stubs hold what types flow through, what interfaces commonly embed, and methods with such common names that
// leaving their calls unresolved would cast doubt on many others.
//
// Slices, arrays, maps and channels are ordinary generic types here, with methods for what `range` yields.

package builtin
type __slice[E any] struct {}
func (__slice[E]) __key() int
func (__slice[E]) __element() E
type __map[K, V any] struct {}
func (__map[K, V]) __key() K
func (__map[K, V]) __element() V
type __channel[E any] struct {}
func (__channel[E]) __key() E
func (__channel[E]) __element() E
type any interface {}
type comparable interface {}
type error interface { Error() string }
func append[S any](slice S, elements ...any) S
func max[T any](values ...T) T
func min[T any](values ...T) T
type bool struct {}
type string struct {}
type byte struct {}
type rune struct {}
type uintptr struct {}
type int struct {}
type int8 struct {}
type int16 struct {}
type int32 struct {}
type int64 struct {}
type uint struct {}
type uint8 struct {}
type uint16 struct {}
type uint32 struct {}
type uint64 struct {}
type float32 struct {}
type float64 struct {}
type complex64 struct {}
type complex128 struct {}
func cap(values ...any)
func clear(values ...any)
func close(values ...any)
func complex(values ...any)
func copy(values ...any)
func delete(values ...any)
func imag(values ...any)
func len(values ...any)
func make(values ...any)
func new(values ...any)
func panic(values ...any)
func print(values ...any)
func println(values ...any)
func real(values ...any)
func recover(values ...any)
