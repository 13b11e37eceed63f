/** Sorts routes by the program that serves them and by the start of their path. */
import { groupBy } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { Graph } from "../../graph/graph.ts";
import type { RouteSummary } from "../../query/routes.ts";
import { prefixOf } from "../overview/application.ts";
import { programsIn } from "./programs.ts";

export interface RouteGroup {
  /** Of an RPC method's several servers, the first counts. */
  readonly program: RepoPath;
  /** What groups have in common, as in `/api/v1/…`, or else `/…`. */
  readonly base: string;
  /** As in `/api/v1/items`. */
  readonly prefix: string;
  readonly routes: readonly RouteSummary[];
}

export const TOP_BASE = "/…";

/** Keeps the order of the routes. */
export function groupRoutes(graph: Graph, routes: readonly RouteSummary[]): RouteGroup[] {
  return [...groupBy(routes, (route) => programsIn(graph)(homeOf(route)))].flatMap(([program, all]) =>
    [...groupBy(all, prefixOf)].map(([prefix, own]) => ({
      program,
      base: prefix.replace(/[^/]*$/, "…"),
      prefix,
      routes: own,
    })),
  );
}

/** The file of the code that serves it. */
export function homeOf({ handler, evidence }: RouteSummary): RepoPath {
  return ((handler ?? evidence[0])?.path ?? "") as RepoPath;
}
