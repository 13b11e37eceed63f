/** Ways to read the import graph, which is kept in groups so that it grows with importers plus files. */
import { appendTo, unique } from "../base/collections.ts";
import { compareText } from "../base/order.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Graph } from "./graph.ts";
import type { ImportGroup } from "./model.ts";

/** By path. */
export function importsOf(graph: Graph, path: RepoPath): RepoPath[] {
  return graph.edgesFrom(path, ["imports"]).map(({ to }) => to as RepoPath);
}

/** Each importer's imports, both sorted. This spells out every pair, so it is only for work that needs each of them. */
export function importsByFile(groups: readonly ImportGroup[]): Map<RepoPath, RepoPath[]> {
  const imports = new Map<RepoPath, RepoPath[]>();
  for (const { importers, files } of groups)
    for (const importer of importers) for (const file of files) appendTo(imports, importer, file);
  for (const files of imports.values()) files.sort(compareText);
  return new Map([...imports].sort(([left], [right]) => compareText(left, right)));
}

/** The imports between the files that pass a test. */
export function importsAmong(groups: readonly ImportGroup[], passes: (path: RepoPath) => boolean): ImportGroup[] {
  return groups
    .map(({ importers, files }) => ({ importers: importers.filter(passes), files: files.filter(passes) }))
    .filter(({ importers, files }) => importers.length > 0 && files.length > 0);
}

/** What the importers of each group are paired with what its files are, such as their languages. */
export function importedPairs<T>(groups: readonly ImportGroup[], classOf: (path: RepoPath) => T): [from: T, to: T][] {
  return groups.flatMap(({ importers, files }) => {
    const targets = unique(files.map(classOf));
    return unique(importers.map(classOf)).flatMap((from) => targets.map((to): [T, T] => [from, to]));
  });
}
