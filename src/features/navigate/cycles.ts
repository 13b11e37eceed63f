import { appendTo } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { Graph } from "../../graph/graph.ts";
import type { ImportGroup } from "../../graph/model.ts";
import { shortestChain, stronglyConnected } from "../../graph/walks.ts";

export interface CyclesResult {
  /** Largest first. */
  readonly cycles: readonly ImportCycle[];
}

export interface ImportCycle {
  /** Each of these reaches all the others by imports. */
  readonly files: readonly string[];
  /** The shortest loop through the first file: `path` imports `imports` on `line`. */
  readonly example: readonly { readonly path: string; readonly line: number; readonly imports: string }[];
}

export function importCycles(graph: Graph): CyclesResult {
  const groups = stronglyConnected(successorsIn(graph.importGroups()))
    .map((group) => group.filter((node) => typeof node === "string"))
    .filter((group) => group.length > 1);
  const cycles = groups.map((group): ImportCycle => {
    const files = group.sort(compareText);
    const members = new Set<string>(files);
    const importsWithin = (id: string) => graph.edgesFrom(id, ["imports"]).filter(({ to }) => members.has(to));
    const loop =
      shortestChain(
        files.slice(0, 1),
        (id) => id === files[0],
        importsWithin,
        ({ to }) => to,
      ) ?? [];
    return {
      files,
      example: loop.map(({ from, to, evidence }) => ({ path: from, line: evidence[0]?.line ?? 1, imports: to })),
    };
  });
  cycles.sort(
    (left, right) => right.files.length - left.files.length || compareText(left.files.join(), right.files.join()),
  );
  return { cycles };
}

/** A group is a node between its importers and its files. */
function successorsIn(groups: readonly ImportGroup[]): Map<RepoPath | ImportGroup, (RepoPath | ImportGroup)[]> {
  const successors: ReturnType<typeof successorsIn> = new Map(groups.map((group) => [group, [...group.files]]));
  for (const group of groups) for (const path of group.importers) appendTo(successors, path, group);
  return successors;
}
