package sync
type Locker interface { Lock(); Unlock() }
func OnceValue[T any](compute func() T) func() T
func OnceValues[A, B any](compute func() (A, B)) func() (A, B)
