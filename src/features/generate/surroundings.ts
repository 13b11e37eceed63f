/** What a function's signature and place tie it to, whatever its body is. No walk is needed to find these. */
import type { Graph } from "../../graph/graph.ts";
import { type EdgeKind, isCallableKind, isTypeKind, type SymbolNode } from "../../graph/model.ts";
import { symbolNodesOf } from "../../query/summary.ts";
import { lengthOf } from "../../retrieval/passages.ts";

export interface Tie {
  readonly symbol: SymbolNode;
  readonly reason: string;
}

const MOST_CALLERS = 1;

/** The most needed first, and each symbol once. */
export function relatedSymbolsOf(id: string, graph: Graph): Tie[] {
  const target = graph.node(id);
  if (!target || target.kind === "file") return [];
  const ties = (ids: readonly string[], reason: string): Tie[] =>
    symbolNodesOf(graph, ids).map((symbol) => ({ symbol, reason }));
  const targetsOf = (from: string, ...kinds: EdgeKind[]): string[] => graph.edgesFrom(from, kinds).map(({ to }) => to);
  const types = (ids: readonly string[], reason: string): Tie[] =>
    ties(ids, reason).filter(({ symbol }) => isTypeKind(symbol.kind));
  const callers = ties(
    graph.edgesTo(id, ["calls"]).map(({ from }) => from),
    `calls ${target.name}`,
  )
    .filter(({ symbol }) => isCallableKind(symbol.kind) && !encloses(symbol, target) && isWritten(symbol, graph))
    .sort((left, right) => lengthOf(left.symbol) - lengthOf(right.symbol));
  // The types in a method's signature are edges of its owner.
  const { startLine, endLine } = target.signature;
  const written = graph
    .edgesFrom(target.parent, ["parameter", "returns"])
    .filter(({ evidence }) =>
      evidence.some(({ path, line }) => path === target.path && line >= startLine && line <= endLine),
    );
  const all = [
    ...ties([target.parent], `contains ${target.name}`),
    ...ties(targetsOf(id, "overrides"), `${target.name} overrides it`),
    ...types(
      [...written.map(({ to }) => to), ...targetsOf(id, "references")],
      `a type in the signature of ${target.name}`,
    ),
    ...types(targetsOf(target.parent, "inherits"), `a supertype of the owner of ${target.name}`),
    ...callers.slice(0, MOST_CALLERS),
  ];
  return all.filter(({ symbol }, at) => all.findIndex((tie) => tie.symbol.id === symbol.id) === at);
}

export function encloses(outer: SymbolNode, inner: SymbolNode): boolean {
  return outer.path === inner.path && outer.startLine <= inner.startLine && outer.endLine >= inner.endLine;
}

function isWritten({ path }: SymbolNode, graph: Graph): boolean {
  return graph.file(path)?.role === "source";
}
