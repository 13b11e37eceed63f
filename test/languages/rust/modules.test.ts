import { expect, test } from "vitest";
import { chart } from "../../support/chart.ts";

const manifest = (name, rest = "") => `[package]\nname = "${name}"\nedition = "2021"\n${rest}`;

test("a submodule lies beside a root or mod.rs, and beneath any other file", async () => {
  const graph = await chart(`
//- src/lib.rs
mod dock;
mod yard { mod crane; }
//- src/dock.rs
mod berth;
//- src/dock/berth/mod.rs
mod rope;
//- src/dock/berth/rope.rs
//- src/berth.rs
//- src/crane.rs
//- src/yard/crane.rs
`);
  expect(graph.edges("imports")).toEqual([
    "src/dock.rs -> src/dock/berth/mod.rs",
    "src/dock/berth/mod.rs -> src/dock/berth/rope.rs",
    "src/lib.rs -> src/dock.rs",
    "src/lib.rs -> src/yard/crane.rs",
  ]);
});

test("a file loaded by #[path] keeps its submodules beside it, and its super is the declaring module", async () => {
  const graph = await chart(`
//- src/lib.rs
mod dock;
fn tide() {}
//- src/dock.rs
#[path = "far/quay.rs"]
mod berth;
fn tide() {}
//- src/far/quay.rs
mod rope;
fn moor() { super::tide(); }
//- src/far/rope.rs
//- src/far/quay/rope.rs
`);
  expect(graph.edges("imports")).toEqual([
    "src/dock.rs -> src/far/quay.rs",
    "src/far/quay.rs -> src/far/rope.rs",
    "src/lib.rs -> src/dock.rs",
  ]);
  expect(graph.edges("calls")).toEqual(["src/far/quay.rs#moor -> src/dock.rs#tide"]);
});

test("super steps through inline modules, whichever file they are in", async () => {
  const graph = await chart(`
//- src/lib.rs
fn tide() {}
mod yard { fn tide() {} mod crane; }
//- src/yard/crane.rs
fn tide() {}
mod hook {
    fn one() { super::tide(); self::two(); }
    fn two() { super::super::tide(); }
    fn three() { super::super::super::tide(); }
}
`);
  expect(graph.edges("calls")).toEqual([
    "src/yard/crane.rs#hook.one -> src/yard/crane.rs#hook.two",
    "src/yard/crane.rs#hook.one -> src/yard/crane.rs#tide",
    "src/yard/crane.rs#hook.three -> src/lib.rs#tide",
    "src/yard/crane.rs#hook.two -> src/lib.rs#yard.tide",
  ]);
});

test("an import goes to the last module named, and a call through its re-exports and globs", async () => {
  const graph = await chart(`
//- src/main.rs
mod dock;
mod ship;
//- src/ship.rs
use crate::dock::{self, tie as fasten};
fn arrive() { fasten(); dock::r#loop(); }
//- src/dock.rs
mod rope;
pub use self::rope::{knot as tie, *};
//- src/dock/rope.rs
pub fn knot() {}
pub fn tie() {}
pub fn r#loop() {}
`);
  expect(graph.edges("imports")).toEqual([
    "src/dock.rs -> src/dock/rope.rs",
    "src/main.rs -> src/dock.rs",
    "src/main.rs -> src/ship.rs",
    "src/ship.rs -> src/dock.rs",
  ]);
  expect(graph.edges("calls")).toEqual([
    "src/ship.rs#arrive -> src/dock/rope.rs#knot",
    "src/ship.rs#arrive -> src/dock/rope.rs#loop",
  ]);
});

test("a function may be re-exported under the name of its module", async () => {
  const graph = await chart(`
//- src/lib.rs
mod moor;
pub use moor::moor;
fn arrive() { moor(); moor::cast(); }
//- src/moor.rs
pub fn moor() {}
pub fn cast() {}
`);
  expect(graph.edges("calls")).toEqual([
    "src/lib.rs#arrive -> src/moor.rs#cast",
    "src/lib.rs#arrive -> src/moor.rs#moor",
  ]);
});

test("a dependency is named by its key when renamed, else by its library, and may be inherited or patched", async () => {
  const graph = await chart(`
//- Cargo.toml
[workspace.dependencies]
maps = { package = "sea-charts", path = "charts" }
[patch.crates-io]
tide-table = { path = "tides" }
//- app/Cargo.toml
${manifest("app")}
[dependencies]
maps.workspace = true
[target.'cfg(unix)'.dev-dependencies]
tide-table = "1"
rope-walk = "1"
//- app/src/main.rs
use maps::Chart;
use tides::Tide;
use rope_walk::Rope;
//- charts/Cargo.toml
${manifest("sea-charts", '[lib]\npath = "charts.rs"')}
//- charts/charts.rs
pub struct Chart;
//- tides/Cargo.toml
${manifest("tide-table", '[lib]\nname = "tides"')}
//- tides/src/lib.rs
pub struct Tide;
//- rope/Cargo.toml
${manifest("rope-walk")}
//- rope/src/lib.rs
pub struct Rope;
`);
  expect(graph.edges("imports")).toEqual([
    "app/src/main.rs -> charts/charts.rs",
    "app/src/main.rs -> tides/src/lib.rs",
  ]);
  expect(graph.external("imports")).toEqual(["app/src/main.rs -> rope_walk"]);
});

test.each(["src/bin/tool.rs", "src/bin/tool/main.rs", "tests/it.rs", "benches/b.rs", "examples/e.rs", "odd/one.rs"])(
  "%s is a crate of its own that can name the library",
  async (path) => {
    const graph = await chart(`
//- Cargo.toml
${manifest("sea-port", '[[bin]]\nname = "odd"\npath = "odd/one.rs"')}
//- src/lib.rs
pub fn open() {}
pub fn close() {}
//- ${path}
fn open() {}
fn main() { crate::open(); sea_port::close(); }
`);
    expect(graph.edges("calls")).toEqual([`${path}#main -> ${path}#open`, `${path}#main -> src/lib.rs#close`].sort());
  },
);

test("importing a macro that is named as its crate does not hide the crate", async () => {
  const graph = await chart(`
//- Cargo.toml
${manifest("port", '[dependencies]\nanyhow = "1"')}
//- src/lib.rs
use anyhow::anyhow;
struct Ship;
impl Ship { fn sail(&self) {} }
fn run(ship: anyhow::Result<Ship>) { ship.unwrap().sail() }
`);
  expect(graph.edges("calls")).toEqual(["src/lib.rs#run -> src/lib.rs#Ship.sail"]);
});

test("in the 2015 edition a use starts from the crate root", async () => {
  const graph = await chart(`
//- Cargo.toml
[package]
name = "port"
//- src/lib.rs
mod dock;
mod ship;
//- src/dock.rs
pub fn tie() {}
//- src/ship.rs
use dock::tie;
fn arrive() { tie(); }
`);
  expect(graph.edges("calls")).toEqual(["src/ship.rs#arrive -> src/dock.rs#tie"]);
});

test("of items that differ by platform, the one built on Linux is called", async () => {
  const graph = await chart(`
//- src/lib.rs
#[cfg(windows)]
#[path = "win.rs"]
mod sys;
#[cfg(not(windows))]
#[path = "unix.rs"]
mod sys;
fn run() {
    #[cfg(any(unix, target_os = "wasi"))]
    fn imp() {}
    #[cfg(target_os = "macos")]
    fn imp() {}
    imp();
    sys::open();
}
//- src/win.rs
pub fn open() {}
//- src/unix.rs
pub fn open() {}
`);
  expect(graph.edges("calls")).toEqual(["src/lib.rs#run -> src/lib.rs#run.imp", "src/lib.rs#run -> src/unix.rs#open"]);
});

test("a broken manifest is reported, and the crate is still linked", async () => {
  const graph = await chart(`
//- Cargo.toml
[package]
name = port
//- src/lib.rs
mod dock;
#[path = "../../outside.rs"]
mod outside;
//- src/dock.rs
`);
  expect(graph.diagnostics()).toEqual([expect.stringMatching(/^Cargo\.toml:2 invalid TOML/)]);
  expect(graph.edges("imports")).toEqual(["src/lib.rs -> src/dock.rs"]);
  expect(graph.unresolved("imports")).toHaveLength(1);
});

test("a glob prefers a public name to a private item or import", async () => {
  const graph = await chart(`
//- src/lib.rs
mod dock; mod yard;
use dock::*; use yard::*;
fn main() { lift(); Crane::new(); }
//- src/dock.rs
use other::Crane;
fn lift() {}
//- src/yard.rs
pub fn lift() {}
pub struct Crane;
impl Crane { pub fn new() {} }
`);
  expect(graph.edges("calls")).toEqual([
    "src/lib.rs#main -> src/yard.rs#Crane.new",
    "src/lib.rs#main -> src/yard.rs#lift",
  ]);
});
