/** Routes as users name them and as answers describe them. */
import { maxOf, preferring, unique } from "../base/collections.ts";
import { derived } from "../base/derived.ts";
import type { Graph } from "../graph/graph.ts";
import type { Evidence, GraphNode, Route, UnboundReference } from "../graph/model.ts";
import { type NodeSummary, nodesOf, summarise } from "./summary.ts";

export interface RouteSummary extends Omit<Route, "node"> {
  readonly id: string;
  /** Where it is declared. */
  readonly evidence: readonly Evidence[];
  /** Absent for an inline handler, and for one outside the repository. */
  readonly handler?: NodeSummary;
  /** Present for an RPC method that has several servers. */
  readonly otherHandlers?: readonly NodeSummary[];
}

const WRITTEN_ROUTE = /^(?:([A-Za-z]+) +)?(\/\S*)$/;
const PARAMETER = /^(?:\{.*\}|:\w+|<.*>|\[.*\]|\*)$/;

const routesById = derived((graph: Graph) => new Map(graph.routes().map((route) => [route.node.id, route])));

export function routeOf(graph: Graph, { id, kind }: Pick<GraphNode, "id" | "kind">): Route | undefined {
  return kind === "route" ? routesById(graph).get(id) : undefined;
}

export function summariseRoute(graph: Graph, { node, ...route }: Route): RouteSummary {
  const [handler, ...others] = handlersOf(graph, node).map(summarise);
  return {
    id: node.id,
    ...route,
    evidence: [{ path: node.path, line: node.line }],
    handler,
    ...(others.length > 0 && { otherHandlers: others }),
  };
}

/** An RPC method may have one in each language. */
export function handlersOf(graph: Graph, { id }: Pick<GraphNode, "id">): GraphNode[] {
  return nodesOf(
    graph,
    graph.edgesFrom(id, ["handles"]).map(({ to }) => to),
  );
}

/** The code that a node stands for: a route's handlers, if it has any. */
export function codeBehind(graph: Graph, nodes: readonly GraphNode[]): GraphNode[] {
  return unique(
    nodes.flatMap((node) =>
      preferring([node, ...(node.kind === "route" ? handlersOf(graph, node) : [])], ({ kind }) => kind !== "route"),
    ),
  );
}

/** By `POST /items/{id}`, with any or no method, parameters in any notation, or an address such as `/items/7`. */
export function routesMeant(graph: Graph, text: string): readonly Route[] {
  const [, method, path] = WRITTEN_ROUTE.exec(text.trim()) ?? [];
  if (path === undefined) return [];
  const written = segmentsOf(path.replace(/\?\w.*/, ""));
  const fits = graph
    .routes()
    .filter((route) => allows(route, method?.toUpperCase()))
    .map((route) => ({ route, score: scoreOf(segmentsOf(route.path), written) }));
  const best = maxOf(fits, ({ score }) => score);
  const found = fits.flatMap(({ route, score }) => (score > 0 && score === best ? route : []));
  return preferring(
    preferring(found, (route) => route.method === method?.toUpperCase()),
    (route) => route.path === path,
  );
}

/** Those that `routesMeant` gives, then all that have the text in their path. */
export function routesLike(graph: Graph, text: string): readonly Route[] {
  const [, method, path] = WRITTEN_ROUTE.exec(text.trim()) ?? [];
  if (path === undefined) return [];
  const part = path.toLowerCase();
  const others = graph
    .routes()
    .filter((route) => allows(route, method?.toUpperCase()) && route.path.toLowerCase().includes(part));
  return unique([...routesMeant(graph, text), ...others.sort((left, right) => left.path.length - right.path.length)]);
}

/** The requests that match no route, but might be for one of these if more were known of their address. */
export function possibleRequestsTo(graph: Graph, routes: readonly Route[]): UnboundReference[] {
  if (routes.length === 0) return [];
  return graph.unmatchedRequests().filter(({ name }) => {
    const [, method, address = ""] = /^(?:([A-Z]+) )?([/{].*)$/.exec(name) ?? [];
    const hasBase = address.startsWith("{?}");
    const asked = segmentsOf(hasBase ? address.slice("{?}".length) : address);
    const mayFit = (segment: string | undefined, at: number): boolean =>
      segment !== undefined && (segment === asked[at] || segment.includes("{") || asked[at]?.includes("{") === true);
    return routes.some((route) => {
      const segments = segmentsOf(route.path);
      const isOpen = hasBase || route.path.startsWith("/{?");
      const ends = isOpen ? segments.slice(Math.max(0, segments.length - asked.length)) : segments;
      return address !== "" && allows(route, method) && (isOpen || ends.length === asked.length) && ends.every(mayFit);
    });
  });
}

function allows(route: Route, method: string | undefined): boolean {
  return method === undefined || method === "ANY" || route.method === "ANY" || route.method === method;
}

function segmentsOf(path: string): string[] {
  return path.toLowerCase().split("/").filter(Boolean);
}

/** A word that is the same counts for more than one that fills a parameter. A route of parameters alone takes no word. */
function scoreOf(segments: readonly string[], written: readonly string[]): number {
  if (segments.length !== written.length) return 0;
  const fits = segments.map((segment, at) => {
    const word = written[at] ?? "";
    const isParameter = PARAMETER.test(segment);
    return segment === word || (isParameter && PARAMETER.test(word)) ? 1 : isParameter ? 0 : -Infinity;
  });
  return segments.length === 0 ? 1 : fits.reduce((sum: number, fit) => sum + fit, 0);
}
