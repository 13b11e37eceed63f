import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { folder } from "../scan/folder.ts";
import { filesOf } from "../support/chart.ts";
import { testWithTool } from "../support/tools.ts";
import { described } from "./described.ts";

const SHOP = `
//- Cargo.toml
[workspace]
members = ["crates/*"]
exclude = ["crates/attic"]
[workspace.dependencies]
json = { package = "serde_json", version = "1" }
[package]
name = "shop"
edition = "2021"
[dependencies]
cart = { path = "crates/cart" }
[[bin]]
name = "till"
path = "src/till.rs"
required-features = ["cli"]
[features]
cli = []
//- src/lib.rs
// #[test] is only spoken of here.
//- src/main.rs
mod args;
//- src/args.rs
#[tokio::test]
async fn parses() {}
//- src/till.rs
#[test]
fn rings() {}
//- crates/cart/Cargo.toml
[package]
name = "cart"
[dependencies]
json.workspace = true
[target.'cfg(windows)'.build-dependencies.cart-macros]
path = "../../macros"
[dev-dependencies]
shop = { path = "../.." }
insta = "1.3"
//- crates/cart/build.rs
//- crates/cart/src/lib.rs
pub mod items;
declare! { hidden }
//- crates/cart/src/items.rs
//- crates/cart/src/hidden.rs
//- crates/cart/tests/totals.rs
mod common;
use cart::items;
//- crates/cart/tests/common/mod.rs
//- crates/cart/tests/data/Cargo.toml
package.name = "fixture"
//- crates/cart/tests/data/src/lib.rs
//- crates/attic/Cargo.toml
package.name = "attic"
//- crates/attic/src/lib.rs
//- macros/Cargo.toml
package.name = "cart-macros"
lib.proc-macro = true
//- macros/src/lib.rs
`;

test("each library and binary is a component, with no edge for what only tests need", async () => {
  const map = await described(SHOP);
  expect(map.components).toEqual([
    "attic static_library crates/attic/Cargo.toml:1",
    "cart static_library crates/cart/Cargo.toml:2",
    "cart-macros shared_library macros/Cargo.toml:2",
    "shop executable src/main.rs:1",
    "shop static_library Cargo.toml:7",
    "till executable Cargo.toml:11",
  ]);
  expect(new Set(map.nodes.map(({ id }) => id)).size).toBe(map.nodes.length);
  expect(map.edges).toEqual([
    "cart -> cart-macros crates/cart/Cargo.toml:5",
    "shop -> cart Cargo.toml:10",
    "shop -> cart Cargo.toml:10",
    "shop -> shop src/main.rs:1",
    "till -> cart Cargo.toml:10",
    "till -> shop Cargo.toml:11",
  ]);
  expect(map.packages).toEqual([
    "cart: insta 1.3 test crates/cart/Cargo.toml:9",
    "cart: serde_json 1 runtime crates/cart/Cargo.toml:4",
  ]);
  expect(map.node("component", "cart-macros").artifact).toBe("target/debug/libcart_macros.so");
  expect(map.node("component", "attic").artifact).toBe("crates/attic/target/debug/libattic.rlib");
  expect(map.problems).toEqual([]);
});

test("a crate's sources are its modules and the build script", async () => {
  const map = await described(SHOP);
  const inCart = (...paths) => paths.map((path) => `crates/cart/${path}`);
  expect(map.node("component", "cart").sources).toEqual(
    inCart("build.rs", "src/hidden.rs", "src/items.rs", "src/lib.rs"),
  );
  expect(map.node("test", "cart/totals").sources).toEqual(inCart("tests/common/mod.rs", "tests/totals.rs"));
});

test("each crate with a test attribute is a test, as is each integration test", async () => {
  const map = await described(SHOP);
  expect(map.tests).toEqual([
    "cart/totals (cargo test) of cart: .$ cargo test -p cart --test=totals",
    "shop (cargo test) of shop: .$ cargo test -p shop --bin=shop",
    "till (cargo test) of till: .$ cargo test -p shop --features=cli --bin=till",
  ]);
  expect(map.testEdges).toContain("cart/totals -> shop crates/cart/Cargo.toml:8");
});

test("in the 2015 edition, a listed binary stops the search for others", async () => {
  const map = await described(`
//- Cargo.toml
package.name = "old"
bin = [{ name = "tool" }]
//- src/bin/tool.rs
//- src/bin/draft.rs
`);
  expect(map.names("component")).toEqual(["tool"]);
});

test("a member of tests alone covers what it depends on", async () => {
  const map = await described(`
//- Cargo.toml
package.name = "lib"
workspace.members = ["tests/whole"]
//- src/lib.rs
//- tests/whole/Cargo.toml
package.name = "whole"
dependencies.lib.path = "../.."
//- tests/whole/tests/all.rs
`);
  expect(map.names("aggregator")).toEqual(["whole"]);
  expect(map.tests).toEqual(["whole/all (cargo test) of lib: .$ cargo test -p whole --test=all"]);
});

test("what is missing or malformed is named, and the rest is mapped", async () => {
  const map = await described(`
//- Cargo.toml
[workspace]
members = [
  "good", "bad",
  "gone",
  "../far",
]
//- good/Cargo.toml
package.name = "good"
dependencies.lost.path = "../lost"
bin = [{ name = "tool", path = "tool.rs" }]
//- good/src/lib.rs
//- bad/Cargo.toml
[package
`);
  expect(map.names("component")).toEqual(["good"]);
  expect(map.problems).toEqual([
    'Cargo.toml:4 broken_dependency: "gone" has no Cargo.toml',
    'Cargo.toml:5 broken_dependency: "../far" lies outside the repository and was not read',
    expect.stringMatching(/^bad\/Cargo.toml:1 malformed_manifest: invalid TOML/),
    'good/Cargo.toml:2 broken_dependency: "../lost" has no Cargo.toml',
    'good/Cargo.toml:3 missing_source_file: the crate root "tool.rs" is not in the repository',
  ]);
});

testWithTool("cargo", "members, targets and dependencies are those of cargo metadata", async () => {
  const output = execFileSync("cargo", ["metadata", "--no-deps", "--offline", "--format-version=1"], {
    cwd: folder(Object.fromEntries(filesOf(SHOP))),
    encoding: "utf8",
    stdio: "pipe",
  });
  const listed = JSON.parse(output).packages.flatMap(({ name, targets, dependencies }) => {
    const local = dependencies.filter(({ path, kind }) => path && kind !== "dev").map((needed) => needed.name);
    const packages = dependencies.flatMap((needed) => (needed.path ? [] : needed.name)).sort();
    return targets.flatMap(({ kind: [kind], name: target }) => {
      if (kind === "bin") return { name: target, needs: [...local, name].sort(), packages };
      return ["lib", "proc-macro"].includes(kind) ? { name, needs: local.sort(), packages } : [];
    });
  });

  const { nodes } = await described(SHOP);
  const mapped = nodes
    .filter(({ kind, command }) => kind === "component" && command.folder === "")
    .map(({ name, dependsOn, packages }) => ({
      name,
      needs: dependsOn.map(({ to }) => nodes.find(({ id }) => id === to).name).sort(),
      packages: packages.map((used) => used.name),
    }));
  expect(new Set(mapped)).toEqual(new Set(listed));
});

test.each([
  ['#[cfg(feature = "std")] #[test] fn a() {}', ["--lib"]],
  [
    '#[cfg(feature = "a")] fn f() {}\n// #[cfg(feature = "b")]\n#[test] fn t() { "#[cfg(feature = \\"b\\")] {"; }',
    ["--lib"],
  ],
  [
    '#[cfg(feature = "a")] #[test] fn a() {}\n#[test] #[cfg(feature = "b")] fn b() {}',
    ["--features=a --lib", "--features=b --lib"],
  ],
  ['#[cfg(all(unix, any(feature = "a", feature = "b")))] mod m { m! { #[test] fn a() {} } }', ["--features=a --lib"]],
  ['#[test] #[cfg_attr(not(feature = "a"), ignore)] fn a() {}', ["--features=a --lib"]],
  ['#[test] fn a() { #[cfg(feature = "optional")] check(); }', ["--features=optional --lib", "--lib"]],
  ['#[cfg(not(feature = "alloc"))] #[test] fn a() {}', ["--no-default-features --features=fast --lib"]],
  ['#[cfg(feature = "undeclared")] #[test] fn a() {}', ["--lib"]],
  ['/// ```\n/// f();\n/// ```\n#[cfg(feature = "a")] pub fn f() {}', ["--features=a --doc"]],
  ["/// ```text\n/// f();\n/// ```\npub fn f() {}", []],
])("the tests in %j are run with %j", async (source, expected) => {
  const map = await described(`
//- Cargo.toml
package = { name = "p" }
features = { default = ["std", "fast"], std = ["alloc"], alloc = [], fast = [], a = [], b = [] }
dependencies = { optional = { version = "1", optional = true } }
//- src/lib.rs
${source}`);
  expect(map.tests.map((line) => line.split("cargo test -p p ")[1]).sort()).toEqual(expected);
});
