import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SHOP } from "../features/navigate/shop.ts";
import { write } from "../scan/folder.ts";
import { EXECUTABLE, project } from "../support/portolan.ts";

const LARGE = {
  "many.py": Array.from({ length: 4000 }, (_, index) => `def function_number_${index}(): pass\n`).join(""),
};

test.each([
  [["-C", "no/such/folder", "status"], /no such folder/],
  [["status", "--frobnicate"], /unknown option '--frobnicate'/],
  [["stauts"], /unknown command 'stauts' \(Did you mean status\?\)/],
  [["callers"], /missing required argument 'target'/],
  [["callers", " "], /target: must not be empty/],
  [["callers", "pay", "--depth", "two"], /whole number/],
  [["overview", "--budget", "5"], /--budget: must be a whole number from 100 to 1000000/],
  [["context", "why", "--max-files", "0"], /--max-files: must be a whole number/],
  [["find", "x", "--kind", "klass"], /kinds: must be one of file, module, class/],
  [["export", "--format", "png"], /json, dot, mermaid/],
  [["export", "--format", "csv"], /name a folder with --out/],
  [["export", "--out", "tables"], /--out needs --format csv/],
  [["export", "--format", "dot", "--json"], /--json cannot be used with --format dot/],
  [["config", "get", "constructor"], /no setting is called "constructor"/],
  [["config", "set", "budget", "lots"], /budget must be a whole number/],
])("%j gets one clear line and status 2", (args, message) => {
  const { status, stdout, stderr } = project(SHOP).run(...args);
  expect({ status, stdout, lines: stderr.split("\n").length }).toEqual({ status: 2, stdout: "", lines: 2 });
  expect(stderr).toMatch(message);
});

test("piped JSON is whole, and a closed pipe ends quietly", async () => {
  const { root, env, json } = project(LARGE);
  expect(json("export").nodes).toHaveLength(4001);

  const child = spawn(process.execPath, [EXECUTABLE, "export"], { cwd: root, env });
  child.stdout.once("data", () => child.stdout.destroy());
  const [[status], stderr] = await Promise.all([once(child, "close"), child.stderr.toArray()]);
  expect([status, stderr]).toEqual([0, []]);
});

test("every command sees the latest edit, and writes nothing into the repository", () => {
  const { root, json } = project({ "a.py": "def old(): pass" });
  expect(json("find", "old").matches).toHaveLength(1);
  write(root, { "a.py": "def new(): pass" });
  expect(json("find", "new").matches).toHaveLength(1);
  expect(json("index")).toMatchObject({ changed: 0, files: 1, symbols: 1 });
  expect(json("index", "--force")).toMatchObject({ changed: 1, extracted: 1 });
  expect(readdirSync(root)).toEqual(["a.py"]);
});

test("status tells what was left out and why, and a broken manifest is a warning", () => {
  const { run } = project({
    "package.json": '{\n  "name": "x"\n  "main": "a.js"\n}',
    "a.js": 'import "./missing.js";\nfunction fine() {}\nfunction broken( {',
    "logo.png": "\0",
    ".env": "A=1",
  });
  const { status, stdout, stderr } = run("status", "--json");
  expect([status, stderr]).toEqual([0, "warning: package.json:3: invalid JSON: comma expected\n"]);
  const report = JSON.parse(stdout);
  expect(report.languages.map(({ name, files }) => `${files} ${name}`)).toEqual(["1 text", "1 javascript"]);
  expect(report.skipped.map(({ path }) => path)).toEqual([".env", "logo.png"]);
  expect(report.unresolvedImports).toEqual([{ path: "a.js", line: 1, specifier: "./missing.js" }]);
  expect(report.diagnostics).toMatchObject([{ path: "a.js", line: 3 }]);
  expect(run("status").stdout).toMatch(/Skipped \(2\):\n.*\n {2}logo.png +binary\n/);
  expect(run("find", "fine", "--verbose").stderr).toMatch(
    /graph: 2 files, \d symbols?.*\ncache: .*\nrefresh: 0 files changed/,
  );
});

test("diagrams keep odd file names as text", () => {
  const { text } = project({ "é [x].js": 'import "./b&amp;c.js";', "b&amp;c.js": "", "alone.js": "" });
  expect(text("export", "--format", "dot")).toBe(`\
digraph portolan {
  rankdir=LR;
  node [shape=box];
  n0 [label="b&amp;amp;c.js"];
  n1 [label="é [x].js"];
  n1 -> n0;
}
`);
  expect(text("export", "--format", "mermaid")).toBe(
    'flowchart LR\n  n0["b#38;amp#59;c.js"]\n  n1["é #91;x#93;.js"]\n  n1 --> n0\n',
  );
});

test("an export names what lies outside, and can keep to one layer", () => {
  const { json } = project(SHOP);
  const kinds = (...args) => [...new Set(json("export", ...args).edges.map(({ kind }) => kind))].sort();
  expect(kinds("--layer", "files")).toEqual(["imports", "uses-package"]);
  expect(kinds("--layer", "symbols")).toEqual([
    "calls",
    "contains",
    "field",
    "implements",
    "overrides",
    "parameter",
    "references",
  ]);
  const { nodes, edges } = json("export");
  const ids = new Set(nodes.map(({ id }) => id));
  expect(edges.filter(({ from, to, evidence }) => !ids.has(from) || !ids.has(to) || evidence.length === 0)).toEqual([]);
  expect(ids).toContain("package:npm/left-pad");
});

test("settings are kept, used, and changed without losing the rest of their file", () => {
  const { config, json, text, run } = project(LARGE);
  const file = join(config, "settings.json");
  expect(json("config", "list")).toMatchObject({ budget: 4000 });
  writeFileSync(file, '\uFEFF{\r\n  // mine\r\n  "future": true,\r\n}');
  text("config", "set", "budget", "150");
  expect(text("config", "get", "budget")).toBe("150\n");
  expect(json("overview").tokens).toBeLessThanOrEqual(150);
  text("config", "unset", "budget");
  expect(text("config", "get", "budget")).toBe("4000\n");
  expect(readFileSync(file, "utf8")).toMatch(/\/\/ mine\n {2}"future": true/);

  writeFileSync(file, '{\n"budget" 1}');
  expect(run("config", "set", "budget", "150")).toMatchObject({
    status: 2,
    stderr: `error: ${file}:2: invalid JSON: colon expected\n`,
  });
  expect(readFileSync(file, "utf8")).toBe('{\n"budget" 1}');
});

test("a linked settings file is changed where it lies", () => {
  const { root, config, text } = project({ "dotfiles.json": "{}" });
  symlinkSync(join(root, "dotfiles.json"), join(config, "settings.json"));
  text("config", "set", "budget", "150");
  expect(JSON.parse(readFileSync(join(root, "dotfiles.json"), "utf8"))).toEqual({ budget: 150 });
});

test("settings that cannot be read are named, with the way out", () => {
  const { config, run } = project(SHOP);
  mkdirSync(join(config, "settings.json"));
  expect(run("cycles").stderr).toMatch(/^error: cannot read .*settings\.json: .*PORTOLAN_CONFIG_DIR.*\n$/);
});
