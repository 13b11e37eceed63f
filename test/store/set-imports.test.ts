import { expect, test } from "vitest";
import { refresh } from "../../src/indexing/refresh.ts";
import { StoredGraph } from "../../src/store/stored-graph.ts";
import { chart, filesOf, snapshotOf } from "../support/chart.ts";

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const sitesOf = (edges) => edges.map(({ from, to, evidence }) => `${from}:${evidence.map(({ line }) => line)} ${to}`);

const PROJECTS = {
  go: (count) => [
    ["go.mod", "module x"],
    ...times(count, (at) => [`api/m${at}.go`, `package api\nfunc New${at}() {}`]),
    ...times(count, (at) => [`use/u${at}.go`, `package use\nimport "x/api"\nfunc U${at}() { api.New${at}() }`]),
  ],
  terraform: (count) => [
    ...times(count, (at) => [`api/m${at}.tf`, `variable "v${at}" {}`]),
    ...times(count, (at) => [`use/u${at}.tf`, `module "u${at}" {\n  source = "../api"\n}`]),
  ],
  glob: (count) => [
    ...times(count, (at) => [`api/m${at}.ts`, "export {};"]),
    ...times(count, (at) => [`use/u${at}.ts`, 'import.meta.glob("../api/*.ts");']),
  ],
};

test.each(Object.keys(PROJECTS))("the links of many importers of many files grow with their sum: %s", async (name) => {
  const sizeOf = async (count) => {
    const { store, graph } = await chart(new Map(PROJECTS[name](count)));
    const { path } = graph.files()[0];
    expect(graph.edgesTo(path, ["imports"])).toHaveLength(count);
    const sql = `SELECT (SELECT count(*) FROM edges) + (SELECT count(*) FROM setImports)
      + (SELECT total(json_array_length(members)) FROM fileSets) + (SELECT total(length(hashes)) / 4 FROM lookups) AS size`;
    return store.db.get(sql).size;
  };
  expect(await sizeOf(100)).toBeLessThan(11 * (await sizeOf(10)));
});

test("imports that share a file give it one edge, with the lines of all", async () => {
  const { graph } = await chart(`
//- a/one.ts
//- a/two.ts
//- a/two.js
//- direct.ts
import "./a/one.ts";
import.meta.glob("./a/*.ts");
//- globs.ts
import.meta.glob("./a/*.ts");
import.meta.glob("./a/two.*");
//- twice.ts
import.meta.glob("./a/*.ts");
import.meta.glob(["./a/*.ts", "./a/one.ts"]);
//- twin.ts
import.meta.glob("./tw*.ts");
`);
  const edges = graph.files().flatMap(({ path }) => graph.edgesFrom(path));
  expect(sitesOf(edges)).toEqual([
    "direct.ts:1,2 a/one.ts",
    "direct.ts:2 a/two.ts",
    "globs.ts:1 a/one.ts",
    "globs.ts:2 a/two.js",
    "globs.ts:1,2 a/two.ts",
    "twice.ts:1,2 a/one.ts",
    "twice.ts:1,2 a/two.ts",
    "twin.ts:1 twice.ts",
  ]);
  expect(graph.size().edges).toBe(edges.length);
  expect(sitesOf(graph.edgesTo("a/one.ts"))).toEqual(sitesOf(edges.filter(({ to }) => to === "a/one.ts")));
});

test("a package's importers follow the files that enter and leave it, and its old sets are dropped", async () => {
  const files = filesOf(`
//- go.mod
module x
//- api/a.go
package api
//- api/b.go
package api
//- api/c.go
package main
//- use.go
package x
import _ "x/api"
`);
  const { store } = await chart(files);
  const importsAfter = async (edit) => {
    edit();
    await refresh(store, snapshotOf(files));
    const names = new StoredGraph(store.db).edgesFrom("use.go").map(({ to }) => to.at(-4));
    return [names.join(""), store.db.all("SELECT id FROM fileSets").length];
  };
  expect(await importsAfter(() => files.set("api/c.go", "package api"))).toEqual(["abc", 1]);
  expect(await importsAfter(() => files.set("api/a.go", "\0"))).toEqual(["bc", 1]);
  expect(await importsAfter(() => files.set("api/d.go", "package api"))).toEqual(["bcd", 1]);
  expect(await importsAfter(() => files.delete("api/b.go"))).toEqual(["cd", 1]);
  expect(await importsAfter(() => files.set("use.go", "package x"))).toEqual(["", 0]);
});
