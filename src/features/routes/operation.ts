/** Lists the HTTP endpoints and RPC methods of a repository. */
import * as z from "zod";
import { compareText } from "../../base/order.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Diagnostic, Evidence, Route } from "../../graph/model.ts";
import { type RouteSummary, routesMeant, summariseRoute } from "../../query/routes.ts";
import { nameOf } from "../../query/wording.ts";
import type { Operation } from "../../session/operation.ts";

export interface RoutesInput {
  /** Words that must each be the method, or occur in the path, handler, guards or file. Or an address that a route takes. */
  readonly filter?: string;
}

export interface RoutesResult {
  /** By path, then method. */
  readonly routes: readonly RouteSummary[];
  /** How many there are without the filter. */
  readonly total: number;
  /** The places where routes may have been missed. */
  readonly gaps: readonly (Diagnostic & Evidence)[];
}

const METHOD = /^(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|ANY|RPC)$/;

/** HTTP endpoints and RPC methods, with their handlers and guards. */
export const routesOperation: Operation<RoutesInput, RoutesResult> = {
  input: z.strictObject({ filter: z.string().optional() }),
  run: ({ filter = "" }, { graph }) => listRoutes(graph, filter),
};

export function listRoutes(graph: Graph, filter: string): RoutesResult {
  const words = filter.split(/\s+/).filter(Boolean);
  const meant = new Set(routesMeant(graph, filter).map(({ node }) => node.id));
  const routes = graph
    .routes()
    .map((route: Route) => summariseRoute(graph, route))
    .filter((route) => meant.has(route.id) || words.every((word) => has(route, word)))
    .sort((left, right) => compareText(left.path, right.path) || compareText(left.method, right.method));
  return { routes, total: graph.routes().length, gaps: graph.wiringGaps() };
}

function has({ method, path, handler, guards, evidence, names }: RouteSummary, word: string): boolean {
  if (METHOD.test(word)) return method === word || (method === "ANY" && word !== "RPC");
  const others = [
    method,
    handler && nameOf(handler),
    handler?.path,
    evidence[0]?.path,
    ...names,
    ...guards.map(({ name }) => name),
  ];
  return (word.startsWith("/") ? [path] : [path, ...others]).some((text) =>
    text?.toLowerCase().includes(word.toLowerCase()),
  );
}
