/** What `callers` and `callees` find one step from a node, all in the shape of edges. */
import type { Graph } from "../../graph/graph.ts";
import type { GraphNode } from "../../graph/model.ts";
import type { Occurrences } from "../../query/occurrences.ts";
import { type PossibleUse, possibleUsesOf } from "../../query/possible-uses.ts";
import { directCallees, directCallers } from "../navigate/calls.ts";
import { linkKindOf } from "./atlas.ts";
import type { MapRequest } from "./model.ts";
import type { Use } from "./sketch.ts";

export interface Call extends Use {
  /** It may run this code only by dispatch. */
  readonly isDispatched: boolean;
}

export type EdgeFilter = (use: Pick<Use, "kind">) => boolean;

export function callsTo(graph: Graph, to: string): Call[] {
  return directCallers(graph, to).map(({ id, wiring, sites, through }) => ({
    kind: wiring ?? "calls",
    from: id,
    to,
    evidence: sites,
    isDispatched: through !== undefined,
  }));
}

/** The calls of all the parts count as those of `from`. */
export function callsFrom(graph: Graph, from: string, parts: readonly string[]): Call[] {
  return directCallees(graph, parts).map(({ id, wiring, sites, through }) => ({
    kind: wiring ?? "calls",
    from,
    to: id,
    evidence: sites,
    isDispatched: through !== undefined,
  }));
}

export function possibleUsesTo(
  occurrences: Occurrences,
  node: GraphNode,
  isWanted: (use: PossibleUse) => boolean,
): Use[] {
  if (node.kind === "file" || node.isTest) return [];
  return possibleUsesOf(occurrences, [node])
    .possible.filter(isWanted)
    .map(({ within, path, line }) => ({ kind: "possible", from: within.id, to: node.id, evidence: [{ path, line }] }));
}

/** Whether the Edges switch lets a use through. A possible use has no kind, so it always does. */
export function edgeFilterOf({ without = [] }: Pick<MapRequest, "without">): EdgeFilter {
  return ({ kind }) => kind === "possible" || !without.includes(linkKindOf(kind));
}
