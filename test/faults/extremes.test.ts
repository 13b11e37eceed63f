/** Files past every limit are refused or cut off, with the reason, in bounded memory, and spare the other files. */
import { expect, test } from "vitest";
import { PROGRAMMING_LANGUAGES } from "../support/languages.ts";
import { extremeManifests } from "./extreme-manifests.ts";
import { deepSources, GRAMMARS, longSources, nest, times } from "./extremes.ts";
import { checkEveryQuestion, executableWithin, TIME_LIMIT } from "./measured.ts";
import { SOURCES } from "./samples.ts";

const SLOW = { timeout: TIME_LIMIT };
const DEPTH = 10_000;
const SHOP = "function pay() {}\nfunction order() { pay(); }\n";

test("minified files of 20 MB and of 3 MB are refused", SLOW, () => {
  const minified = (megabytes) => "function a(b){return b(1)};".repeat(megabytes * 40_000);
  const run = executableWithin(250, { "huge.js": minified(20), "large.js": minified(3), "shop.js": SHOP });
  expect(run("status").skipped).toEqual([
    { path: "huge.js", reason: expect.stringContaining("4 MB") },
    { path: "large.js", reason: "minified" },
  ]);
  expect(JSON.stringify(run("callers", "pay"))).toContain("shop.js#order");
});

test("a parse that would not end is cut off, and the files after it are read", SLOW, () => {
  const run = executableWithin(1000, {
    // They make the parser read to the end for each token, fill its memory, recover in place, and recurse.
    "a/Comments.java": "/* a ".repeat(40_000),
    "a/Less.java": "a < ".repeat(20_000),
    "a/Open.java": new Map(deepSources(GRAMMARS.java, DEPTH)).get("unclosed"),
    "a/labels.ts": `// albatross\n${"{ a : ".repeat(DEPTH)}`,
    "b/Shop.java": "class Shop { void pay() {} void order() { pay(); } }",
    "b/shop.ts": `${SHOP}${times(3000, (n) => `let a${n};`)}${"\n".repeat(3000)}`,
    "b/shop.py": `def pay(): pass\n${"# A comment that goes on for many lines.\n".repeat(DEPTH)}def order(): pay()\n`,
  });
  const cutOff = (path, limit) => ({ path, line: 1, message: expect.stringContaining(`the limit on ${limit}`) });
  expect(run("status").diagnostics).toEqual([
    cutOff("a/Comments.java", "steps"),
    cutOff("a/Less.java", "memory"),
    cutOff("a/Open.java", "steps"),
    cutOff("a/labels.ts", "memory"),
  ]);
  const calls = run("export").edges.filter(({ kind }) => kind === "calls");
  expect(calls.map(({ to }) => to)).toEqual(["b/Shop.java#Shop.pay()", "b/shop.py#pay", "b/shop.ts#pay"]);
  expect(run("context", "albatross").files[0].path).toBe("a/labels.ts");
});

test("manifests that are nested too deeply are named", SLOW, () => {
  const lists = nest(DEPTH, "[", "", "]");
  const run = executableWithin(400, {
    "package.json": `{ "name": "a", "workspaces": ${lists} }`,
    "pnpm-workspace.yaml": `packages: ${lists}`,
    "Cargo.toml": `[${times(DEPTH, () => "a", " . ")}]`,
  });
  expect(run("status").warnings).toEqual(
    ["Cargo.toml", "package.json", "pnpm-workspace.yaml"].map((path) => ({
      path,
      line: 1,
      message: "it is nested over 100 deep",
    })),
  );
});

test("every question is answered about manifests that are very deep, very long or grow as they are read", SLOW, () => {
  const sources = Object.fromEntries([...SOURCES.keys()].map((path) => [path, ""]));
  const editions = extremeManifests(DEPTH).map((manifests) => ({ files: { ...sources, ...manifests }, cursors: [] }));
  checkEveryQuestion(1000, editions);
});

test("every question is answered about 10,000 levels of nesting, and long rings of types", SLOW, () => {
  const files = {};
  const cursors = [];
  for (const [turn, { name, extensions }] of PROGRAMMING_LANGUAGES.entries()) {
    // All shapes in all languages would take minutes, so the languages take turns.
    const inTurn = (shapes, every) => shapes.filter((_, index) => (index + turn) % every === 0);
    const shapes = [...inTurn(deepSources(GRAMMARS[name], DEPTH), 7), ...inTurn(longSources(GRAMMARS[name], 320), 9)];
    for (const [shape, text] of shapes) files[`${name}/${shape}/main${extensions[0]}`] = text;
    const [shape, text] = shapes[0];
    cursors.push({ file: `${name}/${shape}/main${extensions[0]}`, line: Math.ceil(text.split("\n").length * 0.8) });
  }
  const [status] = checkEveryQuestion(1500, [{ files, cursors }]);
  expect(status.skipped).toEqual([]);
  expect(status.diagnostics.map(({ message }) => message)).toContain("code nested over 400 deep was left out");
});
