import { expect, test } from "vitest";
import { PortolanError } from "../../src/graph/errors.ts";
import { scanWorkTree } from "../../src/scan/work-tree.ts";
import { folder, read } from "./folder.ts";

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
