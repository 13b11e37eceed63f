import { compareText } from "../../base/order.ts";
import type { Graph } from "../../graph/graph.ts";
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
  const groups = stronglyConnected(graph.importGraph()).filter((group) => group.length > 1);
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
