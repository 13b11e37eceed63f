/**
 * How far each class is from the enclosing ones, over structural edges in either direction.
 *
 * A full search to depth two would read the edges of every neighbour, and a type that is used everywhere has thousands.
 * So the second step is taken only towards the classes that are asked about.
 */
import { appendTo } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import { STRUCTURAL_EDGES, type StructuralEdgeKind } from "../../graph/edge-kinds.ts";
import type { Graph } from "../../graph/graph.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import type { Edge } from "../../graph/model.ts";
import { nodesOf } from "../../query/summary.ts";
import type { PathEdge } from "./result.ts";

export interface StructuralPath {
  readonly distance: 0 | 1 | 2;
  /** That of its weakest edge. */
  readonly weight: number;
  readonly path: readonly PathEdge[];
  /** From the start, without the end. */
  readonly via: readonly string[];
}

const STRUCTURE = {
  inherits: { type: "inheritance", weight: 1 },
  implements: { type: "interface", weight: 1 },
  field: { type: "field", weight: 0.6 },
  parameter: { type: "parameter", weight: 0.4 },
  returns: { type: "return", weight: 0.4 },
} as const satisfies Record<StructuralEdgeKind, unknown>;

/** Up to this many neighbours, it is cheaper to read what they use than what uses the goals. */
const FEW_NEIGHBOURS = 200;

/** The goals that are not reached in two steps have no entry. */
export function routesTo(
  graph: Graph,
  starts: readonly string[],
  goals: readonly string[],
): Map<string, StructuralPath> {
  const outOf = (id: string): readonly Edge[] => graph.edgesFrom(id, STRUCTURAL_EDGES);
  const into = (id: string): readonly Edge[] => graph.edgesTo(id, STRUCTURAL_EDGES);
  const routes = new Map<string, StructuralPath>(
    starts.map((id) => [id, { distance: 0, weight: 1, path: [], via: [] }]),
  );
  const missing = (): string[] => goals.filter((id) => !routes.has(id) && graph.node(id)?.kind !== "file");

  if (missing().length === 0) return routes;
  const neighbours = extend(graph, routes, [...starts.flatMap(outOf), ...starts.flatMap(into)], 1);
  const far = missing();
  if (far.length === 0 || neighbours.length === 0) return routes;
  const towards = neighbours.length <= FEW_NEIGHBOURS ? neighbours.flatMap(outOf) : far.flatMap(into);
  const isFar = new Set(far);
  const lastSteps = [...far.flatMap(outOf), ...towards.filter(({ to }) => isFar.has(to))];
  extend(graph, routes, lastSteps, 2);
  return routes;
}

export function pathEdgeOf({ kind, from, to }: Edge): PathEdge {
  return { from, to, type: structureOf(kind).type };
}

/** Adds the best route to each new class that one of these edges leads to, and returns those classes. */
function extend(graph: Graph, routes: Map<string, StructuralPath>, edges: readonly Edge[], distance: 1 | 2): string[] {
  const options = new Map<string, StructuralPath[]>();
  for (const edge of edges) {
    const [near, far] = routes.has(edge.from) ? [edge.from, edge.to] : [edge.to, edge.from];
    const before = routes.get(near);
    if (before?.distance !== distance - 1 || routes.has(far)) continue;
    const weight = Math.min(before.weight, structureOf(edge.kind).weight);
    appendTo(options, far, { distance, weight, path: [...before.path, pathEdgeOf(edge)], via: [...before.via, near] });
  }
  const namesOf = ({ via }: StructuralPath): string => [...nodesOf(graph, via).map(qualifiedNameOf), ...via].join("\0");
  for (const [id, rivals] of options) {
    const [best] = rivals.sort(
      (left, right) => right.weight - left.weight || compareText(namesOf(left), namesOf(right)),
    );
    if (best) routes.set(id, best);
  }
  return [...options.keys()];
}

function structureOf(kind: Edge["kind"]): (typeof STRUCTURE)[StructuralEdgeKind] {
  return STRUCTURE[kind as StructuralEdgeKind];
}
