import { expect, test } from "vitest";
import { IMPORT_RULES } from "../../src/overlays/advisories/import-names.ts";
import { advisory } from "../support/osv-server.ts";
import { scan } from "./scan.ts";

const usesOf = ({ usedAt }) =>
  usedAt.map(({ path, line, name, affected }) => [`${path}:${line}`, name, affected ?? []].flat().join(" "));
const namesOf = ({ components }) => components.map(({ name }) => name);
const specific = (value) => ({ entry: { ecosystem_specific: value } });

test("in a workspace, lines and components belong to the version that each member gets", async () => {
  const { findings } = await scan(
    `
//- package.json
{ "workspaces": ["*"] }
//- old/package.json
{ "name": "old", "dependencies": { "cord": "npm:rope@1", "cord.tie": "1" } }
//- old/index.js
import { knot } from "cord/knots";
import tie from "cord.tie";
export function moor() {
  knot();
  tie();
}
//- new/package.json
{ "name": "new", "dependencies": { "rope": "2" }, "devDependencies": { "mast": "1" } }
//- new/index.js
import "rope";
//- top/package.json
{ "name": "top", "dependencies": { "old": "*" } }
//- package-lock.json
{ "packages": {
  "node_modules/cord": { "name": "rope", "version": "1.0.0" },
  "node_modules/cord.tie": { "version": "1.0.0" },
  "node_modules/rope": { "version": "2.0.0" },
  "node_modules/mast": { "version": "1.0.0", "dependencies": { "rope": "0" } },
  "node_modules/mast/node_modules/rope": { "version": "0.5.0" } } }`,
    [advisory({ id: "SEA-1", name: "rope", fixed: "2.0.0" })],
  );
  const [transitive, direct] = findings;
  expect(findings).toHaveLength(2);
  expect(usesOf(direct)).toEqual(["old/index.js:1 cord/knots", "old/index.js:4 cord/knots.knot"]);
  expect(direct.usedAt.map(({ node }) => node)).toEqual(["old/index.js", "old/index.js#moor"]);
  expect(namesOf(direct)).toEqual(["old", "top"]);
  expect(transitive).toMatchObject({
    use: "not-imported",
    scope: "test",
    components: [],
    declaredAt: [{ path: "new/package.json", line: 1 }],
    lockedAt: [{ path: "package-lock.json", line: 6 }],
    chains: [{ packages: ["mast@1.0.0", "rope@0.5.0"] }],
  });
});

test("Go advisories tell which packages and functions matter", async () => {
  const go = (id, name, path, symbols) =>
    advisory({ id, ecosystem: "Go", name, ...(path && specific({ imports: [{ path, symbols }] })) });
  const { findings } = await scan(
    `
//- go.mod
module sea.dev/app
toolchain go1.21.2
require sea.dev/rope v1.0.0
//- cmd/main.go
package main
import "sea.dev/app/dock"
func main() { dock.Moor(nil) }
//- idle/idle.go
package idle
import "net/http/httptest"
//- dock/dock.go
package dock
import (
  "net/http"
  "sea.dev/rope/knot"
)
func Moor(server *http.Server) {
  server.Serve(nil)
  knot.New().Tie()
}`,
    [
      go("SEA-1", "sea.dev/rope", "sea.dev/rope/knot", ["Knot.Tie"]),
      go("SEA-2", "sea.dev/rope", "sea.dev/rope/splice", ["New"]),
      go("SEA-3", "stdlib", "net/http", ["Server.Serve"]),
      go("SEA-4", "stdlib"),
    ],
  );
  expect(findings.map(({ use }) => use)).toEqual(["used", "not-imported", "called", "unknown"]);
  expect(findings.map(usesOf)).toEqual([
    ["dock/dock.go:4 sea.dev/rope/knot", "dock/dock.go:8 Tie possibly", "dock/dock.go:8 sea.dev/rope/knot.New"],
    [],
    ["dock/dock.go:3 net/http", "dock/dock.go:7 net/http.Server.Serve yes"],
    [],
  ]);
  expect(namesOf(findings[2])).toEqual([expect.stringMatching(/cmd$/), expect.stringMatching(/dock$/)]);
});

test("a renamed crate's affected function is found, and a notice is listed apart", async () => {
  const crate = (fields) => advisory({ ecosystem: "crates.io", name: "sea-rope", ...fields });
  const { findings, notices, passed } = await scan(
    `
//- Cargo.toml
[package]
name = "app"
edition = "2021"
[dependencies]
cord = { package = "sea-rope", version = "=1.0.0" }
//- src/lib.rs
fn moor() {
    cord::tie();
    cord::cut();
}`,
    [
      crate({
        id: "SEA-1",
        database_specific: { severity: "LOW" },
        ...specific({ affects: { functions: ["sea_rope::cut"] } }),
      }),
      crate({ id: "SEA-2", entry: { database_specific: { informational: "unmaintained" } } }),
    ],
    { failOn: "medium" },
  );
  expect(findings.map(usesOf)).toEqual([["src/lib.rs:2 sea_rope.tie", "src/lib.rs:3 sea_rope.cut yes"]]);
  expect(notices).toMatchObject([{ id: "SEA-2", informational: "unmaintained" }]);
  expect(passed).toBe(true);
});

test("where the import name is a convention, no match means unknown, and other languages do not count", async () => {
  const { findings } = await scan(
    `
//- deploy/requirements.txt
PyYAML==5.0
odd-name==1.0
//- app/main.py
import yaml, yamlish
//- Gemfile
gem "rack", "1.0"
gem "rack-test", "1.0"
//- app/main.rb
require "yaml"
require "rack/test"
Rack::Builder.new`,
    [
      advisory({ id: "SEA-1", ecosystem: "PyPI", name: "odd-name" }),
      advisory({ id: "SEA-2", ecosystem: "PyPI", name: "pyyaml" }),
      advisory({ id: "SEA-3", ecosystem: "RubyGems", name: "rack" }),
    ],
  );
  expect(findings.map(({ use }) => use)).toEqual(["unknown", "used", "used"]);
  expect(findings.flatMap(usesOf)).toEqual([
    "app/main.py:1 yaml",
    expect.stringMatching(/^app\/main.rb:3 Rack.Builder/),
  ]);
});

test.each([
  ["org.apache.logging.log4j:log4j-core", "org.apache.logging.log4j"],
  ["org.apache.commons:commons-lang3", "org.apache.commons.lang3"],
  ["commons-io:commons-io", "org.apache.commons.io"],
  ["org.springframework:spring-web", "org.springframework.web"],
  ["org.yaml:snakeyaml", "org.yaml.snakeyaml"],
  ["io.netty:netty-handler", "io.netty.handler"],
  ["com.google.guava:guava", "com.google.common"],
])("%s is imported as %s", (name, prefix) => {
  expect(IMPORT_RULES.Maven.prefixesOf(name)).toEqual([prefix]);
});
