/** Joins the wires of all files into routes and edges. It reads no file, so it is quick to do again after any edit. */
import { appendTo, firstOfEach, groupBy } from "../../base/collections.ts";
import { nearest } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";
import type { Rules } from "../../frameworks/wiring/rules.ts";
import type { Site } from "../../frameworks/wiring/value.ts";
import type { WiringEdgeKind } from "../../graph/edge-kinds.ts";
import { shownPath } from "./paths.ts";
import { areApart } from "./projects.ts";
import { type ComposedRoute, composeRoutes } from "./route-table.ts";
import type { Plugin } from "./rulebook.ts";
import { matcherOf } from "./sibling-routes.ts";
import type { Content, End, Guard, Header, Wire, WireOf, WiresByKind } from "./wires.ts";

const DECLARING = ["route", "mount", "gap", "note"];

export interface Joined {
  readonly routes: readonly JoinedRoute[];
  readonly edges: readonly JoinedEdge[];
  /** Requests that may be for a route, but could not be matched to one. */
  readonly unmatched: readonly { readonly from: JoinedEnd; readonly name: string; readonly site: Site }[];
  readonly gaps: readonly { readonly site: Site; readonly message: string }[];
}

export interface JoinedRoute {
  readonly method: string;
  readonly path: string;
  readonly framework: string;
  readonly site: Site;
  readonly names: readonly string[];
  readonly guards: readonly Guard[];
  readonly inline?: Site;
}

/** The key of a node, or a route. */
export type JoinedEnd = number | JoinedRoute;

export interface JoinedEdge {
  readonly kind: WiringEdgeKind;
  readonly from: JoinedEnd;
  readonly to: JoinedEnd;
  readonly site: Site;
  readonly via: string;
}

/** `all` come in the order of their files' paths. */
export function joinWires(all: readonly Wire[], plugins: readonly Plugin[], project: Project): Joined {
  const rulesOf = (via: string): Rules | undefined => plugins.find(({ name }) => name === via)?.rules;
  const wires = byKind(all);
  const gaps = wires.gap.map(({ site, message }) => ({ site, message }));
  const composed = composeRoutes(wires, rulesOf, ({ site }, message) => gaps.push({ site, message }));
  const handles = groupBy(wires.handle, ({ name }) => name);
  const handlesOf = ({ names }: ComposedRoute): WireOf<"handle">[] => names.flatMap((name) => handles.get(name) ?? []);
  const routes = new Map(composed.map((route) => [route, joinedRoute(route, handlesOf(route))]));
  const byId = new Map<End, JoinedRoute[]>();
  const edges: JoinedEdge[] = [];
  for (const [route, from] of routes) {
    const { ids, wire, guards } = route;
    for (const id of ids) appendTo(byId, id, from);
    const { via, site } = wire;
    for (const { handler, site } of [wire, ...handlesOf(route)])
      if (handler !== undefined) edges.push({ kind: "handles", from, to: handler, site, via });
    for (const guard of guards)
      if (guard.node !== undefined) edges.push({ kind: "guards", from, to: guard.node, site, via });
  }
  const endsOf = (end: End): JoinedEnd[] => (typeof end === "number" ? [end] : (byId.get(end) ?? []));
  const connect = (
    { from: start, site, via }: Header & { from: End },
    kind: WiringEdgeKind,
    to: JoinedEnd | undefined,
  ): void => {
    for (const from of endsOf(start)) if (to !== undefined) edges.push({ kind, from, to, site, via });
  };

  const isRemote = ({ via }: Wire): boolean => plugins.some(({ name, wiring }) => name === via && wiring.protocol);
  const matchOf = matcherOf(composed, project, isRemote);
  const unmatched: Joined["unmatched"][number][] = [];
  const notes = groupBy(wires.note, ({ name }) => name);
  const passedOn = new Set(wires.request.flatMap(({ call, trail }) => trail.slice(1).map((id) => `${call} ${id}`)));
  // A test that makes a route's address and then requests it has told the method.
  const sent = new Set(wires.request.flatMap(({ from, name, method }) => (name && method ? `${from} ${name}` : [])));
  for (const request of wires.request.flatMap((each) => withBase(each, notes, project))) {
    if (request.isTest && request.method === "" && sent.has(`${request.from} ${request.name}`)) continue;
    const match = matchOf(request);
    if (match.outcome === "matched") for (const route of match.routes) connect(request, "requests", routes.get(route));
    // A wrapper knows no address of its own. Its callers' requests stand for it.
    if (match.outcome === "unresolved" && !passedOn.has(`${request.call} ${request.trail[0]}`))
      for (const from of endsOf(request.from)) unmatched.push({ from, name: match.name, site: request.site });
  }

  const providers = groupBy(wires.provide, ({ key }) => key);
  for (const ask of wires.ask) {
    const found = providers.get(ask.key) ?? [];
    for (const { node } of ask.nearest ? nearest(ask.site.path, found, ({ site }) => site.path) : found)
      connect(ask, ask.edge, node);
  }
  for (const link of wires.link) connect(link, link.edge, link.to);
  return {
    routes: [...routes.values()],
    edges,
    unmatched,
    gaps: firstOfEach(gaps, ({ site, message }) => `${site.path}:${site.line} ${message}`),
  };
}

function withBase(
  request: WireOf<"request">,
  notes: ReadonlyMap<string, readonly WireOf<"note">[]>,
  project: Project,
): WireOf<"request">[] {
  const { base, url = "", site } = request;
  if (base === undefined || /^(?:\w+:)?\/\//.test(url)) return [request];
  const own = (notes.get(base) ?? []).filter((note) => !areApart(project, site.path, note.site.path));
  const starts = nearest(site.path, own, (note) => note.site.path).flatMap(({ values }) => values);
  if (starts.length === 0) return [request];
  return starts.map((start) => ({ ...request, url: `${start.replace(/\/$/, "")}/${url.replace(/^\//, "")}` }));
}

function joinedRoute(
  { method, path, names, guards, wire: { via, site, inline } }: ComposedRoute,
  handles: readonly WireOf<"handle">[],
): JoinedRoute {
  return {
    method,
    path: shownPath(path),
    framework: via,
    site,
    names,
    inline: inline ?? handles.find((each) => each.inline)?.inline,
    guards: guards.map(({ name, node }) => ({ name, node })),
  };
}

/**
 * A function is run both alone and for each caller that passes it something, so one call can give several wires. What
 * declares routes counts as the callers saw it, since they knew more. What is asked for counts at the innermost
 * function that knew all of it.
 */
function byKind(all: readonly Wire[]): WiresByKind {
  const entered = new Map<string, number>();
  for (const { kind, call, trail } of all) {
    for (const [at, id] of trail.entries())
      if (at > 0)
        entered.set(`${kind} ${call} ${id}`, Math.max(trail.length, entered.get(`${kind} ${call} ${id}`) ?? 0));
  }
  // Callers have the same gap, unless they knew what fills it.
  const filled = new Set(
    all.flatMap(({ kind, trail }) => (DECLARING.includes(kind) ? trail.filter((id) => id !== trail[0]) : [])),
  );
  const isSuperseded = ({ kind, call, trail }: Wire): boolean =>
    (entered.get(`${kind} ${call} ${trail[0]}`) ?? 0) > trail.length || (kind === "gap" && filled.has(`${trail[0]}`));
  const contentOf = (wire: Wire): string =>
    JSON.stringify(
      wire.kind === "request"
        ? [wire.call, wire.method, wire.url, wire.name]
        : [wire.call, "key" in wire && wire.key, "to" in wire && wire.to],
    );
  const isAsked = (wire: Wire): boolean => "from" in wire && typeof wire.from === "number";
  const asked = new Set(all.filter(isAsked).map((wire) => `${wire.trail[0]} ${contentOf(wire)}`));
  const isRepeated = (wire: Wire): boolean =>
    wire.trail.slice(1).some((id) => id !== wire.trail[0] && asked.has(`${id} ${contentOf(wire)}`));
  const kept = groupBy(
    all.filter((wire) => (isAsked(wire) ? !isRepeated(wire) : !DECLARING.includes(wire.kind) || !isSuperseded(wire))),
    ({ kind }) => kind,
  );
  const of = <Kind extends Content["kind"]>(kind: Kind) => (kept.get(kind) ?? []) as WireOf<Kind>[];
  return {
    serve: of("serve"),
    prefix: of("prefix"),
    mount: of("mount"),
    route: of("route"),
    amend: of("amend"),
    handle: of("handle"),
    guard: of("guard"),
    note: of("note"),
    gap: of("gap"),
    request: of("request"),
    provide: of("provide"),
    ask: of("ask"),
    link: of("link"),
  };
}
