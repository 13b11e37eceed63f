/** The members of a file or type that is too long to read whole, each by its first line. */
import type { Graph } from "../../graph/graph.ts";
import { type GraphNode, isCallableKind, type SymbolNode } from "../../graph/model.ts";
import { row, type Section } from "../../report/model.ts";
import { SOURCE_WEIGHT } from "../../report/source.ts";
import type { Session } from "../../session/operation.ts";
import { snippetAt } from "./quoted-uses.ts";

const TOKENS_PER_OUTLINE_ROW = 20;
/** A function this long is a container too, as the closures of JavaScript often are. */
const LONGEST_PLAIN_FUNCTION = 80;

/** As many levels as the budget is likely to hold. */
export async function outlineSection({ graph, quoter }: Session, node: GraphNode, budget: number): Promise<Section> {
  const entries = contentsOf(graph, node, 0);
  const sizeTo = (level: number): number => entries.filter((entry) => entry.level <= level).length;
  let deepest = 0;
  while (sizeTo(deepest) < entries.length && sizeTo(deepest + 1) * TOKENS_PER_OUTLINE_ROW <= budget) deepest++;
  const rows = [];
  for (const { symbol, level } of entries.filter((entry) => entry.level <= deepest)) {
    const { path, line, startLine, endLine } = symbol;
    const place = (path === node.path ? "" : `${path}:`) + (endLine > startLine ? `${startLine}-${endLine}` : line);
    const firstLine = (await snippetAt(quoter, symbol)).replace(/ ?\{$/, "");
    rows.push({ ...row(place, firstLine), depth: level });
  }
  const depth = rows.length < entries.length ? ", without inner members" : "";
  return { title: `Outline${depth} (show takes any of these names or ranges):`, rows, weight: SOURCE_WEIGHT };
}

function contentsOf(graph: Graph, node: GraphNode, level: number): { symbol: SymbolNode; level: number }[] {
  return graph.members(node.id).flatMap((symbol) => {
    const isLeaf = isCallableKind(symbol.kind) && symbol.endLine - symbol.line < LONGEST_PLAIN_FUNCTION;
    return [{ symbol, level }, ...(isLeaf ? [] : contentsOf(graph, symbol, level + 1))];
  });
}
