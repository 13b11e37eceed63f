/** Draws an exported graph for Graphviz or Mermaid. Names are always quoted data, never syntax. */
import { unique } from "../base/collections.ts";
import type { ExportedEdge, ExportedGraph } from "../features/navigate/export.ts";

interface Drawing {
  readonly labels: readonly string[];
  readonly arrows: readonly { readonly from: number; readonly to: number; readonly label: string }[];
}

export function asDot(graph: ExportedGraph): string {
  const { labels, arrows } = drawingOf(graph);
  const quoted = (text: string): string =>
    `"${text
      .replace(/["\\]/g, "\\$&")
      .replaceAll("&", "&amp;")
      .replace(/\p{Cc}/gu, " ")}"`;
  return [
    "digraph portolan {",
    "  rankdir=LR;",
    "  node [shape=box];",
    ...labels.map((label, index) => `  n${index} [label=${quoted(label)}];`),
    ...arrows.map(({ from, to, label }) => `  n${from} -> n${to}${label && ` [label=${quoted(label)}]`};`),
    "}",
  ].join("\n");
}

export function asMermaid(graph: ExportedGraph): string {
  const { labels, arrows } = drawingOf(graph);
  const quoted = (text: string): string =>
    `"${text.replace(/[^\p{L}\p{N} ./_(),-]/gu, (character) => `#${character.codePointAt(0)};`)}"`;
  return [
    "flowchart LR",
    ...labels.map((label, index) => `  n${index}[${quoted(label)}]`),
    ...arrows.map(({ from, to, label }) => `  n${from} -->${label && `|${label}|`} n${to}`),
  ].join("\n");
}

/** Leaves out containment, which ids already show, what lies outside the repository, and nodes with no edge. */
function drawingOf({ nodes, edges }: ExportedGraph): Drawing {
  const inside = new Set(nodes.filter(({ path }) => path !== undefined).map(({ id }) => id));
  const drawn = edges.filter(({ kind, to }) => kind !== "contains" && inside.has(to));
  const labels = unique(drawn.flatMap(({ from, to }) => [from, to])).sort();
  const indexes = new Map(labels.map((id, index) => [id, index]));
  const arrowOf = ({ from, to, kind }: ExportedEdge) => ({
    from: indexes.get(from) ?? 0,
    to: indexes.get(to) ?? 0,
    label: kind === "imports" ? "" : kind,
  });
  return { labels, arrows: drawn.map(arrowOf) };
}
