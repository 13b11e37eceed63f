/** The code that the graph binds closely enough to a match to be worth reading with it. */
import { unique } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import { WIRING_EDGES } from "../graph/edge-kinds.ts";
import type { Graph } from "../graph/graph.ts";
import { readingsOf } from "../graph/ids.ts";
import { type EdgeKind, isCallableKind, type SymbolNode } from "../graph/model.ts";
import { symbolNodesOf } from "../query/summary.ts";

/**
 * What a symbol is to the match. An `implementation` overrides it, or a method that it calls. A `user` reads a matching
 * value, such as an error message or an option. What is `wired` is joined by a framework, and what is `tested` is
 * called by a matching test.
 */
export type Relation = "callee" | "caller" | "implementation" | "user" | "wired" | "tested";

export interface Link {
  readonly relation: Relation;
  readonly symbol: SymbolNode;
  readonly origin: SymbolNode;
  /** For an implementation, the method that it overrides. */
  readonly overridden?: SymbolNode;
  /** 1 for the only one of its kind, and less the more there are: a helper of everyone's explains nothing. */
  readonly closeness: number;
}

const MOST_CALLERS_OF_HELPER = 12;
const MOST_OF_A_KIND = 8;

/** Only code in the `wanted` files counts, so a function's tests do not make it a common helper. */
export function linksOf(origin: SymbolNode, graph: Graph, wanted: ReadonlySet<RepoPath>): Link[] {
  const functions = (ids: readonly string[]): SymbolNode[] =>
    symbolNodesOf(graph, unique(ids)).filter(
      ({ id, kind, path }) => id !== origin.id && isCallableKind(kind) && wanted.has(path),
    );
  const sourcesOf = (id: string, kinds: readonly EdgeKind[]) => graph.edgesTo(id, kinds).map(({ from }) => from);
  const targetsOf = (id: string, kinds: readonly EdgeKind[]) => graph.edgesFrom(id, kinds).map(({ to }) => to);
  const linksTo = (ids: readonly string[], relation: Relation, overridden?: SymbolNode): Link[] => {
    const symbols = ids.length > MOST_OF_A_KIND * 8 ? [] : functions(ids);
    const closeness = symbols.length ** -0.5;
    return symbols.length > MOST_OF_A_KIND
      ? []
      : symbols.map((symbol) => ({ relation, symbol, origin, overridden, closeness }));
  };
  if (!isCallableKind(origin.kind)) return linksTo(sourcesOf(origin.id, ["references"]), "user");

  const relation = wanted.has(origin.path) ? "callee" : "tested";
  const callees = functions(targetsOf(origin.id, ["calls"])).flatMap((symbol): Link | [] => {
    const callers = sourcesOf(symbol.id, ["calls"]).filter((id) =>
      readingsOf(id).some(({ path }) => wanted.has(path as RepoPath)),
    ).length;
    return callers > MOST_CALLERS_OF_HELPER ? [] : { relation, symbol, origin, closeness: (callers + 1) ** -0.5 };
  });
  // A route stands between a request and its handler, and between a handler and its guards.
  const neighboursOf = (id: string): string[] => [...sourcesOf(id, WIRING_EDGES), ...targetsOf(id, WIRING_EDGES)];
  const wired = neighboursOf(origin.id).flatMap((id) => (graph.node(id)?.kind === "route" ? neighboursOf(id) : id));
  return [
    ...callees,
    ...[origin, ...callees.map(({ symbol }) => symbol)].flatMap((overridden) =>
      linksTo(sourcesOf(overridden.id, ["overrides"]), "implementation", overridden),
    ),
    ...linksTo(sourcesOf(origin.id, ["calls"]), "caller"),
    ...linksTo(wired, "wired"),
  ];
}
