/** Indexes a small project, given as one string with a `//- path` line before each file. */
import { expect } from "vitest";
import { refresh } from "../../src/indexing/refresh.ts";
import { memorySnapshot } from "../../src/scan/memory-snapshot.ts";
import { IN_MEMORY, Store } from "../../src/store/store.ts";
import { StoredGraph } from "../../src/store/stored-graph.ts";
import { missedOnDemand } from "./needs.ts";

export async function emptyIndex() {
  const store = await Store.open(IN_MEMORY);
  await refresh(store, snapshotOf(new Map()));
  return store;
}

export function filesOf(fixture) {
  const [, ...parts] = fixture.split(/^\/\/- (.+)\n?/m);
  return new Map(parts.flatMap((path, index) => (index % 2 === 0 ? [[path.trim(), parts[index + 1]]] : [])));
}

export function snapshotOf(files) {
  return memorySnapshot(new Map([...files].map(([path, content]) => [path, Buffer.from(content)])));
}

/** With `hasFingerprints`, for features that are then run without a session to have them made. */
export async function chart(fixture, { hasFingerprints = false } = {}) {
  const snapshot = snapshotOf(typeof fixture === "string" ? filesOf(fixture) : fixture);
  const store = await emptyIndex();
  await refresh(store, snapshot, { fingerprints: hasFingerprints ? snapshot.entries.map(({ path }) => path) : [] });
  // So every rule of every language is also tested for what a partial index would miss.
  expect(await missedOnDemand(store)).toEqual([]);
  const graph = new StoredGraph(store.db);
  const paths = graph.files().map(({ path }) => path);
  const edges = (kind) => paths.flatMap((path) => graph.edgesIn(path, [kind]));
  const unboundReferences = (outcome) => (kind) =>
    paths
      .flatMap((path) => graph.unboundReferencesIn(path))
      .filter((end) => end.kind === kind && end.outcome === outcome)
      .map(({ from, name }) => `${from} -> ${name}`)
      .sort();

  return {
    graph,
    snapshot,
    store,
    edges: (kind) => [...new Set(edges(kind).map(({ from, to }) => `${from} -> ${to}`))].sort(),
    sites: (kind) =>
      edges(kind)
        .flatMap(({ to, evidence }) => evidence.map(({ path, line }) => `${path}:${line} -> ${to}`))
        .sort(),
    external: unboundReferences("external"),
    unresolved: unboundReferences("unresolved"),
    packages: () =>
      [
        ...new Set(
          paths.flatMap((path) =>
            graph.unboundReferencesIn(path).flatMap((end) => (end.package ? `${path} -> ${end.package}` : [])),
          ),
        ),
      ].sort(),
    symbols: () => paths.flatMap((path) => graph.symbolsIn(path).map(({ kind, id }) => `${kind} ${id}`)).sort(),
    diagnostics: () =>
      [...store.files.diagnostics("manifests"), ...store.files.diagnostics("source")]
        .map(({ path, line, message }) => `${path}:${line} ${message}`)
        .sort(),
    node: (id) => graph.node(id),
  };
}
