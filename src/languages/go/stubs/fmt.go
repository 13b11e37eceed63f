package fmt
type Stringer interface { String() string }
func Errorf(format string, values ...any) error
