package net
import ("io"; "time")
type Addr interface { Network() string; String() string }
type Conn interface {
  io.ReadWriteCloser
  LocalAddr() Addr; RemoteAddr() Addr
  SetDeadline(at time.Time) error; SetReadDeadline(at time.Time) error; SetWriteDeadline(at time.Time) error
}
type Listener interface { Accept() (Conn, error); Addr() Addr; Close() error }
func Dial(network, address string) (Conn, error)
func Listen(network, address string) (Listener, error)
