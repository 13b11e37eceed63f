/** Maps CMake and Meson projects, in memory or in a real folder, and writes a map as lines that are easy to compare. */
import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readBuildMap } from "../../src/builds/map/build-map.ts";
import { refresh } from "../../src/indexing/refresh.ts";
import { scanWorkTree } from "../../src/scan/work-tree.ts";
import { IN_MEMORY, Store } from "../../src/store/store.ts";
import { StoredGraph } from "../../src/store/stored-graph.ts";
import { folder } from "../scan/folder.ts";
import { chart, filesOf } from "../support/chart.ts";

export async function literalMap(fixture) {
  const { graph, snapshot } = await chart(fixture);
  return readBuildMap(snapshot, graph);
}

export function checkout(fixture) {
  const root = folder(Object.fromEntries(filesOf(fixture)));
  const cacheFolder = join(folder(), "builds");
  const map = async (tools = {}) => {
    const snapshot = await scanWorkTree(root);
    const store = await Store.open(IN_MEMORY);
    await refresh(store, snapshot);
    const access = { configure: false, cacheFolder, timeLimitSeconds: 150, ...tools };
    return readBuildMap(snapshot, new StoredGraph(store.db), access);
  };
  return { root, cacheFolder, map };
}

/** Such as `executable app CMakeLists.txt:3 -> core + m`. */
export function outline({ nodes }) {
  const names = new Map(nodes.map(({ id, name }) => [id, name]));
  return nodes.map(({ kind, type = kind, name, evidence: [{ path, line }], dependsOn, packages = [] }) =>
    [
      `${type} ${name} ${path}:${line}`,
      ...dependsOn.map(({ to }) => `-> ${names.get(to)}`),
      ...packages.map((use) => `+ ${use.name}`),
    ].join(" "),
  );
}

export function problemsOf({ problems }) {
  return problems.map(({ category, path, line, message }) => `${category} ${path}:${line} ${message}`);
}

export function nodeNamed({ nodes }, name) {
  return nodes.find((node) => node.name === name);
}

/** Every entry below a folder, with the time of its last change. */
export function listing(root) {
  return readdirSync(root, { recursive: true }).map((path) => `${path} ${lstatSync(join(root, path)).mtimeMs}`);
}
