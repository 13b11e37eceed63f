package context
import "time"
type Context interface { Deadline() (time.Time, bool); Done() <-chan struct{}; Err() error; Value(key any) any }
type CancelFunc func()
func Background() Context
func TODO() Context
func WithValue(parent Context, key, value any) Context
func WithCancel(parent Context) (Context, CancelFunc)
func WithDeadline(parent Context, deadline time.Time) (Context, CancelFunc)
func WithTimeout(parent Context, timeout time.Duration) (Context, CancelFunc)
