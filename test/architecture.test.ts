/** Portolan checks its own layers. */

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FRAMEWORKS } from "../src/frameworks/table.ts";
import { stronglyConnected } from "../src/graph/walks.ts";
import { openRepository } from "../src/index.ts";
import { LANGUAGES } from "../src/languages/table.ts";
import { parse } from "../src/syntax/parse/parser.ts";

/** The order of the table in the architecture page is the rule, so the page cannot go out of date. */
const LAYERS = [...readFileSync("docs/architecture.md", "utf8").matchAll(/^\| `(\w+)\/` \|/gm)].map(([, name]) => name);

const cacheFolder = mkdtempSync(join(tmpdir(), "portolan-self-"));
const repository = await openRepository("src", { cacheFolder });
const graph = await repository.export();
const { cycles } = await repository.cycles();
await repository.close();
rmSync(cacheFolder, { recursive: true });

const layerOf = (path) => path.split("/")[0];
const imports = () => graph.edges.filter(({ kind, from }) => kind === "imports" && from !== "index.ts");

test("every folder is a layer, and every import resolves", () => {
  const folders = graph.nodes.filter(({ path }) => path?.includes("/")).map(({ path }) => layerOf(path));
  expect([...new Set(folders)].sort()).toEqual(LAYERS.toSorted());
  const unresolved = graph.unresolved.filter(({ kind }) => kind === "imports");
  expect(new Set(unresolved.map(({ name }) => name))).toEqual(new Set(["../../package.json"]));
});

test("a folder imports only from those before it, so no two form a cycle", () => {
  const upward = imports().filter(({ from, to }) => LAYERS.indexOf(layerOf(to)) > LAYERS.indexOf(layerOf(from)));
  expect(upward.map(({ from, to }) => `${from} -> ${to}`)).toEqual([]);
});

test("only frameworks import from the folder of a language", () => {
  const named = imports().filter(
    ({ from, to }) => !/^(languages|frameworks)\//.test(from) && /^languages\/.*\//.test(to),
  );
  expect(named).toEqual([]);
});

test("the linker is reached through its facade alone", () => {
  const entries = imports().filter(({ from, to }) => layerOf(from) !== "link" && layerOf(to) === "link");
  expect(entries.filter(({ to }) => to !== "link/index.ts").map(({ from, to }) => `${from} -> ${to}`)).toEqual([]);
  expect(entries.map(({ from }) => layerOf(from))).toEqual(expect.arrayContaining(["features", "indexing"]));
});

test("analysis reads nothing from the disk itself", () => {
  const readers = imports().filter(({ to }) => /^external:(node:)?(fs|child_process)/.test(to));
  const layers = new Set(readers.map(({ from }) => layerOf(from)));
  expect(layers).toContain("scan");
  expect(
    ["graph", "languages", "frameworks", "link", "query", "retrieval"].filter((layer) => layers.has(layer)),
  ).toEqual([]);
});

test("files import each other in a cycle only where the subject is recursive: in facts, values, an extractor, a reader or the linker", () => {
  const isRecursive = ({ files }) =>
    new Set(
      files.map(
        (path) =>
          /^(link|syntax|frameworks\/wiring|languages\/\w+|builds\/(?:systems\/)?\w+)\//.exec(path)?.[1] ?? path,
      ),
    ).size === 1;
  expect(cycles.filter((cycle) => !isRecursive(cycle)).map(({ files }) => files)).toEqual([]);
});

test("a front end leaves the graph, the search index and the files to the features", () => {
  const isIndex = /#(Graph|Search|Quoter|Snapshot|Store)\b|#Session\.(graph|search|quoter|snapshot|store)$/;
  const uses = graph.edges.filter(({ to }) => isIndex.test(to));
  // What must not be found in a front end is found where it belongs, so a renamed type cannot empty the check.
  const usedByFeatures = uses.filter(({ from }) => layerOf(from) === "features").map(({ to }) => isIndex.exec(to)[0]);
  expect(new Set(usedByFeatures).size).toBe(10);
  const byFrontEnds = uses.filter(({ from }) => ["cli", "http", "lsp", "mcp"].includes(layerOf(from)));
  expect(byFrontEnds.map(({ from, to }) => `${from} -> ${to}`)).toEqual([]);
});

test("features form no cycle", () => {
  const featureOf = (path) => /^features\/(\w+)\//.exec(path)?.[1];
  const needs = new Map();
  for (const [from, to] of imports().map(({ from, to }) => [featureOf(from), featureOf(to)]))
    if (from && to) needs.set(from, [...(needs.get(from) ?? []), to]);
  expect(needs.get("ask")).toContain("generate");
  expect(stronglyConnected(needs).filter((group) => group.length > 1)).toEqual([]);
});

/** Where the strings and identifiers of the files that match `pattern` satisfy `names`. Comments do not count. */
async function namings(pattern, names) {
  const leavesOf = (node) =>
    /^string_fragment$|identifier/.test(node.type) ? [node] : node.children.flatMap(leavesOf);
  const paths = graph.nodes.filter(({ id, path }) => id === path && pattern.test(id) && id.endsWith(".ts"));
  expect(paths).not.toEqual([]);
  const found = [];
  for (const { path } of paths) {
    const { root } = await parse("typescript", readFileSync(join("src", path), "utf8"));
    found.push(
      ...leavesOf(root)
        .filter(names)
        .map(({ line, text }) => `${path}:${line} ${text}`),
    );
  }
  return found;
}

test("no two frameworks of one language have the same name", () => {
  const names = FRAMEWORKS.map(({ name, language }) => `${name} ${language.name}`);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

const LANGUAGE_NAMES = new Set(LANGUAGES.map(({ name }) => name));
const wordsOf = (text) => text.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
/** `isKotlin`, `JAVA_RULES` and `"java.lang.Object"` all mention one, and so does `TypeScriptHooks`. */
const mentions =
  (names) =>
  ({ text }) =>
    wordsOf(text).some((word, at, words) => names.has(word) || names.has(word + words[at + 1]));

test("outside the languages' folders, no string names a language", async () => {
  const isName = ({ type, text }) => type === "string_fragment" && LANGUAGE_NAMES.has(text);
  expect(await namings(/^languages\/go\/index/, isName)).not.toEqual([]);
  expect(await namings(/^(features|query|retrieval|syntax)\//, isName)).toEqual([]);
});

test("no string or identifier in the linker so much as mentions a language", async () => {
  const found = await namings(/^languages\/kotlin\/rules/, mentions(LANGUAGE_NAMES));
  expect(found.map((place) => place.split(" ")[1])).toEqual(expect.arrayContaining(["KOTLIN_RULES", "java.lang"]));
  expect(await namings(/^link\//, mentions(LANGUAGE_NAMES))).toEqual([]);
});

test("no string or identifier in the linker or a language mentions a framework", async () => {
  const names = new Set(
    FRAMEWORKS.map(({ name }) => name.replace("-", "")).filter((name) => !LANGUAGE_NAMES.has(name)),
  );
  // It is also a statement of PHP.
  names.delete("echo");
  expect(await namings(/^frameworks\/lombok\/members/, mentions(names))).not.toEqual([]);
  // The tables of import names list any package, for advisories.
  expect(await namings(/^(link|languages)\/(?!.*import-names)/, mentions(names))).toEqual([]);
});
