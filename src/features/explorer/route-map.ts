/** Draws all routes, grouped by program and by path, with the requests from one program to another. */
import { groupBy, unique } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import type { RepoPath } from "../../base/paths.ts";
import { count } from "../../base/plural.ts";
import type { Graph } from "../../graph/graph.ts";
import type { RouteSummary } from "../../query/routes.ts";
import { nodesOf } from "../../query/summary.ts";
import type { ProgramRequest } from "../overview/application.ts";
import { listRoutes } from "../routes/operation.ts";
import type { Atlas } from "./atlas.ts";
import { acyclic } from "./backbone.ts";
import { type Draft, placeDrafts } from "./cards.ts";
import { edgeFilterOf } from "./hops.ts";
import { type MapRequest, programName, routeGroupId } from "./model.ts";
import { titleOf } from "./neighbours.ts";
import { requestsBetweenPrograms } from "./programs.ts";
import { groupRoutes, homeOf, type RouteGroup, TOP_BASE } from "./route-groups.ts";
import { linksOf, type Sketch, type Strand } from "./sketch.ts";

/** With no more routes than this, all have a card from the start. */
const FEW_ROUTES = 30;
/** With more programs than this, each starts as one card, so that the arrows between them can be read. */
const FEW_PROGRAMS = 3;
const MOST_MEMBERS = 30;

export function sketchRoutes(graph: Graph, atlas: Atlas, request: MapRequest): Sketch {
  const { routes } = listRoutes(graph, "");
  const isCrowded = routes.length > FEW_ROUTES;
  const routesIn = (groups: readonly RouteGroup[]): RouteSummary[] => groups.flatMap((each) => each.routes);
  const unitsOf = (route: RouteSummary) => [atlas.units.get(homeOf(route)) ?? []].flat();
  const routeCard = (route: RouteSummary): Draft => ({
    id: route.id,
    kind: "route",
    label: `${route.method} ${route.path}`,
    note: nodesOf(graph, [route.handler?.id ?? ""]).map((handler) => titleOf(graph, handler))[0],
    path: route.evidence[0]?.path ?? "",
    line: route.evidence[0]?.line,
    size: 0,
    units: unitsOf(route),
  });
  const group = (id: string, label: string, own: readonly RouteSummary[], members: readonly Draft[]): Draft => ({
    id,
    kind: "group",
    label,
    note: count(own.length, "route"),
    path: "",
    size: Math.round(100 * Math.sqrt(own.length / routes.length)) / 100,
    units: own.flatMap(unitsOf),
    members,
    chosen: members.toSorted((left, right) => (right.size ?? 0) - (left.size ?? 0)).slice(0, MOST_MEMBERS),
    startsClosed: isCrowded,
  });
  const prefixCards = ({ program, prefix, routes: own }: RouteGroup): Draft[] =>
    own.length === 1 ? own.map(routeCard) : [group(routeGroupId(program, prefix), prefix, own, own.map(routeCard))];
  // A base such as `/api/v1` gets a card only where it saves room, and does not hide most of the program.
  const pathCards = (program: string, all: readonly RouteGroup[]): Draft[] =>
    [...groupBy(all, ({ base }) => base)].flatMap(([base, groups]) => {
      const [own, members] = [routesIn(groups), groups.flatMap(prefixCards)];
      const isWorthIt = isCrowded && base !== TOP_BASE && groups.length > 1 && 2 * own.length < routesIn(all).length;
      return isWorthIt ? group(routeGroupId(program, base), base, own, members) : members;
    });

  const requests = requestsBetweenPrograms(graph);
  const servers = groupBy(groupRoutes(graph, routes), ({ program }) => program);
  const programs = unique([...requests.flatMap(({ from, to }) => [from, to]), ...servers.keys()]).sort(compareText);
  const programCard = (program: RepoPath): Draft => {
    const [id, label, groups] = [routeGroupId(program), programName(program), servers.get(program)];
    const note = requests.some(({ to }) => to === program) ? "server" : "client";
    if (!groups) return { id, kind: "group", label, note, path: "", size: 0.6, units: [] };
    const startsClosed = programs.length > FEW_PROGRAMS;
    return { ...group(id, label, routesIn(groups), pathCards(program, groups)), startsClosed };
  };
  const drafts = programs.length > 1 ? programs.map(programCard) : [...servers].flatMap((each) => pathCards(...each));
  const { cards, places } = placeDrafts(drafts, request);

  const isShown = edgeFilterOf(request);
  const strandsTo = (endOf: (each: ProgramRequest) => string): Strand[] =>
    requests.flatMap((each) => {
      const [from, to] = [places.get(routeGroupId(each.from)), places.get(endOf(each))];
      return from === undefined || to === undefined || !isShown(each.edge) ? [] : { from, to, use: each.edge };
    });
  // An RPC method with several servers has its card in the first.
  const homes = new Map([...servers].flatMap(([program, groups]) => routesIn(groups).map(({ id }) => [id, program])));
  const strands = strandsTo(({ route, to }) => (homes.get(route.id) === to ? route.id : routeGroupId(to)));
  const between = strandsTo(({ to }) => routeGroupId(to));
  const [links, drawn] = [linksOf(strands, cards.length), acyclic(linksOf(between, cards.length))];
  return { cards, links, routes: drawn, strands, holderOf: (id) => places.get(id) };
}
