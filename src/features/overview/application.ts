/** What a newcomer to an application asks first: what it is built on, how it starts, what it serves and what it stores. */
import { groupBy, unique, uniqueBy } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import { isWithin, pathFrom, type RepoPath } from "../../base/paths.ts";
import { FRAMEWORKS } from "../../frameworks/table.ts";
import type { BuildMap } from "../../graph/build-map.ts";
import type { Graph } from "../../graph/graph.ts";
import { type Edge, type GraphNode, isCallableKind, type Route } from "../../graph/model.ts";
import type { Quoter } from "../../packing/quote.ts";
import { codeBehind, handlersOf } from "../../query/routes.ts";
import { summarise } from "../../query/summary.ts";
import { dataModelsOf } from "./models.ts";
import { programFinder, startCommandsOf } from "./programs.ts";
import type { Application, ProgramCall, RouteGroup } from "./result.ts";

/** A request from one program to another, each known by its folder. */
export interface ProgramRequest {
  readonly from: RepoPath;
  readonly to: RepoPath;
  readonly route: GraphNode;
  /** The handler, or the route if it has none. */
  readonly server: GraphNode;
  readonly edge: Edge;
}

/** What lies in such a folder serves the project, and is no part of what it ships. */
const ASIDE = /(?:^|\/)(?:\.[^/]+|examples?|samples?|demos?|docs?|playground|scripts?|tools|bench(?:marks?)?)\//;
/** Below these, `samples` and `tools` are the names of packages. */
const WITHIN_SOURCE = /(^|\/)(?:src\/main|app|lib|internal)\/.*/;
/** A beginning such as `/api/v1` groups nothing. */
const GENERAL_SEGMENT = /^(?:api|rest|v\d[\w.]*|\{.*\})$/i;

export function isAside(path: string, folder: RepoPath): boolean {
  return ASIDE.test(pathFrom(folder, path).replace(WITHIN_SOURCE, "$1"));
}

/** Nothing for a library: one that declares no routes. */
export async function applicationIn(
  folder: RepoPath,
  graph: Graph,
  map: BuildMap,
  quoter: Quoter,
): Promise<Application | undefined> {
  const { isOwn, routes } = ownPartOf(folder, graph);
  if (routes.length === 0) return undefined;
  const { models, libraries } = dataModelsOf(graph, isOwn);
  const names = new Set(FRAMEWORKS.map(({ name }) => name));
  const imported = graph
    .externalUses((name) => names.has(packageNameOf(name)))
    .filter(({ kind, evidence }) => kind === "imports" && evidence.some(({ path }) => isOwn(path)));
  // One that the repository calls itself is no entry.
  const mains = [
    ...graph.symbolsNamed("main"),
    ...graph.symbolsNamed("Main").filter(({ kind }) => kind === "method"),
  ].filter(({ id }) => graph.edgesTo(id, ["calls"]).length === 0);
  return {
    frameworks: unique([
      ...commonest(routes.map(({ framework }) => framework)),
      ...libraries,
      ...commonest(imported.map(({ name }) => packageNameOf(name))),
    ]),
    commands: await startCommandsOf(
      graph.files().filter(({ path }) => isOwn(path)),
      map,
      quoter,
    ),
    entryPoints: mains
      .filter(({ kind, path }) => isCallableKind(kind) && isOwn(path))
      .map(summarise)
      .sort((left, right) => left.path.length - right.path.length || compareText(left.id, right.id)),
    routes: routes.length,
    routeGroups: groupsOf(graph, routes),
    models: models.map(summarise),
    calls: callsBetweenPrograms(programRequestsIn(folder, graph)),
  };
}

function ownPartOf(folder: RepoPath, graph: Graph): { isOwn(path: string): boolean; routes: Route[] } {
  const isOwn = (path: string): boolean =>
    isWithin(path as RepoPath, folder) &&
    !isAside(path, folder) &&
    !["test", "vendored"].includes(graph.file(path)?.role ?? "");
  const routes = graph
    .routes()
    .filter(({ node }) => [node, ...handlersOf(graph, node)].some(({ path }) => isOwn(path)));
  return { isOwn, routes };
}

function packageNameOf(name: string): string {
  return /^@?([\w-]*)/.exec(name)?.[1] ?? "";
}

function commonest(names: readonly string[]): string[] {
  return [...groupBy(names, (name) => name)]
    .sort(([one, left], [other, right]) => right.length - left.length || compareText(one, other))
    .map(([name]) => name);
}

/** The start of a route's path, up to the first word that tells it from others. */
export function prefixOf({ path }: Pick<Route, "path">): string {
  const segments = path.split("/").filter(Boolean);
  const first = segments.findIndex((segment) => !GENERAL_SEGMENT.test(segment));
  return `/${segments.slice(0, first < 0 ? undefined : first + 1).join("/")}`;
}

/** Largest first. */
function groupsOf(graph: Graph, routes: readonly Route[]): RouteGroup[] {
  return [...groupBy(routes, prefixOf)]
    .map(([prefix, own]) => {
      const files = own.map(({ node }) => (handlersOf(graph, node)[0] ?? node).path);
      return { prefix, routes: own.length, path: commonest(files)[0] ?? "" };
    })
    .sort((left, right) => right.routes - left.routes || compareText(left.prefix, right.prefix));
}

export function programRequestsIn(folder: RepoPath, graph: Graph): ProgramRequest[] {
  const { isOwn, routes } = ownPartOf(folder, graph);
  const programOf = programFinder(graph);
  return routes.flatMap(({ node: route }) => {
    const servers = uniqueBy(codeBehind(graph, [route]), ({ path }) => programOf(path));
    return graph.edgesTo(route.id, ["requests"]).flatMap((edge) => {
      const sites = edge.evidence.filter(({ path }) => isOwn(path));
      return [...groupBy(sites, ({ path }) => programOf(path))].flatMap(([from, evidence]) =>
        servers
          .map((server) => ({ from, to: programOf(server.path), route, server, edge: { ...edge, evidence } }))
          .filter(({ to }) => to !== from),
      );
    });
  });
}

export function callsBetweenPrograms(requests: readonly ProgramRequest[]): ProgramCall[] {
  return [...groupBy(requests, ({ from, to }) => `${from}\0${to}`)]
    .sort(([left], [right]) => compareText(left, right))
    .flatMap(([, own]) =>
      own.slice(0, 1).map(({ from, to }) => ({ from, to, routes: unique(own.map(({ route }) => route.id)).length })),
    );
}
