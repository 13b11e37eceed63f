/** The functions that are bound closely enough to a match to be worth reading with it. */
import { unique } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Graph } from "../graph/graph.ts";
import { isCallableKind, type SymbolNode } from "../graph/model.ts";
import { symbolNodesOf } from "../query/summary.ts";

export interface CallLink {
  /** What `symbol` is to `origin`. An `implementation` overrides `origin`, or a method that it calls. */
  readonly relation: "callee" | "caller" | "implementation";
  readonly symbol: SymbolNode;
  readonly origin: SymbolNode;
  /** For an implementation, the method that it overrides. */
  readonly overridden?: SymbolNode;
  /** 1 for the only one of its kind, and less the more there are: a helper of everyone's explains nothing. */
  readonly closeness: number;
}

const MOST_CALLERS_OF_HELPER = 10;
const MOST_CALLERS = 5;
const MOST_IMPLEMENTATIONS = 3;

/** Only code in the `wanted` files counts, so a function's tests do not make it a common helper. */
export function callLinksOf(origin: SymbolNode, graph: Graph, wanted: ReadonlySet<RepoPath>): CallLink[] {
  const functions = (ids: readonly string[]): SymbolNode[] =>
    symbolNodesOf(graph, unique(ids)).filter(
      ({ id, kind, path }) => id !== origin.id && isCallableKind(kind) && wanted.has(path),
    );
  const sourcesOf = ({ id }: SymbolNode, kind: "calls" | "overrides"): SymbolNode[] =>
    functions(graph.edgesTo(id, [kind]).map(({ from }) => from));
  const linksTo = (symbols: readonly SymbolNode[], relation: CallLink["relation"], most: number): CallLink[] =>
    symbols.length > most
      ? []
      : symbols.map((symbol) => ({ relation, symbol, origin, closeness: symbols.length ** -0.5 }));

  const callees = functions(graph.edgesFrom(origin.id, ["calls"]).map(({ to }) => to)).flatMap(
    (symbol): CallLink | [] => {
      const callers = sourcesOf(symbol, "calls").length + 1;
      return callers > MOST_CALLERS_OF_HELPER ? [] : { relation: "callee", symbol, origin, closeness: callers ** -0.5 };
    },
  );
  const implementations = [origin, ...callees.map(({ symbol }) => symbol)].flatMap((overridden) =>
    linksTo(sourcesOf(overridden, "overrides"), "implementation", MOST_IMPLEMENTATIONS).map((link) => ({
      ...link,
      overridden,
    })),
  );
  return [...callees, ...implementations, ...linksTo(sourcesOf(origin, "calls"), "caller", MOST_CALLERS)];
}
