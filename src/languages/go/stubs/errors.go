package errors
func New(text string) error
func Join(errors ...error) error
func Unwrap(wrapper error) error
func AsType[E error](wrapper error) (E, bool)
