import { expect } from "vitest";
import { testWithTool } from "../../support/tools.ts";
import { ANSWER, checkPasted } from "./paste.ts";

const workspace = (manifest, library, more = "") => `
//- .gitignore
target
//- Cargo.toml
[workspace]
members = ["the crate", "other"]
resolver = "2"
//- other/Cargo.toml
[package]
name = "other"
version = "0.1.0"
//- other/src/lib.rs
//- the crate/Cargo.toml
[package]
name = "shop"
version = "0.1.0"
edition = "2021"
[features]
default = ["std"]
std = []
tls = []
zip = []
nightly = []
${manifest}
//- the crate/src/lib.rs
#![cfg_attr(feature = "nightly", feature(never_type))]
${library}
pub fn answer() -> i32 { ${ANSWER} }
${more}`;
const check = (path) => `#[test]\nfn answers() { assert_eq!(${path}::answer(), 42); }`;
const IDLE = "#[test]\nfn idles() {}";
const FILE = "//- the crate/tests/a.rs\n";

for (const [name, fixture, last] of [
  [
    "required features",
    workspace('[[test]]\nname = "a"\nrequired-features = ["tls"]', "", FILE + check("shop")),
    "--features=tls --test=a",
  ],
  [
    "a file behind a feature",
    workspace("", "", `${FILE}#![cfg(feature = "tls")]\n${check("shop")}`),
    "--features=tls --test=a",
  ],
  [
    "a test behind one feature, in a module behind another",
    workspace(
      "",
      `${IDLE}\n#[cfg(all(test, feature = "tls"))]\nmod secure;`,
      `//- the crate/src/secure.rs\n#[cfg(feature = "zip")]\n${check("crate")}`,
    ),
    "--features=tls,zip --lib",
  ],
  [
    "a test that needs a default feature off",
    workspace("", `${IDLE}\n#[cfg(not(feature = "std"))]\n${check("crate")}`),
    "--no-default-features --lib",
  ],
  ["a documentation test", workspace("", "/// ```\n/// assert_eq!(shop::answer(), 42);\n/// ```"), "--doc"],
]) {
  testWithTool("cargo", `Cargo, with ${name}`, () => {
    const { script } = checkPasted(fixture, "the crate/src/lib.rs", { env: { CARGO_NET_OFFLINE: "true" } });
    expect(script.split("\n").at(-1)).toBe(`cargo test -p shop ${last}`);
  });
}

testWithTool("go", "Go, with a test behind build tags", () => {
  const { script } = checkPasted(
    `
//- svc/go.mod
module shop
go 1.18
//- svc/answer/answer.go
package answer
func Get() int { return ${ANSWER} }
//- svc/answer/answer_test.go
package answer
import "testing"
func TestRuns(t *testing.T) { Get() }
//- svc/e2e/slow_test.go
//go:build integration && !short && (db || windows)

package e2e
import ("testing"; "shop/answer")
func TestGet(t *testing.T) { if answer.Get() != 42 { t.Fail() } }
`,
    "svc/answer/answer.go",
  );
  expect(script).toBe("(cd ./svc && go test ./answer) &&\n(cd ./svc && go test -tags=db,integration ./e2e)");
});
