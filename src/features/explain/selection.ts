/** The code that a target stands for, and the classes that enclose it. */
import { groupBy, unique } from "../../base/collections.ts";
import { PortolanError } from "../../base/errors.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { Graph } from "../../graph/graph.ts";
import { type GraphNode, isTypeKind, type LineRange, type SymbolNode } from "../../graph/model.ts";
import type { Quoter } from "../../packing/quote.ts";
import { codeBehind } from "../../query/routes.ts";
import { withContents } from "../../query/summary.ts";
import type { QuotedCode } from "./result.ts";

export interface Reader {
  readonly graph: Graph;
  readonly quoter: Quoter;
}

export interface Span extends LineRange {
  readonly path: RepoPath;
}

export interface SelectedCode {
  readonly nodes: readonly GraphNode[];
  readonly spans: readonly Span[];
  readonly parts: readonly QuotedCode[];
  /** The target gave lines, and not whole nodes. */
  readonly isRange: boolean;
}

/** Exactly these lines of the nodes' file when there are any, and otherwise the whole of each node. A route stands for its handler. */
export async function select(
  reader: Reader,
  nodes: readonly [GraphNode, ...GraphNode[]],
  lines?: LineRange,
): Promise<SelectedCode> {
  const [code, ...others] = codeBehind(reader.graph, nodes);
  if (code && code !== nodes[0]) return select(reader, [code, ...others]);
  const [first] = nodes;
  const around = first.kind !== "file" && nodes.length > 1 ? first.parent : first.id;
  const parts = lines
    ? [{ node: around, file: first.path, ...(await reader.quoter.quote(first.path, lines)) }]
    : await quoteWhole(reader, nodes);
  if (parts.every(({ text }) => text.trim() === "")) {
    throw new PortolanError(`there is nothing to explain in ${lines ? "these lines of " : ""}${first.path}`);
  }
  return { nodes, spans: parts.map(spanOfCode), parts, isRange: lines !== undefined };
}

/** With the members that are declared outside their type. Pieces that only blank lines part are joined. */
export async function quoteWhole({ graph, quoter }: Reader, nodes: readonly GraphNode[]): Promise<QuotedCode[]> {
  const pieces = nodes.flatMap((owner) =>
    (owner.kind === "file" ? [owner] : withContents(graph, owner)).map((node) => ({ ...spanOf(node), node: owner.id })),
  );
  const parts: QuotedCode[] = [];
  for (const [file, inFile] of groupBy(pieces, ({ path }) => path)) {
    const lines = await quoter.lines(file);
    const joined: { node: string; startLine: number; endLine: number }[] = [];
    for (const { node, startLine, endLine } of inFile.sort((left, right) => left.startLine - right.startLine)) {
      const last = joined.at(-1);
      const adjoins = last && lines.slice(last.endLine, startLine - 1).every((line) => line.trim() === "");
      if (adjoins) last.endLine = Math.max(last.endLine, endLine);
      else joined.push({ node, startLine, endLine });
    }
    for (const { node, ...range } of joined) parts.push({ node, file, ...(await quoter.quote(file, range)) });
  }
  return parts;
}

/** The nearest class around a node, a class being its own. Where there is none, the file. */
export function declaringNodeOf(graph: Graph, node: GraphNode): GraphNode {
  let at = node;
  while (at.kind !== "file" && !isTypeKind(at.kind)) {
    const parent = graph.node(at.parent);
    if (!parent) break;
    // A module with methods, as in Ruby, is mixed into classes and has structural edges as they do.
    if (at.kind === "method" && parent.kind === "module") return parent;
    at = parent;
  }
  return at;
}

export function declaringNodesOf(graph: Graph, nodes: readonly GraphNode[]): string[] {
  return unique(nodes.map((node) => declaringNodeOf(graph, node).id));
}

export function spanOf(node: GraphNode): Span {
  return node.kind === "file"
    ? { path: node.path, startLine: 1, endLine: node.lineCount }
    : { path: node.path, startLine: node.startLine, endLine: node.endLine };
}

export function spanOfCode({ file, startLine, endLine }: QuotedCode): Span {
  return { path: file, startLine, endLine };
}

/** A range that starts at a function's first line of code shows it well enough, even without its comment. */
export function isSelected({ spans }: SelectedCode, { path, line, endLine }: SymbolNode): boolean {
  return holdsLine(spans, { path, line }) && holdsLine(spans, { path, line: endLine });
}

export function holdsLine(spans: readonly Span[], { path, line }: { path: string; line: number }): boolean {
  return spans.some((span) => span.path === path && span.startLine <= line && line <= span.endLine);
}
