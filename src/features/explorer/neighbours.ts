/** What a file or symbol uses and what uses it, counting everything inside it and naming each other end at a like grain. */
import { groupBy } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import type { Graph } from "../../graph/graph.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import { type Edge, type GraphNode, isCallableKind, isTypeKind } from "../../graph/model.ts";
import { unitOf } from "../../query/summary.ts";
import { codeOf } from "../navigate/calls.ts";

export type Direction = "in" | "out";

export interface Neighbour {
  readonly node: GraphNode;
  readonly edges: readonly Edge[];
}

/** Those with most edges first. A file's neighbours are files, a type's are types, and any other symbol's are symbols. */
export function neighboursOf(graph: Graph, node: GraphNode, direction: Direction): Neighbour[] {
  const inside = new Set(codeOf(graph, node).map(({ id }) => id));
  const farEnd = (edge: Edge): string => (direction === "out" ? edge.to : edge.from);
  const edges = [...inside]
    .flatMap((id) => (direction === "out" ? graph.edgesFrom(id) : graph.edgesTo(id)))
    .filter((edge) => !inside.has(farEnd(edge)));
  const peerOf = (edge: Edge): string => {
    const end = graph.node(farEnd(edge));
    if (!end) return farEnd(edge);
    return node.kind === "file" ? end.path : isTypeKind(node.kind) ? unitOf(graph, end).id : end.id;
  };
  return [...groupBy(edges, peerOf)]
    .sort(([leftId, left], [rightId, right]) => right.length - left.length || compareText(leftId, rightId))
    .flatMap(([id, group]) => {
      const peer = graph.node(id);
      return peer ? { node: peer, edges: group } : [];
    });
}

/** With its owner, as in `Shop.order`, but without parameter types. */
export function titleOf(graph: Graph, node: GraphNode): string {
  const owner = node.kind === "file" ? undefined : graph.node(node.parent);
  const isOwned = owner && owner.kind !== "file" && owner.kind !== "module" && owner.name !== node.name;
  const isNested = node.kind === "function" && isCallableKind(owner?.kind ?? "");
  return isOwned && !isNested ? `${owner.name}.${node.name}` : node.name;
}

/** What tells overloads apart, such as `(String,int)`. */
export function tagOf(node: GraphNode): string {
  return node.kind === "file" ? "" : (/[([][^()[\]]*[)\]]$/.exec(qualifiedNameOf(node))?.[0] ?? "");
}
