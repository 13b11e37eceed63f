/** How answers name a node, and how they own up to what they may be missing. */
import { unique } from "../base/collections.ts";
import type { Graph } from "../graph/graph.ts";
import {
  type Evidence,
  type GraphNode,
  isTypeKind,
  type SymbolKind,
  type SymbolNode,
  type UnboundReference,
} from "../graph/model.ts";
import { compareEvidence } from "../graph/order.ts";
import { walk } from "../graph/walks.ts";

export interface NodeSummary {
  readonly id: string;
  readonly kind: "file" | SymbolKind;
  readonly name: string;
  readonly path: string;
  readonly line: number;
}

/** Calls or imports that no rule could bind, any of which may belong in the answer. */
export interface Unresolved {
  readonly count: number;
  readonly names: readonly string[];
  /** Present when `possible` was asked for. */
  readonly sites?: readonly (Evidence & { readonly from: string; readonly name: string })[];
  /** The files that may affect the answer because they are not valid UTF-8, each with its first such line. */
  readonly damagedFiles?: readonly Evidence[];
}

export interface Doubts {
  /** List the unresolved sites, rather than only count them. */
  readonly possible?: boolean;
}

/** For a walk that may be long. */
export interface Stoppable {
  readonly signal?: AbortSignal;
}

export function summarise({ id, kind, name, path, line }: GraphNode): NodeSummary {
  return { id, kind, name, path, line };
}

export function nodesOf(graph: Graph, ids: readonly string[]): GraphNode[] {
  return ids.flatMap((id) => graph.node(id) ?? []);
}

/** Leaves out files, and ids that the graph does not have. */
export function symbolNodesOf(graph: Graph, ids: readonly string[]): SymbolNode[] {
  return nodesOf(graph, ids).filter((node) => node.kind !== "file");
}

export function tallyUnresolved(
  ends: readonly UnboundReference[],
  { possible }: Doubts,
  damagedFiles?: readonly Evidence[],
): Unresolved {
  const sites = ends
    .filter(({ outcome }) => outcome === "unresolved")
    .flatMap(({ from, name, evidence }) => evidence.map((site) => ({ ...site, from, name })))
    .sort(compareEvidence);
  return {
    count: sites.length,
    names: unique(sites.map(({ name }) => name)).sort(),
    sites: possible ? sites : undefined,
    damagedFiles,
  };
}

export function unresolvedCallsTo(graph: Graph, nodes: readonly GraphNode[]): UnboundReference[] {
  const names = nodes.flatMap((node) => {
    if (node.kind === "constructor") return graph.node(node.parent)?.name ?? [];
    return node.kind === "file" ? [] : node.name;
  });
  return unique(names).flatMap((name) => graph.unresolvedCallsNamed(name));
}

/** The innermost symbol around a line of an indexed file, or else the file. */
export function enclosingNode(graph: Graph, { path, line }: Evidence): GraphNode {
  const node = graph.symbolsIn(path).findLast(({ startLine, endLine }) => startLine <= line && line <= endLine);
  return node ?? (graph.file(path) as GraphNode);
}

/** In a test file, or in a test that lies beside the code that it tests. */
export function isInTest(graph: Graph, node: GraphNode): boolean {
  if (node.kind === "file") return node.role === "test";
  const parent = graph.node(node.parent);
  return (
    node.isTest || graph.file(node.path)?.role === "test" || (parent?.path === node.path && isInTest(graph, parent))
  );
}

/** A node and all that it contains, however deeply. */
export function withContents(graph: Graph, node: GraphNode): GraphNode[] {
  if (node.kind === "file") return [node, ...graph.symbolsIn(node.path)];
  const inside = walk(
    [node.id],
    (id) => graph.members(id),
    ({ id }) => id,
  );
  return [node, ...[...inside].map(({ step }) => step)];
}

/** The nearest type around a node; where there is none, its outermost symbol. */
export function unitOf(graph: Graph, node: GraphNode): GraphNode {
  let unit = node;
  while (unit.kind !== "file" && !isTypeKind(unit.kind)) {
    const parent = graph.node(unit.parent);
    if (!parent || parent.kind === "file" || parent.kind === "module") break;
    unit = parent;
  }
  return unit;
}
