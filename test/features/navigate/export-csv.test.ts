import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { asCell } from "../../../src/features/navigate/tables/cells.ts";
import { repositoryNamedBy } from "../../../src/scan/provenance.ts";
import { PAIRS, sideBySide } from "../../builds/siblings.ts";
import { commit, folder, git, repository, write } from "../../scan/folder.ts";
import { project } from "../../support/portolan.ts";
import { testWithTool } from "../../support/tools.ts";

const TABLES = ["edges.csv", "nodes.csv", "unresolved.csv"];

const application = (version) => ({
  "package.json": JSON.stringify({ name: "app", dependencies: { "@acme/rope": "*" } }),
  "package-lock.json": JSON.stringify({
    lockfileVersion: 3,
    packages: {
      "": { dependencies: { "@acme/rope": "*" } },
      "node_modules/@acme/rope": { version, dependencies: { hemp: "*" } },
      "node_modules/hemp": { version: "2.0.0" },
    },
  }),
  "main.js": '\nimport { tie } from "@acme/rope/knots";\nexport function moor(boat) { tie(boat.bow()); }',
});

function checkIn(root, remote) {
  git(root, "init");
  if (remote) git(root, "remote", "add", "origin", remote);
  return commit(root, {});
}

/** Each row as its cells, with spaces between them. */
function query(cwd, sql) {
  const args = ["-no-init", "-list", "-noheader", "-nullvalue", "", "-c", sql];
  const lines = execFileSync("duckdb", args, { cwd, encoding: "utf8" }).split("\n").filter(Boolean);
  return lines.map((line) => line.split("|").filter(Boolean).join(" "));
}

const contentsOf = (out) =>
  Object.fromEntries(readdirSync(out).map((name) => [name, readFileSync(join(out, name), "utf8")]));

const DANGLING = `WITH keys AS (SELECT ":ID" FROM '*/nodes.csv')
  SELECT source, target FROM '*/edges.csv' WHERE ":START_ID" NOT IN (FROM keys) OR ":END_ID" NOT IN (FROM keys)
  UNION ALL SELECT min(id), max(id) FROM '*/nodes.csv' GROUP BY ":ID" HAVING count(*) > 1`;

testWithTool("duckdb", "two exports together say who uses a package, at which version, and where", () => {
  const fleet = folder();
  const [dock, yard] = [project(application("4.17.21")), project(application("1.10.0"))];
  const atDock = checkIn(dock.root, "https://ci:MadeUp1@git.example/acme/dock.git");
  const atYard = checkIn(yard.root, "git@git.example:acme/yard.git");
  expect(dock.text("export", "--format", "csv", "--out", join(fleet, "dock"))).toContain(`acme/dock at ${atDock}\n`);
  yard.text("export", "--format", "csv", "--out", join(fleet, "yard"));

  const usersOf = (name) =>
    query(
      fleet,
      `SELECT repository, commit, version, kind, path, line FROM '*/edges.csv' WHERE target = 'package:${name}' ORDER BY ALL`,
    );
  expect(usersOf("npm/@acme/rope")).toEqual([
    `git.example/acme/dock ${atDock} v4.17.21 declares-package package.json 1`,
    `git.example/acme/dock ${atDock} v4.17.21 uses-package main.js 2`,
    `git.example/acme/yard ${atYard} v1.10.0 declares-package package.json 1`,
    `git.example/acme/yard ${atYard} v1.10.0 uses-package main.js 2`,
  ]);
  expect(usersOf("npm/hemp")).toEqual([
    `git.example/acme/dock ${atDock} v2.0.0 installs-package package-lock.json 1`,
    `git.example/acme/yard ${atYard} v2.0.0 installs-package package-lock.json 1`,
  ]);
  expect(query(fleet, DANGLING)).toEqual([]);
  expect(query(fleet, "SELECT kind, source, name, line FROM 'dock/unresolved.csv'")).toEqual([
    "calls main.js#moor bow 3",
  ]);
});

testWithTool("duckdb", "an import leads to the package as it is published, and a range is no version", async () => {
  const out = folder();
  const library = await project({
    "requirements.txt": "PyYAML==6.10\nrequests>=2\n",
    "app.py": "import yaml, requests, unlisted, os",
    "pom.xml": `<project><groupId>a</groupId><artifactId>a</artifactId><version>1</version><dependencies><dependency>
<groupId>com.google.code.gson</groupId><artifactId>gson</artifactId><version>2.10</version></dependency></dependencies></project>`,
    "src/main/java/A.java": "import com.google.gson.Gson;\nimport java.util.List;\nclass A {}",
  }).open();
  const { gaps } = await library.exportCsv({ out });
  expect(query(out, "SELECT target, version, note FROM 'edges.csv' WHERE kind = 'uses-package' ORDER BY 1")).toEqual([
    "package:maven/com.google.code.gson:gson v2.10",
    "package:pypi/pyyaml v6.10",
    "package:pypi/requests >=2 is not an exact version, and no lockfile settles it",
    "package:pypi/unlisted no one package that is listed for this file provides it",
  ]);
  expect(gaps.map(({ path }) => path)).toEqual(["pom.xml", "requirements.txt"]);
  expect(query(out, "SELECT path FROM 'unresolved.csv' WHERE kind = 'packages'")).toEqual([
    "pom.xml",
    "requirements.txt",
  ]);
});

testWithTool(
  "duckdb",
  "each sibling's rows have its own name, commit and paths, and a submodule is its owner's",
  async () => {
    const { root, open } = project({
      "notes.md": "# Notes",
      "lib/rope.js": "export function tie() {}",
      "app/main.js": 'import "../lib/rope.js";',
    });
    const atLib = checkIn(join(root, "lib"), "ssh://git@git.example:2222/acme/rope");
    git(root, "clone", "lib", "twin");
    git(join(root, "twin"), "remote", "set-url", "origin", "https://git.example/acme/rope");
    checkIn(join(root, "app"), join(root, "elsewhere.git"));
    git(join(root, "app"), "submodule", "add", repository({ "a.js": "" }), "sub");
    const atApp = commit(join(root, "app"), {});
    write(root, { "app/new.js": "" });
    const fleet = folder();
    await (await open()).exportCsv({ out: join(fleet, "all"), repository: "harbour" });
    expect(
      query(fleet, "SELECT repository, commit, id FROM 'all/nodes.csv' WHERE path NOT LIKE '.%' ORDER BY ALL"),
    ).toEqual([
      `app ${atApp}-dirty main.js`,
      `app ${atApp}-dirty new.js`,
      `app ${atApp}-dirty sub/a.js`,
      `git.example/acme/rope ${atLib} rope.js`,
      `git.example/acme/rope ${atLib} rope.js#tie`,
      `git.example/acme/rope (twin) ${atLib} rope.js`,
      `git.example/acme/rope (twin) ${atLib} rope.js#tie`,
      "harbour notes.md",
    ]);
    expect(
      query(fleet, "SELECT repository, source, targetRepository, target FROM 'all/edges.csv' WHERE kind = 'imports'"),
    ).toEqual(["app main.js git.example/acme/rope rope.js"]);
    expect(query(fleet, DANGLING)).toEqual([]);
  },
);

testWithTool(
  "duckdb",
  "odd names stay text and still join, and ids that are masked alike keep their own keys",
  async () => {
    const fleet = folder();
    const tokens = ["A", "B"].map((letter) => `ghp_${`MadeUp${letter}12`.repeat(4)}`);
    const library = await project({
      "=1+1.js": 'import "./@a,b.js";',
      "@a,b.js": tokens.map((token) => `import "https://a:${token}@files.example/x.js";`).join("\n"),
    }).open();
    await library.exportCsv({ out: join(fleet, "odd") });
    const imports = query(
      fleet,
      `SELECT a.name, b.name FROM 'odd/edges.csv' e JOIN 'odd/nodes.csv' a ON a.id = e.source
    JOIN 'odd/nodes.csv' b ON b.id = e.target WHERE b.kind = 'file'`,
    );
    expect(imports).toEqual(["'=1+1.js '@a,b.js"]);
    expect(query(fleet, `SELECT count(DISTINCT id), count(*) FROM 'odd/nodes.csv' WHERE id LIKE '%***%'`)).toEqual([
      "1 2",
    ]);
    expect(query(fleet, DANGLING)).toEqual([]);
    expect(JSON.stringify(contentsOf(join(fleet, "odd")))).not.toContain("MadeUp");
  },
);

testWithTool(
  "duckdb",
  "a package that a sibling publishes has the same users as in an export of their own",
  async () => {
    const systems = Object.entries(PAIRS).filter(([system]) => system !== "gradle");
    const merged = (filesOf) =>
      Object.fromEntries(sideBySide(Object.fromEntries(systems.map(([system, pair]) => [system, filesOf(pair)]))));
    const [lib, app] = [merged((pair) => pair.lib), merged((pair) => pair.app(pair.versions[1]))];
    const [both, fleet] = [project(Object.fromEntries(sideBySide({ lib, app }))), folder()];
    for (const name of ["lib", "app"]) checkIn(join(both.root, name));
    await (await both.open()).exportCsv({ out: join(fleet, "both") });
    await (await project(app).open()).exportCsv({ out: join(fleet, "alone") });
    const rowsOf = (name, kind) =>
      query(fleet, `SELECT target, version, path, line FROM '${name}/edges.csv' WHERE kind = '${kind}' ORDER BY ALL`);
    expect(rowsOf("both", "declares-package")).toEqual(rowsOf("alone", "declares-package"));
    expect(rowsOf("both", "uses-package")).toEqual(
      expect.arrayContaining(rowsOf("alone", "uses-package").filter((row) => !row.includes("pypi/tax"))),
    );
    expect(rowsOf("both", "uses-package")).toContain("package:pypi/acme-tax v2.0 python/cart.py 1");
    expect(
      query(
        fleet,
        "SELECT DISTINCT repository, targetRepository FROM 'both/edges.csv' WHERE repository != targetRepository",
      ),
    ).toEqual(["app lib"]);
    expect(query(fleet, DANGLING)).toEqual([]);
  },
);

test.each([
  ["npm/@scope/pkg", "npm/@scope/pkg"],
  ["App\\Models\\User", "App\\Models\\User"],
  ["operator%", "operator%"],
  ["=HYPERLINK(A1)", "'=HYPERLINK(A1)"],
  [" -2+3", "' -2+3"],
  ["'quoted", "''quoted"],
  ["1.10", "'1.10"],
  ["a;=1+1", "a%3B=1+1"],
  ['\t"a"\r\nb\\', "%09%22a%22%0D%0Ab%5C"],
  ["a\\\\b%22", "a%5C\\b%2522"],
])("%j is the cell %j", (text, cell) => expect(asCell(text)).toBe(cell));

test.each([
  ["https://user:pass@GitHub.com/acme/shop.git/", "github.com/acme/shop"],
  ["https://me@example.com:p@ss@git.example:8443/a/b/c?private_token=1", "git.example/a/b/c"],
  ["git@git.example:acme/shop.git", "git.example/acme/shop"],
  ["https://user:12/34@git.example/shop", undefined],
  ["https://user:pa#ss@git.example/shop", undefined],
  ["ext::ssh -i key host", undefined],
  ["ssh://localhost/home/me/shop", undefined],
  ["file://host/home/me/shop", undefined],
  ["/home/me/shop", undefined],
  ["../shop", undefined],
  ["C:/Users/me/shop", undefined],
])("the remote %s names %s", (url, name) => expect(repositoryNamedBy(url)).toBe(name));

test("tables in the repository do not change its next export, and an edit marks the commit", async () => {
  const { root, open } = project({ "a.js": "export function a() {}" });
  const [library, out] = [await open(), join(root, "tables")];
  const sources = async () => (await library.exportCsv({ out })).repositories;
  expect(await sources()).toEqual([{ repository: basename(root) }]);
  git(root, "init");
  expect(await sources()).toEqual([{ repository: basename(root) }]);
  git(root, "add", "a.js");
  git(root, "commit", "-m", "Start");
  const head = git(root, "rev-parse", "HEAD").toString().trim();
  expect(await sources()).toEqual([{ repository: basename(root), commit: head }]);
  expect(contentsOf(out)["nodes.csv"]).not.toContain(".csv");
  write(root, { "a.js": "" });
  expect(await sources()).toEqual([{ repository: basename(root), commit: `${head}-dirty` }]);
});

test("a part of a checkout has the checkout's paths", () => {
  const { root, text } = project({ "web/a.js": "" });
  const [head, out] = [checkIn(root, "https://git.example/shop"), folder()];
  text("-C", "web", "export", "--format", "csv", "--out", out);
  expect(contentsOf(out)["nodes.csv"]).toContain(
    `\n"git.example/shop","${head}","web/a.js","file","a.js","web/a.js",1,`,
  );
});

test("an export that fails leaves the folder as it was", async () => {
  const { root, open } = project({ "a.js": "export function a() {}" });
  const library = await open();
  const taken = folder({ "edges.csv": "from,to\n" });
  await expect(library.exportCsv({ out: taken })).rejects.toThrow(/edges.csv is not a table of an earlier export/);
  expect(contentsOf(taken)).toEqual({ "edges.csv": "from,to\n" });
  await expect(library.exportCsv({ out: join(taken, "edges.csv") })).rejects.toThrow(/^cannot write to /);

  const out = folder({ "notes.txt": "mine" });
  await library.exportCsv({ out });
  const before = contentsOf(out);
  expect(Object.keys(before).sort()).toEqual([...TABLES, "notes.txt"].sort());
  write(root, { "0.js": "" });
  const { signal } = new AbortController();
  let checksWithDrafts = 0;
  signal.throwIfAborted = () => {
    const hasDrafts = Object.keys(contentsOf(out)).some((name) => name.startsWith("."));
    if (hasDrafts && ++checksWithDrafts === 2) throw new Error("cancelled half way");
  };
  await expect(library.exportCsv({ out }, { signal })).rejects.toThrow("cancelled half way");
  expect(contentsOf(out)).toEqual(before);
});
