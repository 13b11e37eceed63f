/** The short constants that some code reads, which an agent would otherwise ask for next. */
import { type GraphNode, isCallableKind, type SymbolNode } from "../../graph/model.ts";
import { nodesOf } from "../../query/summary.ts";
import { place, row, type Section } from "../../report/model.ts";
import { clipped } from "../../report/source.ts";
import type { Session } from "../../session/operation.ts";

const MOST_CONSTANTS = 5;
const MOST_LINES = 12;
const LONGEST_TEXT = 200;
/** A value with no number or string in it, such as a logger, tells nothing. */
const HAS_LITERAL = /=.*(["'`]|\b\d)/;

/** Adds them to `shown`, and leaves out those that are in it. */
export async function constantSection(
  { graph, quoter }: Session,
  node: GraphNode,
  shown: Set<string>,
): Promise<Section> {
  const isConstant = (each: GraphNode): each is SymbolNode =>
    (each.kind === "variable" || each.kind === "field") &&
    each.endLine - each.line < MOST_LINES &&
    // A field may be declared by its first assignment, in a method.
    !graph
      .symbolsIn(each.path)
      .some(({ kind, startLine, endLine }) => isCallableKind(kind) && startLine <= each.line && each.line <= endLine);
  const ids = graph.edgesFrom(node.id, ["references"]).flatMap(({ to }) => (shown.has(to) ? [] : to));
  const rows = [];
  for (const constant of nodesOf(graph, ids).filter(isConstant)) {
    const lines = (await quoter.lines(constant.path)).slice(constant.line - 1, constant.endLine);
    const text = lines.join(" ").replace(/\s+/g, " ").trim();
    if (!HAS_LITERAL.test(text)) continue;
    shown.add(constant.id);
    if (rows.push(row(place(constant), clipped(text, LONGEST_TEXT))) === MOST_CONSTANTS) break;
  }
  return { title: "Reads:", rows, sharesPaths: true, weight: 0.5 };
}
