/**
 * The parts of Go and its standard library that types flow through, that interfaces commonly embed, or whose
 * methods have such common names that leaving their calls unresolved would cast doubt on many others.
 *
 * Slices, arrays, maps and channels are ordinary generic types here, with methods for what `range` yields.
 */
import { type Expression, generic, global, invoke } from "../../syntax/facts/expressions.ts";

const SLICE = global("builtin.__slice");
const MAP = global("builtin.__map");
const CHANNEL = global("builtin.__channel");

export function sliceOf(element: Expression): Expression {
  return generic(SLICE, [element]);
}

export function mapOf(key: Expression, value: Expression): Expression {
  return generic(MAP, [key, value]);
}

export function channelOf(element: Expression): Expression {
  return generic(CHANNEL, [element]);
}

/** The first thing that `range` yields. */
export function keyOf(container: Expression): Expression {
  return invoke(container, "__key");
}

/** What indexing or receiving gives, and the second thing that `range` yields. */
export function elementOf(container: Expression): Expression {
  return invoke(container, "__element");
}

const BASIC_TYPES = `bool string byte rune uintptr int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64
  float32 float64 complex64 complex128`.split(/\s+/);
const UNTYPED_FUNCTIONS =
  "cap clear close complex copy delete imag len make new panic print println real recover".split(" ");

export const LIBRARY: Readonly<Record<string, string>> = {
  builtin: `package builtin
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
${BASIC_TYPES.map((name) => `type ${name} struct {}`).join("\n")}
${UNTYPED_FUNCTIONS.map((name) => `func ${name}(values ...any)`).join("\n")}
`,
  cmp: `package cmp
func Or[T any](values ...T) T
`,
  context: `package context
import "time"
type Context interface { Deadline() (time.Time, bool); Done() <-chan struct{}; Err() error; Value(key any) any }
type CancelFunc func()
func Background() Context
func TODO() Context
func WithValue(parent Context, key, value any) Context
func WithCancel(parent Context) (Context, CancelFunc)
func WithDeadline(parent Context, deadline time.Time) (Context, CancelFunc)
func WithTimeout(parent Context, timeout time.Duration) (Context, CancelFunc)
`,
  errors: `package errors
func New(text string) error
func Join(errors ...error) error
func Unwrap(wrapper error) error
func AsType[E error](wrapper error) (E, bool)
`,
  fmt: `package fmt
type Stringer interface { String() string }
func Errorf(format string, values ...any) error
`,
  io: `package io
type Reader interface { Read(buffer []byte) (int, error) }
type Writer interface { Write(buffer []byte) (int, error) }
type Closer interface { Close() error }
type Seeker interface { Seek(offset int64, whence int) (int64, error) }
type ReadCloser interface { Reader; Closer }
type ReadSeeker interface { Reader; Seeker }
type ReadWriter interface { Reader; Writer }
type WriteCloser interface { Writer; Closer }
type ReadWriteCloser interface { Reader; Writer; Closer }
`,
  iter: `package iter
type Seq[V any] func(yield func(V) bool)
type Seq2[K, V any] func(yield func(K, V) bool)
func Pull[V any](sequence Seq[V]) (func() (V, bool), func())
`,
  maps: `package maps
import "iter"
func All[K, V any](entries map[K]V) iter.Seq2[K, V]
func Keys[K, V any](entries map[K]V) iter.Seq[K]
func Values[K, V any](entries map[K]V) iter.Seq[V]
func Collect[K, V any](entries iter.Seq2[K, V]) map[K]V
func Clone[M any](entries M) M
`,
  net: `package net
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
`,
  os: `package os
type File struct {}
func Create(name string) (*File, error)
func CreateTemp(folder, pattern string) (*File, error)
func Open(name string) (*File, error)
func OpenFile(name string, flags, mode any) (*File, error)
`,
  slices: `package slices
import "iter"
func All[E any](slice []E) iter.Seq2[int, E]
func Backward[E any](slice []E) iter.Seq2[int, E]
func Values[E any](slice []E) iter.Seq[E]
func Chunk[S any](slice S, size int) iter.Seq[S]
func Collect[E any](sequence iter.Seq[E]) []E
func Sorted[E any](sequence iter.Seq[E]) []E
func SortedFunc[E any](sequence iter.Seq[E], order any) []E
func MaxFunc[E any](slice []E, order any) E
func MinFunc[E any](slice []E, order any) E
func Concat[S any](slices ...S) S
${"Clip Clone Compact CompactFunc Delete DeleteFunc Grow Insert Replace"
  .split(" ")
  .map((name) => `func ${name}[S any](slice S, rest ...any) S`)
  .join("\n")}
`,
  sort: `package sort
type Interface interface { Len() int; Less(i, j int) bool; Swap(i, j int) }
`,
  sync: `package sync
type Locker interface { Lock(); Unlock() }
func OnceValue[T any](compute func() T) func() T
func OnceValues[A, B any](compute func() (A, B)) func() (A, B)
`,
  "sync/atomic": `package atomic
type Pointer[T any] struct {}
func (*Pointer[T]) Load() *T
func (*Pointer[T]) Store(value *T)
func (*Pointer[T]) Swap(value *T) *T
func (*Pointer[T]) CompareAndSwap(old, value *T) bool
`,
  time: `package time
type Duration int64
type Time struct {}
type Timer struct {}
type Ticker struct {}
func (Time) Add(span Duration) Time
func (Time) Sub(earlier Time) Duration
func (Time) UTC() Time
func Now() Time
func Since(start Time) Duration
func AfterFunc(delay Duration, action func()) *Timer
func NewTicker(period Duration) *Ticker
func NewTimer(delay Duration) *Timer
`,
};
