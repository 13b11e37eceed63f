/**
 * Groups of files that import each other more than they import the rest, by the Louvain method.
 *
 * Invariant: the groups depend on the graph alone, never on the order that it is given in.
 */
import { UndirectedGraph } from "graphology";
import louvainModule from "graphology-communities-louvain";
import { groupBy } from "../base/collections.ts";
import { compareText } from "../base/order.ts";

/** The package is CommonJS, but its types describe a default export. */
const louvain = louvainModule as unknown as typeof louvainModule.default;

/**
 * Every path is in one group, alone if it has no edge. Edges have no direction or weight, and those to other paths are
 * ignored. Each group is sorted, and the groups come as `compareGroups` has them.
 */
export function communitiesOf<Path extends string>(
  paths: Iterable<Path>,
  imports: ReadonlyMap<Path, readonly Path[]>,
): Path[][] {
  const sorted = [...new Set(paths)].sort(compareText);
  // The library keeps its nodes as keys of plain objects, where a file called `constructor` would break it.
  const keys = new Map(sorted.map((path, index) => [path, `n${index}`]));
  const graph = new UndirectedGraph({ allowSelfLoops: false });
  for (const key of keys.values()) graph.addNode(key);
  for (const [path, from] of keys) {
    for (const target of (imports.get(path) ?? []).toSorted(compareText)) {
      const to = keys.get(target);
      if (to !== undefined && to !== from) graph.mergeEdge(from, to);
    }
  }
  const communities = louvain(graph, { randomWalk: false });
  return [...groupBy(sorted, (path) => communities[keys.get(path) ?? ""]).values()].sort(compareGroups);
}

/** For sorted groups: the largest first, and then by first path. */
export function compareGroups(left: readonly string[], right: readonly string[]): number {
  return right.length - left.length || compareText(left[0] ?? "", right[0] ?? "");
}
