/** What a handler's own lines leave unsaid: which routes it serves, what runs before it, and what it is handed. */
import { unique, uniqueBy } from "../../base/collections.ts";
import { SUPERTYPE_EDGES } from "../../graph/edge-kinds.ts";
import type { Graph } from "../../graph/graph.ts";
import { isTypeKind, type SymbolNode } from "../../graph/model.ts";
import { walk } from "../../graph/walks.ts";
import { type RouteSummary, routeOf, summariseRoute } from "../../query/routes.ts";
import { symbolNodesOf } from "../../query/summary.ts";
import { type Candidate, uncalled } from "./candidates.ts";
import { isSelected, type Reader, type SelectedCode } from "./selection.ts";
import { snippetOf, wholeSnippetOf } from "./snippets.ts";

const MOST_GUARDS_QUOTED = 4;

/** An inline handler has no node, so it is its route that is selected. */
export function routesServedBy(graph: Graph, { nodes }: SelectedCode): RouteSummary[] {
  if (graph.routes().length === 0) return [];
  const handled = nodes.flatMap(({ id }) => graph.edgesTo(id, ["handles"]).map(({ from }) => from));
  return uniqueBy([...nodes, ...symbolNodesOf(graph, handled)], ({ id }) => id).flatMap((node) => {
    const route = routeOf(graph, node);
    return route ? summariseRoute(graph, route) : [];
  });
}

/** The types of its parameters with their bases, then its guards. */
export async function surroundingsOf(
  reader: Reader,
  selection: SelectedCode,
  routes: readonly RouteSummary[],
): Promise<Candidate[]> {
  const { graph } = reader;
  const handlers = unique(routes.flatMap(({ handler, id }) => handler?.id ?? id));
  const candidates: Candidate[] = [];
  for (const { type, note } of parameterTypesOf(graph, handlers))
    candidates.push(uncalled(graph, type, "parameter", note, await snippetOf(reader, type)));
  for (const guard of guardsOf(graph, routes))
    candidates.push(uncalled(graph, guard, "guard", "runs before the handler", await wholeSnippetOf(reader, guard)));
  return candidates.filter(
    ({ node }, at) => !isSelected(selection, node) && candidates.findIndex((each) => each.node.id === node.id) === at,
  );
}

/** A request's fields are often declared by a base of its type. */
function parameterTypesOf(graph: Graph, handlers: readonly string[]): { type: SymbolNode; note: string }[] {
  // Such an edge may start at the handler's class, so it is known by its line.
  const named = symbolNodesOf(graph, handlers).flatMap(({ path, line, signature }) =>
    graph
      .edgesIn(path, ["parameter", "references"])
      .filter(({ evidence }) =>
        evidence.some((site) => site.path === path && line <= site.line && site.line <= signature.endLine),
      ),
  );
  const types = unique(named.map(({ to }) => to));
  const bases = walk(
    types,
    (id) => graph.edgesFrom(id, SUPERTYPE_EDGES),
    ({ to }) => to,
  );
  return [
    ...symbolNodesOf(graph, types).map((type) => ({ type, note: "a type in its signature" })),
    ...[...bases].flatMap(({ step: { from, to } }) =>
      symbolNodesOf(graph, [to]).map((type) => ({ type, note: `a base of ${graph.node(from)?.name}` })),
    ),
  ].filter(({ type }) => isTypeKind(type.kind) || type.kind === "variable");
}

/** A guard that few routes have says more about this one than the middleware that all of them pass. */
function guardsOf(graph: Graph, routes: readonly RouteSummary[]): SymbolNode[] {
  const guards = symbolNodesOf(graph, unique(routes.flatMap(({ guards }) => guards.flatMap(({ id }) => id ?? []))));
  return guards
    .map((guard) => ({ guard, guarded: graph.edgesTo(guard.id, ["guards"]).length }))
    .sort((left, right) => left.guarded - right.guarded)
    .slice(0, MOST_GUARDS_QUOTED)
    .map(({ guard }) => guard);
}
