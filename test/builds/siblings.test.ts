import { describe, expect, test } from "vitest";
import { readInventory } from "../../src/builds/lockfiles/inventory.ts";
import { SnapshotProject } from "../../src/builds/manifests/snapshot-project.ts";
import { readBuildMap } from "../../src/builds/map/build-map.ts";
import { siblingUses } from "../../src/builds/siblings/uses.ts";
import { siblingWarnings } from "../../src/builds/siblings/warnings.ts";
import { BuildGraph } from "../../src/features/build/graph.ts";
import { validate } from "../../src/features/build/validate.ts";
import { UseFinder } from "../../src/features/vulns/uses.ts";
import { refresh } from "../../src/indexing/refresh.ts";
import { StoredGraph } from "../../src/store/stored-graph.ts";
import { folder } from "../scan/folder.ts";
import { chart, snapshotOf } from "../support/chart.ts";
import { dependency, PAIRS, pom, sideBySide } from "./siblings.ts";

const filesOf = (checkouts) =>
  new Map([...sideBySide(checkouts), ...Object.keys(checkouts).map((name) => [`${name}/.git`, ""])]);
const topOf = (path) => path.split("/")[0];

function edgesAcross(graph, kind) {
  const edges = graph.files().flatMap(({ path }) => graph.edgesIn(path, kind && [kind]));
  return edges.flatMap(({ from, to }) => (topOf(from) === topOf(to) ? [] : `${from} -> ${to}`.replaceAll("()", "")));
}

async function charted(checkouts) {
  const found = await chart(filesOf(checkouts));
  const map = await readBuildMap(found.snapshot, found.graph);
  const folders = new Map(map.nodes.map(({ id, folder }) => [id, topOf(folder)]));
  const warnings = await siblingWarnings(folder(), siblingUses(new SnapshotProject(found.snapshot)));
  return {
    ...found,
    map,
    across: (kind) => edgesAcross(found.graph, kind),
    needs: map.nodes.flatMap(({ id, kind, dependsOn }) =>
      dependsOn.flatMap(({ to }) =>
        kind === "test" || folders.get(id) === folders.get(to) ? [] : `${folders.get(id)} -> ${folders.get(to)}`,
      ),
    ),
    warnings: warnings.map(({ message }) => message),
  };
}

describe.each(Object.entries(PAIRS))("%s", (system, { lib, app, call, name, versions: [right, wrong] }) => {
  test("a dependency links to the sibling that publishes it", async () => {
    const { across, needs, warnings, map } = await charted({ lib, app: app(right) });
    expect([across("calls"), needs, warnings, map.problems]).toEqual([[call], ["app -> lib"], [], []]);
    expect(map.nodes.flatMap(({ packages = [] }) => packages.map((use) => use.name))).toContain(name);
  });

  test("a namesake that no manifest asks for is not linked", async () => {
    const { across, needs, unresolved } = await charted({ lib, app: app(undefined) });
    expect([across(), needs]).toEqual([[], []]);
    expect(unresolved("imports")).toEqual(
      (await chart(new Map(sideBySide({ app: app(undefined) })))).unresolved("imports"),
    );
  });

  test("a sibling's package is still among those that are checked for advisories", async () => {
    const stockOf = async (files) => {
      const { snapshot, graph } = await chart(files);
      const { resolutions } = await readInventory(snapshot, graph);
      return resolutions.flatMap(({ packages }) => [...packages.values()].filter((each) => each.name === name));
    };
    const alone = await stockOf(new Map(sideBySide({ app: app(right) })));
    expect(alone).toHaveLength(1);
    expect(await stockOf(filesOf({ lib, app: app(right) }))).toEqual(alone);
  });

  test("of two siblings that publish it, neither is chosen", async () => {
    const { across, needs, warnings } = await charted({ lib, fork: lib, app: app(right) });
    const at = system === "go" ? "" : " (1.2.0)";
    expect([across(), needs]).toEqual([[], []]);
    expect(warnings).toEqual([`${name} is published by fork${at} and lib${at}, so it is linked to none of them`]);
  });

  // Go's versions are tags, which are tested with git.
  if (system !== "go")
    test("another version is linked, with a warning", async () => {
      const { across, warnings } = await charted({ lib, app: app(wrong) });
      expect(across("calls")).toEqual([call]);
      expect(warnings).toEqual([`asks for ${name} ${wrong}, but is linked to lib, which is at 1.2.0`]);
    });

  test("the links follow each edit of a manifest, and checkouts that come and go", async () => {
    const { store } = await chart(filesOf({ lib, app: app(undefined) }));
    const callsIn = async (files) => {
      await refresh(store, snapshotOf(files));
      return edgesAcross(new StoredGraph(store.db), "calls");
    };
    const renamed = Object.fromEntries(
      Object.entries(lib).map(([path, text]) => [path, /^(src|tax)/.test(path) ? text : text.replace(/tax/i, "toll")]),
    );
    expect(await callsIn(filesOf({ lib, app: app(right) }))).toEqual([call]);
    expect(await callsIn(filesOf({ lib, fork: lib, app: app(right) }))).toEqual([]);
    expect(await callsIn(filesOf({ lib, fork: renamed, app: app(right) }))).toEqual([call]);
    expect(await callsIn(filesOf({ lib: renamed, app: app(right) }))).toEqual([]);
    const plain = new Map(sideBySide({ lib: renamed, app: app(right) }));
    expect(await callsIn(plain)).toEqual(edgesAcross((await chart(plain)).graph, "calls"));
  });
});

const { npm, python, go, cargo, maven, gradle } = PAIRS;
const withFile = (files, path, edit) => ({ ...files, [path]: edit(files[path]) });

test.each([
  [
    "a Ruby class that both open",
    { "a.rb": "class User\n  def pay; end\nend" },
    { "b.rb": "class User\n  def go\n    pay\n  end\nend" },
  ],
  ["a method added to Ruby's String", { "a.rb": "class String\n  def shout; end\nend" }, { "b.rb": '"a".shout' }],
  ["a PHP function", { "a.php": "<?php function pay() {}" }, { "b.php": "<?php pay();" }],
  ["a C header", { "include/config.h": "int pay(void);" }, { "b.c": '#include "config.h"\nint go() { pay(); }' }],
  ["a C definition", { "a.c": "int pay(void) { return 1; }" }, { "b.c": "int pay(void);\nint go() { pay(); }" }],
  [
    "a template",
    { "templates/base.html": "{% block a %}{% endblock %}" },
    { "templates/b.html": '{% extends "base.html" %}' },
  ],
  ["a script", { "lib/log.sh": "log() { :; }" }, { "b.sh": "source lib/log.sh\nlog" }],
  ["an Elixir module", { "a.ex": "defmodule Repo do\n  def all, do: 1\nend" }, { "b.ex": "Repo.all()" }],
])("%s is not taken from a sibling", async (_, lib, app) => {
  const asOne = await chart(new Map(sideBySide({ lib, app })));
  expect(edgesAcross(asOne.graph)).not.toEqual([]);
  expect((await charted({ lib, app })).across()).toEqual([]);
});

test("a path leads into a sibling, and so does a header that it publishes", async () => {
  const lib = {
    "include/tax/rate.h": "int rate(void);",
    "src/rate.c": '#include "tax/rate.h"\nint rate(void) { return 20; }',
    "pay.php": "<?php function pay() {}",
    "pay.rb": "def pay; end",
  };
  const app = {
    "a.c": "#include <tax/rate.h>\nint total() { return rate(); }",
    "a.php": "<?php require __DIR__ . '/../lib/pay.php'; pay();",
    "a.rb": 'require_relative "../lib/pay"\npay',
  };
  expect((await charted({ lib, app })).across("calls")).toEqual([
    "app/a.c#total -> lib/src/rate.c#rate",
    "app/a.php -> lib/pay.php#pay",
    "app/a.rb -> lib/pay.rb#pay",
  ]);
});

test("a plugin's checkout sees the application around it", async () => {
  const plugin = { "a.php": "<?php hook();" };
  const files = filesOf({ one: plugin, two: plugin }).set("core.php", "<?php function hook() {}");
  expect(edgesAcross((await chart(files)).graph, "calls")).toHaveLength(2);
});

test.each([
  ["bundler", "Gemfile", () => 'gem "tax", path: "../lib"'],
  ["composer", "composer.json", (text) => text.replace("{", '{"repositories":[{"type":"path","url":"../lib"}],')],
  [
    "dotnet",
    "Shop.csproj",
    (text) => text.replace(/<[^<]*Acme[^>]*>/, '<ProjectReference Include="../lib/Lib.csproj" />'),
  ],
])("%s: a path chooses among siblings, and is no release", async (system, manifest, edit) => {
  const { lib, app, call, versions } = PAIRS[system];
  const { across, needs, map } = await charted({ lib, fork: lib, app: withFile(app(versions[0]), manifest, edit) });
  expect([across("calls"), needs, map.siblings]).toEqual([[call], ["app -> lib"], []]);
});

test("Maven and Gradle take each other's packages, under the coordinates that they are published by", async () => {
  const lib = {
    ...withFile(gradle.lib, "settings.gradle", () => "rootProject.name = 'other'"),
    "build.gradle": `${gradle.lib["build.gradle"]}
      publishing { publications { main(MavenPublication) { artifactId = 'tax' } } }`,
  };
  for (const checkouts of [
    { lib, app: maven.app("1.2.0") },
    { lib: maven.lib, app: gradle.app("1.2.0") },
  ]) {
    const { across, needs } = await charted(checkouts);
    expect([across("calls"), needs]).toEqual([[maven.call], ["app -> lib"]]);
  }
});

test("Scala and Groovy see a sibling only where their build needs it", async () => {
  const lib = {
    "pom.xml": pom("tax", "1.2.0"),
    "src/main/java/a/Rate.java": "package a; public class Rate { public static void of() {} }",
  };
  const sources = {
    "src/main/scala/A.scala": "import a.Rate\ndef run = Rate.of()",
    "src/main/groovy/B.groovy": "import a.Rate\nRate.of()",
  };
  const callsWith = async (needs) =>
    (await charted({ lib, app: { "pom.xml": pom("shop", "1", needs), ...sources } })).across("calls");
  expect([(await callsWith(dependency("tax", "1.2.0"))).length, await callsWith(undefined)]).toEqual([2, []]);
});

test("a sibling passes on what it needs, but not what only its tests need", async () => {
  const app = { ...maven.app(), "pom.xml": pom("shop", "1", dependency("till", "1")) };
  const callsWith = async (scope) => {
    const till = { "pom.xml": pom("till", "1", dependency("tax", "1.2.0", scope)) };
    return (await charted({ lib: maven.lib, till, app })).across("calls");
  };
  expect([await callsWith("compile"), await callsWith("test")]).toEqual([[maven.call], []]);
});

test("of a sibling's modules, only those that are needed are seen", async () => {
  const parent = pom("all", "1").replace(
    "</version>",
    "$&<packaging>pom</packaging><modules><module>a</module><module>b</module></modules>",
  );
  const lib = Object.fromEntries([
    ["pom.xml", parent],
    ...sideBySide({ a: { "pom.xml": pom("tax", "1") }, b: { ...maven.lib, "pom.xml": pom("toll", "1") } }),
  ]);
  const { across, needs } = await charted({ lib, app: maven.app("1") });
  expect([across(), needs]).toEqual([[], ["app -> lib"]]);
});

test.each([
  ["npm", npm.lib, npm.app("file:../lib")],
  ["python", python.lib, { ...python.app(), "requirements.txt": "-e ../lib" }],
  ["go", go.lib, withFile(go.app("v0.0.0"), "go.mod", (text) => `${text}replace example.com/tax => ../lib\n`)],
  ["cargo", cargo.lib, withFile(cargo.app(), "Cargo.toml", (text) => `${text}acme-tax = { path = "../lib" }`)],
  ["gradle", gradle.lib, withFile(gradle.app("9"), "settings.gradle.kts", (text) => `${text}\nincludeBuild("../lib")`)],
])("%s: a path chooses among siblings, and is no release", async (system, lib, app) => {
  const { across, needs, map } = await charted({ lib, fork: lib, app });
  expect([across("calls"), needs, map.siblings]).toEqual([[PAIRS[system].call], ["app -> lib"], []]);
});

test("a private package is had only from git, and an example is published by nobody", async () => {
  const lib = withFile(npm.lib, "package.json", (text) => text.replace("{", '{ "private": true,'));
  const callsOf = async (checkouts) => (await charted(checkouts)).across("calls");
  expect(await callsOf({ lib, app: npm.app("^1") })).toEqual([]);
  expect(await callsOf({ lib, app: npm.app("github:acme/tax") })).toEqual([npm.call]);
  expect(await callsOf({ lib: Object.fromEntries(sideBySide({ "examples/a": npm.lib })), app: npm.app("^1") })).toEqual(
    [],
  );
});

test("an alias of npm leads to the package of the real name", async () => {
  const lib = withFile(npm.lib, "package.json", (text) => text.replace("@acme/tax", "toll"));
  const { across, needs } = await charted({ lib, app: npm.app("npm:toll@^1") });
  expect([across("calls"), needs]).toEqual([[npm.call], ["app -> lib"]]);
});

test("a setup.py publishes and needs what its literals say", async () => {
  const script = (text) => `from setuptools import setup\n${text}`;
  const { "pyproject.toml": _, ...sources } = python.lib;
  const lib = { ...sources, "setup.py": script('NAME = "acme-tax"\nsetup(name=NAME, version="1.2.0")') };
  const appWith = (text) => ({ ...python.app(), "setup.py": script(text) });
  const needing = await charted({
    lib,
    app: appWith(
      'BASE = [\n  "six",  # "x"\n  "acme-tax>=2",\n]\nsetup(name="shop", install_requires=BASE + ["attrs"])',
    ),
  });
  expect([needing.across("calls"), needing.needs]).toEqual([[python.call], ["app -> lib"]]);
  expect(needing.map.siblings.map(({ evidence }) => evidence)).toEqual([{ path: "app/setup.py", line: 4 }]);
  expect(needing.warnings).toEqual(["asks for acme-tax >=2, but is linked to lib, which is at 1.2.0"]);
  const naming = await charted({ lib, app: appWith('setup(name="shop", install_requires=[], keywords=["acme-tax"])') });
  expect(naming.across()).toEqual([]);
});

test("a compiled list of requirements gives versions, and indirect dependencies", async () => {
  const app = {
    ...python.app(),
    "requirements.in": "till",
    "requirements.txt": "# This file is autogenerated by pip-compile\nacme-tax==1.0\n    # via till\ntill==3",
  };
  const { across, warnings } = await charted({ lib: python.lib, app });
  expect(across("calls")).toEqual([python.call]);
  expect(warnings).toEqual(["asks for acme-tax ==1.0, but is linked to lib, which is at 1.2.0"]);
});

test("a checkout's folder is no Python package, and a library's tests and scripts are not installed", async () => {
  const { across, external } = await charted({
    lib: { ...python.lib, "tests/__init__.py": "", "noxfile.py": "" },
    yaml: { "tool.py": "" },
    app: { ...python.app(">=1"), "cart.py": "import yaml, noxfile, tax" },
  });
  expect(across()).toEqual(["app/cart.py -> lib/src/tax/__init__.py"]);
  expect(external("imports")).toEqual(["app/cart.py -> noxfile", "app/cart.py -> yaml"]);
});

test("a Python package at the top is installed, whatever else is on its project's path", async () => {
  const lib = {
    "pyproject.toml": `${python.lib["pyproject.toml"]}\n[tool.pytest.ini_options]\npythonpath = ["tools"]`,
    "tools/release.py": "",
    "tax/__init__.py": python.lib[python.source],
  };
  const { across } = await charted({ lib, app: python.app(">=1") });
  expect(across("calls")).toEqual(["app/cart.py#total -> lib/tax/__init__.py#rate"]);
});

test("a Go type implements the interfaces only of checkouts that it is built with", async () => {
  const rater = (name) => `package tax\ntype ${name} interface { Rate() int }`;
  const lib = { ...go.lib, "tax.go": rater("Rater"), "tax_test.go": rater("Fake") };
  const appFor = (version) => ({
    ...go.app(version),
    "flat.go": "package shop\ntype Flat int\nfunc (Flat) Rate() int {}",
  });
  expect((await charted({ lib, app: appFor("v1.2.0") })).across("implements")).toEqual([
    "app/flat.go#Flat -> lib/tax.go#Rater",
  ]);
  expect((await charted({ lib, app: appFor() })).across()).toEqual([]);
});

test("a trait that an unrelated crate implements for a standard type gives it no method", async () => {
  const lib = {
    ...cargo.lib,
    "src/lib.rs": "pub trait Taxed { fn tax(&self); }\nimpl Taxed for String { fn tax(&self) {} }",
  };
  const callsWith = async (version) =>
    (
      await charted({ lib, app: { ...cargo.app(version), "src/lib.rs": "fn total(name: String) { name.tax(); }" } })
    ).across("calls");
  expect(await callsWith("1")).toEqual(["app/src/lib.rs#total -> lib/src/lib.rs#String.tax[Taxed]"]);
  expect(await callsWith(undefined)).toEqual([]);
});

test("advisories see the uses of a package whose source is a sibling", async () => {
  const { graph, map } = await charted({ lib: go.lib, app: go.app("v1.2.0") });
  const dependency = {
    ecosystem: "Go",
    name: go.name,
    copies: [{ resolution: { folder: "app", packages: new Map() }, installed: {} }],
  };
  const entries = [{ imports: [go.name], functions: [`${go.name}.Rate`] }];
  const subject = { dependency, routes: [], entries };
  const { use, usedAt } = new UseFinder(graph, [], [subject], map.siblings).usageOf(subject, entries);
  expect([use, usedAt.map(({ kind, line }) => `${kind} ${line}`)]).toEqual(["called", ["imports 2", "calls 3"]]);
});

test("siblings that need each other's releases are no circular dependency", async () => {
  const lib = withFile(npm.lib, "package.json", (text) => text.replace("{", '{ "dependencies": { "shop": "1" },'));
  const { map, needs, snapshot } = await charted({ lib, app: npm.app("^1") });
  expect(needs).toEqual(["app -> lib", "lib -> app"]);
  expect(validate(new BuildGraph(map), new Set(snapshot.entries.map(({ path }) => path)))).toEqual([]);
});

describe("routes", () => {
  const server = (...paths) => ({
    "package.json": '{ "dependencies": { "express": "4" } }',
    "server.js": `const app = require("express")();\n${paths.map((path) => `app.get("${path}", () => {});`).join("\n")}\napp.listen(80);`,
  });
  const page = { "package.json": "{}", "page.js": 'export function load() { return fetch("/api/items"); }' };
  const requested = ({ graph }) =>
    graph
      .routes()
      .flatMap(({ node: { id, path } }) => graph.edgesTo(id, ["requests"]).map(({ from }) => `${from} -> ${path}`));

  test("a request links to a sibling's route", async () => {
    expect(requested(await charted({ api: server("/api/items"), web: page }))).toEqual([
      "web/page.js#load -> api/server.js",
    ]);
  });

  test("a checkout's own route comes first, and of two siblings' neither is chosen", async () => {
    const api = server("/api/items");
    const own = await charted({ api, web: { ...page, ...server("/api/:kind") } });
    expect(requested(own)).toEqual(["web/page.js#load -> web/server.js"]);
    const tied = await charted({ api, other: api, web: page });
    expect([requested(tied), tied.unresolved("requests")]).toEqual([[], ["web/page.js#load -> GET /api/items"]]);
  });

  test("a test reaches a sibling by an address with a host, and not by a bare path", async () => {
    const tests = {
      "own.test.js": 'require("supertest")(makeApp()).get("/api/items");',
      "end.test.js": 'fetch("http://localhost:80/api/items");',
    };
    expect(requested(await charted({ api: server("/api/items"), tests }))).toEqual([
      "tests/end.test.js -> api/server.js",
    ]);
  });

  test("a library's tests request no route of those that use it", async () => {
    const lib = { ...npm.lib, "a.test.js": 'fetch(base + "/api/items");' };
    const api = { ...server("/api/items"), "package.json": npm.app("^1")["package.json"] };
    expect(requested(await charted({ lib, api }))).toEqual([]);
    expect(requested(await charted({ lib, api: server("/api/items") }))).toEqual(["lib/a.test.js -> api/server.js"]);
  });

  test.each([
    [
      "Express",
      { "package.json": '{ "name": "express" }', "index.js": "module.exports = function create() {};" },
      server("/items"),
    ],
    [
      "Flask",
      { "pyproject.toml": '[project]\nname = "Flask"', "flask/__init__.py": "class Flask: pass" },
      {
        "requirements.txt": "flask",
        "app.py": 'from flask import Flask\napp = Flask("a")\n@app.get("/items")\ndef items(): pass',
      },
    ],
    [
      "Gin",
      { "go.mod": "module github.com/gin-gonic/gin", "gin.go": "package gin\nfunc New() {}" },
      {
        "go.mod": "module shop\nrequire github.com/gin-gonic/gin v1.0.0",
        "main.go":
          'package main\nimport "github.com/gin-gonic/gin"\nfunc main() { r := gin.New(); r.GET("/items", nil); r.Run() }',
      },
    ],
    [
      "axum",
      { "Cargo.toml": '[package]\nname = "axum"', "src/lib.rs": "pub struct Router; impl Router { pub fn new() {} }" },
      {
        "Cargo.toml": '[package]\nname = "shop"\nedition = "2021"\n[dependencies]\naxum = "1"',
        "src/main.rs":
          'use axum::{Router, routing::get};\nfn items() {}\nfn main() { axum::serve(1, Router::new().route("/items", get(items))); }',
      },
    ],
    [
      "Spring",
      {
        "pom.xml": pom("web", "1"),
        "src/main/java/GetMapping.java":
          "package org.springframework.web.bind.annotation;\npublic @interface GetMapping {}",
      },
      {
        "pom.xml": pom("shop", "1", dependency("web", "1")),
        "src/main/java/Items.java": `import org.springframework.web.bind.annotation.*;
          @RestController class Items { @GetMapping("/items") void list() {} }`,
      },
    ],
  ])("an application keeps its routes when a sibling holds the source of %s", async (_, lib, app) => {
    const { graph, across } = await charted({ lib, app });
    expect(graph.routes().map(({ node }) => node.name)).toEqual(["GET /items"]);
    expect(across()).not.toEqual([]);
  });
});
