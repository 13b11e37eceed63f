/** The code that the graph binds closely enough to a match to be worth reading with it. */
import { unique } from "../base/collections.ts";
import { WIRING_EDGES } from "../graph/edge-kinds.ts";
import { type EdgeKind, isCallableKind, type SymbolNode } from "../graph/model.ts";
import { symbolNodesOf } from "../query/summary.ts";
import type { Neighbourhood, Users } from "./neighbourhood.ts";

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

export function linksOf(origin: SymbolNode, neighbourhood: Neighbourhood): Link[] {
  const { graph, wanted } = neighbourhood;
  const functions = (ids: readonly string[]): SymbolNode[] =>
    symbolNodesOf(graph, unique(ids)).filter(
      ({ id, kind, path }) => id !== origin.id && isCallableKind(kind) && wanted.has(path),
    );
  const sourcesOf = (id: string, kinds: readonly EdgeKind[]) => graph.edgesTo(id, kinds).map(({ from }) => from);
  const targetsOf = (id: string, kinds: readonly EdgeKind[]) => graph.edgesFrom(id, kinds).map(({ to }) => to);
  const linksTo = ({ found, count }: Users, relation: Relation, overridden?: SymbolNode): Link[] => {
    const symbols = count > MOST_OF_A_KIND * 8 ? [] : functions(found);
    const all = symbols.length + count - found.length;
    return all > MOST_OF_A_KIND
      ? []
      : symbols.map((symbol) => ({ relation, symbol, origin, overridden, closeness: all ** -0.5 }));
  };
  if (!isCallableKind(origin.kind)) return linksTo(neighbourhood.usersOf(origin, "references"), "user");

  const relation = wanted.has(origin.path) ? "callee" : "tested";
  const callees = functions(targetsOf(origin.id, ["calls"])).flatMap((symbol): Link | [] => {
    const callers = neighbourhood.callerCountOf(symbol);
    return callers > MOST_CALLERS_OF_HELPER ? [] : { relation, symbol, origin, closeness: (callers + 1) ** -0.5 };
  });
  // A route stands between a request and its handler, and between a handler and its guards.
  const neighboursOf = (id: string): string[] => [...sourcesOf(id, WIRING_EDGES), ...targetsOf(id, WIRING_EDGES)];
  const wired = neighboursOf(origin.id).flatMap((id) => (graph.node(id)?.kind === "route" ? neighboursOf(id) : id));
  return [
    ...callees,
    ...[origin, ...callees.map(({ symbol }) => symbol)].flatMap((overridden) =>
      linksTo(neighbourhood.overridersOf(overridden), "implementation", overridden),
    ),
    ...linksTo(neighbourhood.usersOf(origin, "calls"), "caller"),
    ...linksTo({ found: wired, count: wired.length }, "wired"),
  ];
}
