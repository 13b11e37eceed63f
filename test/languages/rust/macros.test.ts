import fc from "fast-check";
import { expect, test } from "vitest";
import { rewriteMacros } from "../../../src/languages/rust/macro-rewrite.ts";
import { chart } from "../../support/chart.ts";

test("items inside wrapping macros are declared where the macro stands", async () => {
  const graph = await chart(`
//- src/lib.rs
cfg_net! { cfg_tcp! { mod dock; } pub fn open() {} }
cfg_if::cfg_if! { if #[cfg(windows)] { fn sys() {} } else { fn other() {} } }
bitflags! { struct Flags: u8 { const RED = 1; } }
struct Ship;
impl Ship { cfg_net! { fn hail(&self) {} } }
//- src/dock.rs
`);
  expect(graph.diagnostics()).toEqual([]);
  expect(graph.edges("imports")).toEqual(["src/lib.rs -> src/dock.rs"]);
  expect(graph.symbols().map((symbol) => symbol.replace("src/lib.rs#", ""))).toEqual([
    "class Flags",
    "class Ship",
    "field Flags.RED",
    "function open",
    "function other",
    "function sys",
    "method Ship.hail",
  ]);
});

test("calls in macro arguments keep their lines; those in strings, comments and quotations are none", async () => {
  const graph = await chart(`
//- lib.rs
fn tie() {}
mod tests { case!(first, || {
    crate::tie();
}); }
fn run() {
    println!(r#"tie() "{}" )"#, /* tie() /* ( */ */ '(');
    quote! { tie() };
    info!(target: "port", "{}", tie());
}
`);
  expect(graph.diagnostics()).toEqual([]);
  expect(graph.sites("calls")).toEqual(["lib.rs:3 -> lib.rs#tie", "lib.rs:8 -> lib.rs#tie"]);
});

test("a macro is seen beneath its module, beyond it under macro_use, and by other crates when exported", async () => {
  const graph = await chart(`
//- Cargo.toml
[package]
name = "port"
//- src/lib.rs
mod private;
#[macro_use]
mod shared;
mod user;
//- src/private.rs
macro_rules! hail { () => {} }
#[macro_export]
macro_rules! signal { () => { $crate::user::hail() } }
//- src/shared.rs
macro_rules! hail { () => {} }
//- src/user.rs
pub fn hail() { hail!() }
//- tests/it.rs
use port::signal;
fn imported() { signal!() }
fn qualified() { port::signal!() }
//- tests/glob.rs
use port::*;
fn globbed() { signal!() }
`);
  expect(graph.edges("calls")).toEqual([
    "src/private.rs#signal -> src/user.rs#hail",
    "src/user.rs#hail -> src/shared.rs#hail",
    "tests/glob.rs#globbed -> src/private.rs#signal",
    "tests/it.rs#imported -> src/private.rs#signal",
    "tests/it.rs#qualified -> src/private.rs#signal",
  ]);
});

test("rewriting keeps the number of lines, whatever the tokens", () => {
  const word = fc.constantFrom(
    ..."m! matches! cfg_if! bitflags! fn struct static ref x , ; : = => ' \" // \n".split(" "),
  );
  const { source } = fc.letrec((tie) => ({
    source: fc.array(fc.oneof({ maxDepth: 3 }, word, tie("group")), { maxLength: 8 }).map((parts) => parts.join(" ")),
    group: fc
      .tuple(fc.constantFrom("()", "[]", "{}"), tie("source"))
      .map(([pair, inside]) => pair[0] + inside + pair[1]),
  }));
  const keepsLines = (text) => rewriteMacros(text).split("\n").length === text.split("\n").length;
  fc.assert(fc.property(source, keepsLines), { seed: 1, numRuns: 500 });
});
