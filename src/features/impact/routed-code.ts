/**
 * Where tests are seen to request a framework's routes, a handler is run by those that request it, and not by all that
 * build the application. Such routes are *followed*. Where none is, the tests have a client that is not known.
 */
import { groupBy } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import type { Edge, EdgeKind, Evidence, GraphNode, Route, SymbolNode } from "../../graph/model.ts";
import { compareEvidence } from "../../graph/order.ts";
import { nodesOf } from "../../query/summary.ts";
import { holdsMethods, isInTestFile } from "./conventions.ts";
import { keeping } from "./edge-uses.ts";
import type { CodeView } from "./source.ts";

const followedRoutesIn = derived((source: CodeView) => {
  const { graph } = source;
  const isTested = ({ node }: Route): boolean =>
    graph.edgesTo(node.id, ["requests"]).some(({ evidence }) => evidence.some((site) => isInTestFile(source, site)));
  const byFramework = [...groupBy(graph.routes(), ({ framework }) => framework).values()];
  const nodes = byFramework.flatMap((routes) => (routes.some(isTested) ? routes.map(({ node }) => node) : []));
  return { ids: new Set(nodes.map(({ id }) => id)), byPath: groupBy(nodes, ({ path }) => path) };
});

export function isFollowed(source: CodeView, id: string): boolean {
  return followedRoutesIn(source).ids.has(id);
}

/** A function that is a guard may also be a decorator, which runs as its file is loaded. */
export function isRunByRequests(source: CodeView, { id, kind }: SymbolNode): boolean {
  return routesRunning(source, [id], kind === "method" ? ["handles", "guards"] : ["handles"]).length > 0;
}

/** The followed routes that run any of this code. */
export function routesRunning(source: CodeView, ids: readonly string[], kinds: readonly EdgeKind[]): GraphNode[] {
  if (followedRoutesIn(source).ids.size === 0) return [];
  const starts = ids.flatMap((id) => source.graph.edgesTo(id, kinds)).map(({ from }) => from);
  return nodesOf(
    source.graph,
    starts.filter((id) => isFollowed(source, id)),
  );
}

/** Of the edges to a symbol, those that code makes, but for the lines that only tell a route what to run. */
export function apartFromRoutes(source: CodeView, { id, kind }: SymbolNode, edges: readonly Edge[]): Edge[] {
  // A controller's body names its filters, and its routes have them as guards.
  const isFilter = kind === "method" && routesRunning(source, [id], ["guards"]).length > 0;
  const namesFilter = ({ from }: Edge): boolean => isFilter && nodesOf(source.graph, [from]).some(holdsMethods);
  const written = edges.filter((edge) => !edge.via && !namesFilter(edge));

  const routes = routesRunning(source, [id], ["handles"]);
  const inInlineHandlers = edges
    .filter((edge) => edge.via && edge.kind === "calls" && isFollowed(source, edge.from))
    .flatMap(({ evidence }) => evidence);
  if (routes.length + inInlineHandlers.length === 0) return written;
  const isOwnCall = (site: Evidence): boolean => inInlineHandlers.every((each) => compareEvidence(each, site) !== 0);
  const isOwnMention = (site: Evidence): boolean => !declaresAny(source, site, routes);
  return written.map((edge) => keeping(edge.kind === "calls" ? isOwnCall : isOwnMention)(edge));
}

/** The followed routes that are declared last at or above a line, by the same code. */
export function routesDeclaredAt(source: CodeView, site: Evidence): GraphNode[] {
  const above = (followedRoutesIn(source).byPath.get(site.path) ?? []).filter(({ line }) => line <= site.line);
  const last = above.filter(({ line }) => line === above.at(-1)?.line);
  return declaresAny(source, site, last) ? last : [];
}

function declaresAny(source: CodeView, site: Evidence, routes: readonly GraphNode[]): boolean {
  const owners = source.ownersAt(site);
  return routes.some(
    (route) => route.path === site.path && source.ownersAt(route).some((each) => owners.includes(each)),
  );
}
