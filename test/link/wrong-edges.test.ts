/** In each case a namesake lies ready that the language itself would not pick. */
import { expect, test } from "vitest";
import { chart } from "../support/chart.ts";

const sitesOf = async (fixture) => (await chart(fixture)).sites("calls");

test("Python's * leaves out names with an underscore, unless __all__ lists them", async () => {
  expect(
    await sitesOf(`
//- listed.py
__all__ = ["_tie"]
def _tie(): pass
//- plain.py
def _tie(): pass
def _cut(): pass
//- a.py
from listed import *
from plain import *
import plain
_tie()
_cut()
plain._cut()`),
  ).toEqual(["a.py:4 -> listed.py#_tie", "a.py:6 -> plain.py#_cut"]);
});

test("a Python import replaces an earlier def, for all but the code in between", async () => {
  expect(
    await sitesOf(`
//- fast.py
def tie(): pass
def cut(): pass
//- a.py
def tie(): pass
def cut(): pass
def use(): tie()
tie()
from fast import tie
try:
    from missing import cut
except ImportError: pass
tie(); cut()
//- b.py
from a import tie
tie()`),
  ).toEqual([
    "a.py:3 -> fast.py#tie",
    "a.py:4 -> a.py#tie",
    "a.py:9 -> a.py#cut",
    "a.py:9 -> fast.py#tie",
    "b.py:2 -> fast.py#tie",
  ]);
});

test("a failed isinstance takes its class and subclasses out of a union", async () => {
  expect(
    await sitesOf(`
//- a.py
class A:
    def run(self): pass
class Sub(A): pass
class B:
    def run(self): pass
class Box:
    item: A | B
def f(x: Sub | B, box: Box):
    if isinstance(box.item, B): pass
    else: box.item.run()
    if isinstance(x, A): return
    x.run()
    box.item.run()`),
  ).toEqual(["a.py:10 -> a.py#A.run", "a.py:12 -> a.py#B.run", "a.py:13 -> a.py#A.run", "a.py:13 -> a.py#B.run"]);
});

test("a prepended Ruby module comes before its class, but after a subclass", async () => {
  const { sites, edges, unresolved } = await chart(`
//- a.rb
module Early; def moor; end; end
module Timed; def moor; super; end; end
class Ship
  prepend Early
  prepend Timed
  def moor; end
  def dock; moor; end
end
class Tug < Ship
  def moor; super; end
  def pull; moor; end
end`);
  expect(sites("calls")).toEqual([
    "a.rb:10 -> a.rb#Timed.moor",
    "a.rb:11 -> a.rb#Tug.moor",
    "a.rb:7 -> a.rb#Timed.moor",
  ]);
  expect(edges("overrides").filter((edge) => edge.startsWith("a.rb#Ship"))).toEqual([]);
  expect(unresolved("calls")).toEqual(["a.rb#Timed.moor -> moor"]);
});

test("a Kotlin constructor wins over a companion's invoke wherever it can be called", async () => {
  expect(
    await sitesOf(`
//- a.kt
class Id private constructor(val n: Int) {
  companion object {
    operator fun invoke(n: Int): Id = Id(n)
  }
}
class Open(val n: Int) {
  companion object {
    operator fun invoke(n: Int): Int = n
  }
}
fun f() = Id(1)
fun g() = Open(1)`),
  ).toEqual([
    "a.kt:11 -> a.kt#Id.Companion.invoke(Int)",
    "a.kt:12 -> a.kt#Open.Open(Int)",
    "a.kt:3 -> a.kt#Id.Id(Int)",
  ]);
});

test("a private overload is passed over from outside its type", async () => {
  expect(
    await sitesOf(`
//- A.java
class A {
  private A(String s) {} A(Object o) {}
  private void f(String s) {} void f(Object o) {}
  class Inner { void g() { f(""); } }
}
class B { void g() { new A("").f(""); } }`),
  ).toEqual(["A.java:4 -> A.java#A.f(String)", "A.java:6 -> A.java#A.A(Object)", "A.java:6 -> A.java#A.f(Object)"]);
});

test("Kotlin overloads that differ only in nullability do not both get the call", async () => {
  const { sites, unresolved } = await chart(`
//- a.kt
fun f(s: String) {}
fun f(s: String?) {}
fun use() = f("")`);
  expect([sites("calls"), unresolved("calls")]).toEqual([[], ["a.kt#use() -> f"]]);
});

test("Rust's type arguments choose between impls, and a call is unresolved without them", async () => {
  const { sites, unresolved } = await chart(`
//- lib.rs
struct A<T>(T); struct B; struct C;
impl A<B> { fn run(&self) {} fn new() {} }
impl A<C> { fn run(&self) {} fn new() {} }
fn f(b: A<B>, c: &A<C>) {
  b.run();
  c.run();
  A::<C>::new();
}
fn g(x: A<_>) { x.run(); }`);
  expect(sites("calls")).toEqual([
    "lib.rs:5 -> lib.rs#A.run",
    "lib.rs:6 -> lib.rs#A.run~2",
    "lib.rs:7 -> lib.rs#A.new~2",
  ]);
  expect(unresolved("calls")).toEqual(["lib.rs#g -> run"]);
});

test("an unexported Go method implements only an interface of its own package", async () => {
  const { edges } = await chart(`
//- go.mod
module m
//- a/a.go
package a
type Node interface { node() }
type Base struct{}
func (*Base) node() {}
//- b/b.go
package b
import "m/a"
type Own struct{}
func (Own) node() {}
type Heir struct{ a.Base }`);
  expect(edges("implements")).toEqual(["a/a.go#Base -> a/a.go#Node", "b/b.go#Heir -> a/a.go#Node"]);
  expect(edges("overrides")).toEqual(["a/a.go#Base.node -> a/a.go#Node.node"]);
});

test("a C call goes to the definition that CMake links into its program", async () => {
  const user = '#include "log.h"\nint main() { log_line(); }';
  const definition = '#include "log.h"\nvoid log_line(void) {}';
  expect(
    await sitesOf(`
//- CMakeLists.txt
add_library(quiet quiet.c)
add_executable(client client.c loud.c)
add_executable(server server.c)
target_link_libraries(server PRIVATE quiet)
//- log.h
void log_line(void);
//- client.c
${user}
//- server.c
${user}
//- loud.c
${definition}
//- quiet.c
${definition}`),
  ).toEqual(["client.c:2 -> loud.c#log_line", "server.c:2 -> quiet.c#log_line"]);
});
