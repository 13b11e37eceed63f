/** The whole graph as plain data, with what lies outside the repository as nodes without a path. */
import { appendTo } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import { edgeKindsWhere } from "../../graph/edge-kinds.ts";
import type { Graph } from "../../graph/graph.ts";
import type {
  EdgeKind,
  Evidence,
  FileRole,
  GraphNode,
  SymbolKind,
  SymbolNode,
  UnboundReference,
} from "../../graph/model.ts";
import { withContents } from "../../query/summary.ts";
import { sitesOf } from "./calls.ts";

export interface ExportedGraph {
  readonly nodes: readonly ExportedNode[];
  readonly edges: readonly ExportedEdge[];
  /** Imports, calls and supertypes whose target could not be found. */
  readonly unresolved: readonly Pick<UnboundReference, "kind" | "from" | "name" | "evidence">[];
}

export interface ExportedNode {
  readonly id: string;
  /** A `package` is a third party's; `external` is anything else outside the repository. Neither has a path. */
  readonly kind: "file" | SymbolKind | "package" | "external";
  readonly name: string;
  readonly path?: string;
  readonly line?: number;
  readonly startLine?: number;
  readonly endLine?: number;
  readonly role?: FileRole;
  readonly language?: string;
}

export interface ExportedEdge {
  readonly kind: EdgeKind | "contains" | "uses-package";
  readonly from: string;
  readonly to: string;
  readonly evidence: readonly Evidence[];
  /** The framework whose wiring made it. */
  readonly via?: string;
}

/** The symbol layer keeps the files too, since they contain symbols and their top-level code makes calls. */
export type Layer = "files" | "symbols";

export function exportGraph(graph: Graph, layer?: Layer, signal?: AbortSignal): ExportedGraph {
  const kinds = edgeKindsOf(layer);
  const files = graph.files();
  const inside =
    layer === "files"
      ? files
      : [...files.flatMap((file) => withContents(graph, file)), ...graph.routes().map(({ node }) => node)];
  const outside = new Map<string, ExportedNode>();
  const unresolved: ExportedGraph["unresolved"][number][] = [];
  const bySource = new Map<string, ExportedEdge[]>();
  const add = ({ kind, from, to, evidence, via }: ExportedEdge): void =>
    appendTo(bySource, from, via ? { kind, from, to, evidence, via } : { kind, from, to, evidence });

  for (const node of inside) if (node.kind !== "file") add(edgeToMember(node));
  for (const { path } of files) {
    signal?.throwIfAborted();
    graph.edgesIn(path, kinds).forEach(add);
    for (const reference of graph.unboundReferencesIn(path)) {
      const { kind, outcome, from, name, evidence } = reference;
      if (!kinds.includes(kind)) continue;
      if (outcome === "unresolved") {
        unresolved.push({ kind, from, name, evidence });
        continue;
      }
      const { node, edge } = leadingOutside(reference);
      outside.set(node.id, node);
      add(edge);
    }
  }
  const edges = inKeyOrder(bySource).flatMap(oneForEachTarget);
  return { nodes: [...inside.map(describe), ...inKeyOrder(outside)], edges, unresolved };
}

export function edgeKindsOf(layer: Layer | undefined): readonly EdgeKind[] {
  return edgeKindsWhere(({ use }) => !layer || (use === "import") === (layer === "files"));
}

export function edgeToMember({ parent, id, path, line }: SymbolNode): ExportedEdge {
  return { kind: "contains", from: parent, to: id, evidence: [{ path, line }] };
}

/** The node that stands for what an external reference names, and the edge to it. */
export function leadingOutside(reference: UnboundReference): { node: ExportedNode; edge: ExportedEdge } {
  const { kind, from, name, package: owner, evidence } = reference;
  const node: ExportedNode = owner ? packageNode(owner) : { id: `external:${name}`, kind: "external", name };
  return { node, edge: { kind: owner ? "uses-package" : kind, from, to: node.id, evidence } };
}

/** `name` is such as `npm/react`. */
export function packageNode(name: string): ExportedNode {
  return { id: `package:${name}`, kind: "package", name };
}

/** Takes edges from one node. Several files may prove one, and several imports may use one package. */
function oneForEachTarget(edges: ExportedEdge[]): ExportedEdge[] {
  const merged: ExportedEdge[] = [];
  for (const edge of edges.sort(
    (left, right) => compareText(left.kind, right.kind) || compareText(left.to, right.to),
  )) {
    const last = merged.at(-1);
    if (last?.kind !== edge.kind || last.to !== edge.to) merged.push(edge);
    else merged[merged.length - 1] = { ...edge, evidence: sitesOf([last, edge]) };
  }
  return merged;
}

export function describe(node: GraphNode): ExportedNode {
  const { id, kind, name, path, line } = node;
  return node.kind === "file"
    ? { id, kind, name, path, line, role: node.role, language: node.language }
    : { id, kind, name, path, line, startLine: node.startLine, endLine: node.endLine };
}

function inKeyOrder<T>(values: ReadonlyMap<string, T>): T[] {
  return [...values].sort(([left], [right]) => compareText(left, right)).map(([, value]) => value);
}
