/** What a file or symbol uses and what uses it, counting everything inside it and naming each other end at a like grain. */
import { groupBy } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import { SUPERTYPE_EDGES } from "../../graph/edge-kinds.ts";
import type { Graph } from "../../graph/graph.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import { type Edge, type GraphNode, isCallableKind, isTypeKind } from "../../graph/model.ts";
import { symbolNodesOf, unitOf } from "../../query/summary.ts";
import { codeOf, sitesOf, withConstructors } from "../navigate/calls.ts";

export type Direction = "in" | "out";

export interface Neighbour {
  readonly node: GraphNode;
  readonly edges: readonly Edge[];
  /** It is the function or field that holds an anonymous subtype, which has no node. */
  readonly isAnonymous?: boolean;
}

/** Nested subtypes first, then those with most edges. A file's neighbours are files, a type's are types, and any other symbol's are symbols. */
export function neighboursOf(graph: Graph, node: GraphNode, direction: Direction): Neighbour[] {
  const inside = new Set(codeOf(graph, node).map(({ id }) => id));
  const farEnd = (edge: Edge): string => (direction === "out" ? edge.to : edge.from);
  const edges = [...inside]
    .flatMap((id) => (direction === "out" ? graph.edgesFrom(id) : graph.edgesTo(id)))
    .filter((edge) => !inside.has(farEnd(edge)) || (direction === "in" && isSubtypeEdge(edge, node)));
  const anonymous = direction === "in" && isTypeKind(node.kind) ? anonymousSubtypesOf(graph, node) : [];
  const holders = new Set(anonymous.map((each) => each.node.id));
  const peerOf = (edge: Edge): string => {
    const end = graph.node(farEnd(edge));
    if (!end) return farEnd(edge);
    return node.kind === "file" ? end.path : isTypeKind(node.kind) ? unitOf(graph, end).id : end.id;
  };
  const named = [
    ...groupBy(
      edges.filter((edge) => !holders.has(peerOf(edge))),
      peerOf,
    ),
  ]
    .sort(([leftId, left], [rightId, right]) => right.length - left.length || compareText(leftId, rightId))
    .flatMap(([id, group]) => {
      const peer = graph.node(id);
      return peer ? { node: peer, edges: group } : [];
    });
  // A function that lies in no type is a neighbour by its own edges too.
  const own = groupBy(edges, peerOf);
  const unnamed = anonymous.map((each) => ({ ...each, edges: [...each.edges, ...(own.get(each.node.id) ?? [])] }));
  const isOutside = (each: Neighbour): number => Number(!inside.has(each.node.id));
  return [...named, ...unnamed].sort((left, right) => isOutside(left) - isOutside(right));
}

export function isSubtypeEdge({ kind, to }: Pick<Edge, "to"> & { readonly kind: string }, type: GraphNode): boolean {
  return to === type.id && SUPERTYPE_EDGES.some((each) => each === kind);
}

/** They are known by their methods, which override the type's and yet are members of no type. */
function anonymousSubtypesOf(graph: Graph, type: GraphNode): Neighbour[] {
  const overrides = graph.members(type.id).flatMap(({ id }) => graph.edgesTo(id, ["overrides"]));
  const methods = symbolNodesOf(
    graph,
    overrides.map(({ from }) => from),
  );
  const mentions = methods.length > 0 ? withConstructors(graph, type).flatMap(({ id }) => graph.edgesTo(id)) : [];
  const sites = groupBy(sitesOf(mentions), ({ path }) => path);
  return [...groupBy(methods, ({ parent }) => parent)].flatMap(([id, own]) => {
    const [holder] = symbolNodesOf(graph, [id]);
    if (!holder || isTypeKind(holder.kind) || holder.kind === "module") return [];
    const first = Math.min(...own.map(({ line }) => line));
    const site = sites.get(holder.path)?.findLast(({ line }) => holder.startLine <= line && line <= first);
    const kind = type.kind === "interface" ? "implements" : "inherits";
    const edge = { kind, from: id, to: type.id, evidence: [site ?? { path: holder.path, line: first }] } as const;
    return { node: holder, edges: [edge], isAnonymous: true };
  });
}

/** As `titleOf`, but it tells an anonymous subtype from its holder. */
export function neighbourTitleOf(graph: Graph, { node, isAnonymous }: Neighbour): string {
  return `${isAnonymous ? "anonymous in " : ""}${titleOf(graph, node)}`;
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
