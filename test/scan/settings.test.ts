import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PortolanError } from "../../src/base/errors.ts";
import { scanWorkTree } from "../../src/scan/work-tree.ts";
import { project } from "../support/portolan.ts";
import { folder, git, read, repository, scan, write } from "./folder.ts";

const FILES = ["app/[id]/page.ts", "docs/a.md", "package.json", "src/.hidden.ts", "src/a.ts", "src/docs/b.ts"];

function scanWith(settings) {
  return scanWorkTree(folder({ ...Object.fromEntries(FILES.map((path) => [path, "{}"])), "portolan.json": settings }));
}

async function indexed(settings) {
  const { entries } = await scanWith(settings);
  return entries.filter(({ path, skipped }) => !skipped && path !== "portolan.json").map(({ path }) => path);
}

test.each([
  ["docs", ["docs/a.md", "src/docs/b.ts"]],
  ["docs/", ["docs/a.md", "src/docs/b.ts"]],
  ["/docs", ["docs/a.md"]],
  ["./docs/**", ["docs/a.md"]],
  ["src/*.ts", ["src/.hidden.ts", "src/a.ts"]],
  ["*.{md,json}", ["docs/a.md", "package.json"]],
  ["src\\docs", ["src/docs/b.ts"]],
  ["app/[id]", ["app/[id]/page.ts"]],
  [".", FILES],
])("the glob %s matches %j", async (glob, matched) => {
  expect(await indexed(JSON.stringify({ include: [glob] }))).toEqual(matched);
  expect(await indexed(JSON.stringify({ exclude: [glob] }))).toEqual(FILES.filter((path) => !matched.includes(path)));
});

test("exclude wins over include, in a file as editors save it", async () => {
  const text = '\uFEFF{\r\n  // product only\r\n  "include": ["src"],\r\n  "exclude": ["docs", ".*",],\r\n}\r\n';
  expect(await indexed(text)).toEqual(["src/a.ts"]);
  expect(await indexed(Buffer.from(text, "utf16le"))).toEqual(["src/a.ts"]);
});

test.each(["", "{}", '{ "include": [], "exclude": [] }'])("%j leaves nothing out", async (settings) => {
  expect(await indexed(settings)).toEqual(FILES);
});

test("manifests above the included files stay readable, unless excluded", async () => {
  expect(read(await scanWith('{ "include": ["src"] }'), "package.json")).toBe("{}");
  expect(read(await scanWith('{ "include": ["src"] }'), "docs/a.md")).toEqual({ skipped: "no such file" });
  expect(read(await scanWith('{ "exclude": ["*.json"] }'), "package.json")).toEqual({ skipped: "no such file" });
});

test.each([
  ['{\n"include": ["a"]\n"exclude": []}', ":3: not valid JSON (comma expected)"],
  ['{\n"exlude": []}', ':2: unknown key "exlude"; the keys are "include" and "exclude"'],
  ['{"__proto__": []}', ':1: unknown key "__proto__"; the keys are "include" and "exclude"'],
  ['{"exclude": [],\n"exclude": []}', ':2: "exclude" is given twice'],
  ['["src"]', ':1: expected an object, such as { "exclude": ["docs"] }'],
  ['{"include": "src"}', ':1: "include" must be a list of globs, such as ["src/**"]'],
  ['{"include": [\n\n1]}', ":3: a glob must be a string that is not empty"],
  ['{"include": ["!docs"]}', ':1: a glob cannot start with "!"; use "exclude" to leave files out'],
  ['{"include": ["../other"]}', ":1: a glob must stay inside the repository"],
  [`{"include": ["${"a".repeat(1001)}"]}`, ":1: a glob can have at most 1000 characters, and 5 stars in one name"],
  ['{"include": ["*a*a*a*a*a*b"]}', ":1: a glob can have at most 1000 characters, and 5 stars in one name"],
  [`{"include": ${"[".repeat(10_000)}`, ":1: it is nested over 100 deep"],
  ['{"include": ["scr"]}', ': "include" matches no file'],
  [{ link: "package.json" }, ": symbolic link"],
])("bad settings name the line and the cause (%#)", async (settings, message) => {
  await expect(scanWith(settings)).rejects.toEqual(new PortolanError(`portolan.json${message}`));
});

describe("exclude holds", () => {
  const excluding = (...globs) => JSON.stringify({ exclude: globs });
  const SERVICE = { "svc/a.py": "", "svc/prod.yml": "", "svc/deploy/keys.yml": "", "svc/deploy/app.yml": "" };

  test.each([
    ["a repository", repository],
    ["a plain folder", folder],
  ])("in any subfolder of %s", async (_, make) => {
    const root = make({ ...SERVICE, "portolan.json": excluding("prod.yml", "/svc/deploy/keys.yml", "/a.py") });
    expect(await scan(join(root, "svc"))).toEqual(["a.py", "deploy/app.yml"]);
    expect(await scan(join(root, "svc/deploy"))).toEqual(["app.yml"]);
  });

  test("from a subfolder's settings, within that folder alone", async () => {
    const settings = '{ "include": ["deploy"], "exclude": ["/prod.yml", "keys.yml"] }';
    const root = repository({ ...SERVICE, "keys.yml": "", "svc/portolan.json": settings, "x/portolan.json": "[1]" });
    expect(await scan(root)).toEqual([
      "keys.yml",
      "svc/a.py",
      "svc/deploy/app.yml",
      "svc/portolan.json",
      "x/portolan.json",
    ]);
  });

  test("in a submodule, but not in another repository that merely lies inside", async () => {
    const root = repository({ "portolan.json": excluding("prod.yml") });
    const other = repository({ "a.py": "", "prod.yml": "" });
    git(root, "submodule", "add", other, "sub");
    git(root, "clone", other, "clone");
    expect(await scan(join(root, "sub"))).toEqual(["a.py"]);
    expect(await scan(join(root, "clone"))).toEqual(["a.py", "prod.yml"]);
  });

  test("so a root that is excluded, or whose exclusions cannot be read, is refused", async () => {
    const root = repository({ ...SERVICE, "portolan.json": excluding("deploy") });
    await expect(scan(join(root, "svc/deploy"))).rejects.toThrow(
      '../../portolan.json: "exclude" leaves out all of svc/deploy',
    );
    write(root, { "svc/portolan.json": '{ "exclude": ["prod.yml" }' });
    await expect(scan(root)).rejects.toThrow("svc/portolan.json:1: not valid JSON");
  });

  test("for unsaved text", async () => {
    const opened = await project({ "portolan.json": excluding("private.py"), "private.py": "x = 1\n" }).open();
    await expect(opened.complete({ file: "private.py", line: 1, text: "x = 2\n" })).rejects.toThrow(
      "private.py is excluded by portolan.json",
    );
  });
});

test("a glob that excludes nothing gets a warning, unless git has already left its files out", () => {
  const { run, json } = project({
    "portolan.json": '{ "exclude": [\n"Prod.yml",\n"out/**", "*.md"] }',
    ".gitignore": "out",
    "out/a.js": "",
    "a.md": "",
    "prod.yml": "",
  });
  const message = '"Prod.yml" in "exclude" matches no file';
  expect(run("index").stderr).toBe(`warning: portolan.json:2: ${message}\n`);
  expect(json("status").warnings).toEqual([{ path: "portolan.json", line: 2, message }]);
});
