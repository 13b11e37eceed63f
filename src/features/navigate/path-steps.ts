/** The steps that a chain may take from a node, from those that say most to those that say least. */
import { FLOW_EDGES, MENTION_EDGES } from "../../graph/edge-kinds.ts";
import type { Graph } from "../../graph/graph.ts";
import { type EdgeKind, type Evidence, type GraphNode, isCallableKind } from "../../graph/model.ts";
import { withContents } from "../../query/summary.ts";
import { directCallees, directCallers } from "./calls.ts";

export interface Step {
  readonly from: string;
  readonly to: string;
  readonly kind: EdgeKind | "contains";
  readonly sites: readonly Evidence[];
  /** The id of the interface or overridden method that a call names, when it reaches `to` only by dispatch. */
  readonly through?: string;
  /** The framework that takes this step. */
  readonly via?: string;
}

export type Steps = (graph: Graph, id: string) => Step[];

/** Where a chain may start or end: a type or file stands for all that it contains. */
export function endsOf(graph: Graph, nodes: readonly GraphNode[]): string[] {
  return nodes.flatMap((node) => (isCallableKind(node.kind) ? [node] : withContents(graph, node))).map(({ id }) => id);
}

export function imports(graph: Graph, id: string): Step[] {
  return edgeSteps(graph, id, ["imports"]);
}

export function calls(graph: Graph, from: string): Step[] {
  return directCallees(graph, [from]).map(({ id, sites, through, wiring, via }) => ({
    from,
    to: id,
    kind: wiring ?? "calls",
    sites,
    through,
    via,
  }));
}

export function certainCalls(graph: Graph, id: string): Step[] {
  return edgeSteps(graph, id, FLOW_EDGES);
}

/** A function also leads to the functions nested in it, which it may hand out to be called. */
export function uses(graph: Graph, from: string): Step[] {
  const nested = isCallableKind(graph.node(from)?.kind ?? "") ? graph.members(from) : [];
  return [
    ...calls(graph, from),
    ...edgeSteps(graph, from, MENTION_EDGES),
    ...nested.map(({ id, path, line }): Step => ({ from, to: id, kind: "contains", sites: [{ path, line }] })),
  ];
}

/** The nodes from which `uses` leads to this one. */
export function usersOf(graph: Graph, id: string): string[] {
  const node = graph.node(id);
  const owner = node && node.kind !== "file" ? graph.node(node.parent) : undefined;
  return [
    ...directCallers(graph, id).map((caller) => caller.id),
    ...graph.edgesTo(id, MENTION_EDGES).map(({ from }) => from),
    ...(owner && isCallableKind(owner.kind) ? [owner.id] : []),
  ];
}

function edgeSteps(graph: Graph, id: string, kinds: readonly EdgeKind[]): Step[] {
  return graph
    .edgesFrom(id, kinds)
    .map(({ from, to, kind, evidence, via }) => ({ from, to, kind, sites: evidence, via }));
}
