import { expect, test } from "vitest";
import { importRuleOf } from "../../../src/features/vulns/uses.ts";
import { advisory, osvDatabase, osvServer } from "../../support/osv-server.ts";
import { checkout, scan } from "./scan.ts";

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
  expect(importRuleOf("Maven").prefixesOf(name)).toEqual([prefix]);
});

const LOG4J = `
//- pom.xml
<project><groupId>a</groupId><artifactId>a</artifactId><version>1</version><dependencies><dependency>
<groupId>org.apache.logging.log4j</groupId><artifactId>log4j-core</artifactId><version>2.14.1</version>
</dependency></dependencies></project>`;

test("a class uses a JVM package through wildcards, qualified names and the results of its functions", async () => {
  const { findings } = await scan(
    `${LOG4J}
//- Star.java
import java.util.*;
import org.apache.logging.log4j.*;
class Star {
  static final Logger log = LogManager.getLogger();
  void f() { log.error("x"); }
}
class Holder { Logger log; }
class Quiet extends Thread { void f() { new Scanner("").next(); yield0(); com.other.Tool.run(); } }
//- Heir.java
class Heir extends Star { void g() { log.warn("x"); } }
//- Static.java
import static org.apache.logging.log4j.LogManager.*;
class Static { void f() { getLogger()
  .error("x"); } }
//- Qualified.java
class Qualified { org.apache.logging.log4j.Logger log; }
//- K.kt
import org.apache.logging.log4j.*
class K {
  val log = LogManager.getLogger()
  fun f() { log.error("x") }
  fun g() { println(mutableListOf(1)) }
}`,
    [advisory({ id: "LOG-1", ecosystem: "Maven", name: "org.apache.logging.log4j:log4j-core", fixed: "2.15.0" })],
  );
  const uses = findings[0].usedAt.filter(({ kind }) => kind !== "imports");
  expect(uses.map(({ node, line, name }) => `${node}:${line} ${name.replace("org.apache.logging.", "")}`)).toEqual([
    "Heir.java#Heir.g():1 log4j.*.Logger.warn",
    "K.kt#K:3 log4j.*.LogManager.getLogger",
    "K.kt#K.f():4 log4j.*.LogManager.getLogger().error",
    "Qualified.java#Qualified:1 log4j.Logger",
    "Star.java#Star:4 log4j.*.LogManager.getLogger",
    "Star.java#Star.f():5 log4j.*.Logger.error",
    "Star.java#Holder:7 log4j.*.Logger",
    "Static.java#Static.f():2 log4j.LogManager.*.getLogger",
    "Static.java#Static.f():3 log4j.LogManager.*.getLogger().error",
  ]);
});

test.each([
  [
    "PyPI",
    "pyyaml",
    "//- requirements.txt\npyyaml==1.0.0\n//- base.py\nfrom yaml import *\n//- a.py\nfrom base import *\nprint(load(1))",
    ["a.py:2 yaml.*.load", "base.py:1 yaml"],
  ],
  [
    "Go",
    "sea.dev/rope",
    '//- go.mod\nmodule m\nrequire sea.dev/rope v1.0.0\n//- a.go\npackage m\nimport . "sea.dev/rope"\nfunc f() { _ = len(Tie()) }',
    ["a.go:2 sea.dev/rope", "a.go:3 sea.dev/rope.*.Tie"],
  ],
  [
    "crates.io",
    "rope",
    `//- Cargo.toml\n[package]\nname = "m"\n[dependencies]\nrope = "=1.0.0"\n//- src/lib.rs\nuse rope::*;\nfn f() { drop(tie()); }`,
    ["src/lib.rs:1 rope", "src/lib.rs:2 rope.*.tie"],
  ],
])(
  "a wildcard import of a package from %s supplies what nothing else declares",
  async (ecosystem, name, files, uses) => {
    const { findings } = await scan(files, [advisory({ id: "SEA-1", ecosystem, name })]);
    expect(usesOf(findings[0])).toEqual(uses);
  },
);

test("a Packagist package is used through the namespaces that its lockfile entry has", async () => {
  const entry = (name, prefix) => ({ name, version: "v1.0.0", autoload: { "psr-4": { [prefix]: "src" } } });
  const { findings } = await scan(
    {
      "composer.lock": JSON.stringify({ packages: [entry("sea/rope", "Cord\\"), entry("sea/knot", "Cord\\Knot\\")] }),
      "a.php":
        "<?php\nuse Cord\\Line;\nuse Cord\\Knot\\Hitch;\nfunction moor(Line $line) { $line->cut(); new Hitch(); }",
    },
    [advisory({ id: "SEA-1", ecosystem: "Packagist", name: "sea/rope", fixed: "1.0.1" })],
  );
  expect(findings.map(usesOf)).toEqual([["a.php:2 Cord.Line", "a.php:4 Cord.Line.cut"]]);
});

test("a NuGet package is matched in any case, offline and online, and used through its namespace", async () => {
  const records = [advisory({ id: "SEA-1", ecosystem: "NuGet", name: "Sea.Rope", fixed: "1.0.0.1" })];
  const app = checkout(`
//- app/App.csproj
<Project Sdk="Microsoft.NET.Sdk"><ItemGroup><PackageReference Include="sea.rope" Version="1.0" /></ItemGroup></Project>
//- app/A.cs
using Sea.Rope;
class A { void Moor() { Sea.Rope.Knots.Hitch.Tie(); } }
//- other/B.cs
using Sea.Rope;`);
  const intercept = ({ body }) =>
    body && {
      body: { results: body.queries.map((query) => (query.package.name === "Sea.Rope" ? { vulns: records } : {})) },
    };
  const { url } = await osvServer(records, { intercept });
  for (const source of [{ db: osvDatabase(records) }, { osvUrl: url }]) {
    const { findings } = await app.vulns(source);
    expect(findings.map(usesOf)).toEqual([["app/A.cs:1 Sea.Rope", "app/A.cs:2 Sea.Rope.Knots.Hitch.Tie"]]);
  }
});

test("the use of a package of an outlined language is unknown", async () => {
  const { findings } = await scan({ "mix.lock": '%{"rope": {:hex, :rope, "1.0.0"}}' }, [
    advisory({ id: "SEA-1", ecosystem: "Hex", name: "rope" }),
  ]);
  expect(findings.map(({ use }) => use)).toEqual(["unknown"]);
});

test.each([
  [
    "RubyGems",
    "rope",
    {
      "ship.gemspec": 'Gem::Specification.new do |s|\ns.name = "ship"\ns.add_dependency "rope", "1.0.0"\nend',
      "lib/ship.rb": "",
    },
  ],
  [
    "Packagist",
    "sea/rope",
    { "composer.json": '{ "name": "sea/ship", "require": { "sea/rope": "1.0.0" } }', "a.php": "" },
  ],
  [
    "NuGet",
    "Rope",
    {
      "ship.csproj":
        '<Project Sdk="Microsoft.NET.Sdk"><ItemGroup><PackageReference Include="Rope" Version="1.0.0" /></ItemGroup></Project>',
      "A.cs": "",
    },
  ],
])("a package of %s is shipped in the component that needs it", async (ecosystem, name, files) => {
  const { findings } = await scan(files, [advisory({ id: "SEA-1", ecosystem, name })]);
  expect(findings.map(namesOf)).toEqual([[expect.stringMatching(/ship$/)]]);
});
