/** Calls that only a rule of their language can place. Each fixture holds a decoy of the same name. */
import { expect, test } from "vitest";
import { directCallers } from "../../src/features/navigate/calls.ts";
import { chart } from "../support/chart.ts";

const sitesOf = async (fixture) => (await chart(fixture)).sites("calls");

const CRATE = `
//- Cargo.toml
[package]
name = "a"
version = "1.0.0"
[dependencies]
bytes = "1"`;

test("Rust: an own trait gives functions to an outside or primitive type", async () => {
  const { sites, unresolved, external } = await chart(`${CRATE}
//- src/lib.rs
use bytes::{Bytes, BytesMut};
trait Load { fn load() -> Self; fn show(&self) {} fn size(&self); }
impl Load for Bytes { fn load() -> Self { loop {} } fn size(&self) {} }
impl Load for u32 { fn load() -> Self { 1 } fn size(&self) {} }
struct Own; impl From<Own> for Bytes { fn from(_: Own) -> Self { loop {} } }
fn f(b: Bytes) {
  Bytes::load().size();
  Bytes::show(&b);
  1u32.size();
  BytesMut::load();
  Bytes::from("text");
}`);
  expect(sites("calls")).toEqual([
    "src/lib.rs:7 -> src/lib.rs#Bytes.load[Load]",
    "src/lib.rs:7 -> src/lib.rs#Bytes.size[Load]",
    "src/lib.rs:8 -> src/lib.rs#Load.show",
    "src/lib.rs:9 -> src/lib.rs#u32.size[Load]",
  ]);
  expect(external("calls")).toEqual(["src/lib.rs#f -> bytes.BytesMut.load"]);
  expect(unresolved("calls")).toEqual(["src/lib.rs#f -> from"]);
});

test("Rust: an impl may name its type by an alias or a renamed import", async () => {
  expect(
    await sitesOf(`${CRATE}
//- src/cell.rs
pub struct Cell<T>(T);
pub type Flag = Cell<bool>;
pub type Count = Cell<u8>;
impl Flag { pub fn make() -> Self { loop {} } }
impl Count { pub fn make() -> Self { loop {} } }
//- src/lib.rs
mod cell;
use cell::{Cell as Slot, Count, Flag};
impl<T> Slot<T> { fn clear(&self) {} }
fn f() {
  Flag::make().clear();
  Count::make();
}`),
  ).toEqual([
    "src/lib.rs:5 -> src/cell.rs#Flag.make",
    "src/lib.rs:5 -> src/lib.rs#Slot.clear",
    "src/lib.rs:6 -> src/cell.rs#Count.make",
  ]);
});

test("Rust: an impl for other type or constant arguments does not apply", async () => {
  expect(
    await sitesOf(`
//- lib.rs
struct A<T>(T); struct B; struct C; struct N<const K: usize>;
trait Run { fn run(&self) {} }
impl A<B> { fn run(&self) {} }
impl Run for A<C> {}
impl N<1> { fn run(&self) {} }
impl N<2> { fn run(&self) {} }
fn f(c: A<C>, n: N<2>) {
  c.run();
  n.run();
}`),
  ).toEqual(["lib.rs:8 -> lib.rs#Run.run", "lib.rs:9 -> lib.rs#N.run~2"]);
});

test("Go: an interface without a name may stand for any type, and a local one is implemented", async () => {
  const { unresolved, edges } = await chart(`
//- go.mod
module m
//- a.go
package m
type File struct{}
func (File) Flush() {}
type Pipe struct{}
func (Pipe) Flush(size int) {}
func Unnamed(v any) { v.(interface{ Flush() }).Flush(); v.(interface{ Drain() }).Drain() }
func Local(v any) {
  type flusher interface{ Flush() }
  v.(flusher).Flush()
}`);
  expect(unresolved("calls")).toEqual(["a.go#Unnamed -> Flush"]);
  expect(edges("overrides")).toEqual(["a.go#File.Flush -> a.go#Local.flusher.Flush"]);
});

test("Go: new takes a value or a type", async () => {
  const { sites, diagnostics } = await chart(`
//- go.mod
module m
//- a.go
package m
type T struct{}
func (T) Run() {}
func (T) new(size int) {}
func limit() T { return T{} }
func Use() {
  new(limit()).Run()
  new(T).Run()
  _, _, _ = new(30), new("new(limit())"), new([]T{limit()})
  _, _, _ = new(map[string]*T), new([]func() T), new(struct{ T }) // new(limit())
}`);
  expect(sites("calls")).toEqual([
    "a.go:7 -> a.go#T.Run",
    "a.go:7 -> a.go#limit",
    "a.go:8 -> a.go#T.Run",
    "a.go:9 -> a.go#limit",
  ]);
  expect(diagnostics()).toEqual([]);
});

test("Python: super() also leads to the class that a subclass puts next", async () => {
  expect(
    await sitesOf(`
//- a.py
class Base:
    def __init__(self): pass
class Left(Base):
    def __init__(self): super().__init__()
class Right(Base):
    def __init__(self): super().__init__()
class Apart(Base):
    def __init__(self): pass
class Both(Left, Right):
    def __init__(self): super().__init__()
class Skips(Apart):
    def __init__(self): super(Apart, self).__init__()`),
  ).toEqual([
    "a.py:10 -> a.py#Left.__init__",
    "a.py:12 -> a.py#Base.__init__",
    "a.py:4 -> a.py#Base.__init__",
    "a.py:4 -> a.py#Right.__init__",
    "a.py:6 -> a.py#Base.__init__",
  ]);
});

test("Python: a later * replaces a def, and an import in a branch stands beside it", async () => {
  expect(
    await sitesOf(`
//- fast.py
def tie(): pass
def cut(): pass
def fold(): pass
def last(): pass
//- a.py
def tie(): pass
def keep(): pass
tie()
from fast import *
def last(): pass
def use(): tie(); keep(); last()
//- b.py
from a import tie
def cut(): pass
try:
    from fast import cut, fold
except ImportError:
    def fold(): pass
tie(); cut(); fold()`),
  ).toEqual([
    "a.py:3 -> a.py#tie",
    "a.py:6 -> a.py#keep",
    "a.py:6 -> a.py#last",
    "a.py:6 -> fast.py#tie",
    "b.py:7 -> b.py#cut",
    "b.py:7 -> b.py#fold",
    "b.py:7 -> fast.py#cut",
    "b.py:7 -> fast.py#fold",
    "b.py:7 -> fast.py#tie",
  ]);
});

test.each([
  [
    "a.py#Card.pay",
    "a.py#any",
    `//- a.py
class Base:
    def pay(self): pass
class Card(Base):
    def pay(self): pass
class Cash(Base):
    def settle(self): Base.pay(self)
def any(kind: type[Base], it): kind.pay(it)`,
  ],
  [
    "a.cpp#Card.pay()",
    "a.cpp#Base.any()",
    `//- a.cpp
struct Base { virtual void pay() {} void any() { pay(); } };
struct Card : Base { void pay() override {} };
struct Cash : Base { void settle() { Base::pay(); this->Base::pay(); } };`,
  ],
  [
    "a.php#Card.pay",
    "a.php#Base.any",
    `//- a.php
<?php
class Base { function pay() {} function any() { static::pay(); } }
class Card extends Base { function pay() {} }
class Cash extends Base { function settle() { Base::pay(); parent::pay(); } }`,
  ],
  [
    "lib.rs#Card.pay[Pay]",
    "lib.rs#any",
    `//- lib.rs
trait Pay { fn pay(&self); }
struct Card; impl Pay for Card { fn pay(&self) {} }
fn any(card: &Card) { Pay::pay(card); }`,
  ],
])("a call through the name of a base class does not dispatch to %s", async (override, caller, fixture) => {
  const { graph } = await chart(fixture);
  expect(directCallers(graph, override).map(({ id }) => id)).toEqual([caller]);
});

const USER = '#include "log.h"\nint main() { log_line(); }';
const DEFINITION = '#include "log.h"\nvoid log_line(void) {}';
const PROGRAMS = `
//- log.h
void log_line(void);
//- client.c
${USER}
//- server.c
${USER}
//- loud.c
${DEFINITION}
//- quiet.c
${DEFINITION}`;

test.each([
  [
    "Makefile",
    `SOURCES = client.c \\\n  loud.c # quiet.c
all: client server
client: $(SOURCES:.c=.o)\n\t$(CC) -o $@ $^
server: server.o libquiet.a
libquiet.a: quiet.o
%.o: %.c $(HEADERS)`,
  ],
  [
    "Makefile.am",
    "client_SOURCES = client.c loud.c\nserver_SOURCES = server.c\nserver_LDADD = $(top)/libquiet.la\nlibquiet_la_SOURCES = quiet.c",
  ],
])("C: a call goes to the definition that a %s links into its program", async (name, text) => {
  expect(await sitesOf(`//- ${name}\n${text}${PROGRAMS}`)).toEqual([
    "client.c:2 -> loud.c#log_line",
    "server.c:2 -> quiet.c#log_line",
  ]);
});

test("C: a Makefile that computes a program's objects rules out nothing", async () => {
  const text = "client: client.o loud.o\nserver: server.o quiet.o\nboth: quiet.o $(wildcard cl*.c)";
  expect(await sitesOf(`//- Makefile\n${text}${PROGRAMS}`)).toHaveLength(4);
});
