/** Source as sections: numbered lines, or an outline of what is too long to read whole. */

import type { RepoPath } from "../../base/paths.ts";
import type { Graph } from "../../graph/graph.ts";
import type { GraphNode, LineRange, SymbolNode } from "../../graph/model.ts";
import { isCallableKind } from "../../graph/model.ts";
import type { Section } from "../../report/layout.ts";
import type { Session } from "../../session/operation.ts";
import { clipped, snippetAt } from "../rows.ts";

const LONGEST_LINE = 1000;
const TOKENS_PER_OUTLINE_ROW = 20;
const SOURCE_WEIGHT = 4;
/** A function this long is a container too, as the closures of JavaScript often are. */
const LONGEST_PLAIN_FUNCTION = 80;

export async function sourceSection({ quoter }: Session, path: RepoPath, range: LineRange): Promise<Section> {
  return numbered(path, range.startLine, (await quoter.lines(path)).slice(range.startLine - 1, range.endLine));
}

export function numbered(path: string, startLine: number, lines: readonly string[]): Section {
  return {
    rows: lines.map((line, index) => `${startLine + index}\t${clipped(line, LONGEST_LINE)}`),
    weight: SOURCE_WEIGHT,
    rest: (shown) => `show ${path}:${startLine + shown}-${startLine + lines.length - 1}`,
  };
}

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
    rows.push(`${"  ".repeat(level)}${place} ${(await snippetAt(quoter, path, line)).replace(/ ?\{$/, "")}`);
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
