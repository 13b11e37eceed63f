/** Portolan checks its own layers. */
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openRepository } from "../src/index.ts";

/** The order of the table in the architecture page is the rule, so the page cannot go out of date. */
const LAYERS = [...readFileSync("docs/architecture.md", "utf8").matchAll(/^\| `(\w+)\/` \|/gm)].map(([, name]) => name);

const cacheFolder = mkdtempSync(join(tmpdir(), "portolan-self-"));
const repository = await openRepository("src", { cacheFolder });
const graph = await repository.export({ layer: "files" });
const { cycles } = await repository.cycles();
await repository.close();
rmSync(cacheFolder, { recursive: true });

const layerOf = (path) => path.split("/")[0];
const imports = () => graph.edges.filter(({ kind, from }) => kind === "imports" && from !== "index.ts");

test("every folder is a layer, and every import resolves", () => {
  const folders = graph.nodes.filter(({ path }) => path?.includes("/")).map(({ path }) => layerOf(path));
  expect([...new Set(folders)].sort()).toEqual(LAYERS.toSorted());
  expect(new Set(graph.unresolved.map(({ name }) => name))).toEqual(new Set(["../../package.json"]));
});

test("a folder imports only from those before it, so no two form a cycle", () => {
  const upward = imports().filter(({ from, to }) => LAYERS.indexOf(layerOf(to)) > LAYERS.indexOf(layerOf(from)));
  expect(upward.map(({ from, to }) => `${from} -> ${to}`)).toEqual([]);
});

test("the linker and the syntax layer know no language by name", () => {
  const named = imports().filter(({ from, to }) => /^(link|syntax)\//.test(from) && /^languages\/.*\//.test(to));
  expect(named).toEqual([]);
});

test("analysis reads nothing from the disk itself", () => {
  const readers = imports().filter(({ to }) => /^external:(node:)?(fs|child_process)/.test(to));
  const layers = new Set(readers.map(({ from }) => layerOf(from)));
  expect(layers).toContain("scan");
  expect(["graph", "languages", "link", "query", "retrieval"].filter((layer) => layers.has(layer))).toEqual([]);
});

test("files import each other in a cycle only where the subject is recursive: in facts, an extractor, a reader or the linker", () => {
  const isRecursive = ({ files }) =>
    new Set(files.map((path) => /^(link|syntax|languages\/\w+|builds\/(?:systems\/)?\w+)\//.exec(path)?.[1] ?? path))
      .size === 1;
  expect(cycles.filter((cycle) => !isRecursive(cycle)).map(({ files }) => files)).toEqual([]);
});
