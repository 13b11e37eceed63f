/** Composes the routers of all files into routes with whole paths. */
import { firstOfEach, groupBy, preferring, unique } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import { nearest } from "../../base/paths.ts";
import type { Rules } from "../../frameworks/wiring/rules.ts";
import { HOLE } from "../../frameworks/wiring/value.ts";
import { compareEvidence } from "../../graph/order.ts";
import { joinedPaths, segmentsOf } from "./paths.ts";
import type { Guard, Header, WireOf, WiresByKind } from "./wires.ts";

export interface ComposedRoute {
  readonly wire: WireOf<"route">;
  readonly method: string;
  readonly path: string;
  readonly names: readonly string[];
  /** Outermost first. */
  readonly guards: readonly Guard[];
  /** The ids of the route, and of those that turned out to be the same. */
  readonly ids: readonly string[];
}

/** A way from an application down to a router. */
interface Way {
  readonly path: string;
  readonly name: string;
  readonly guards: readonly (Guard & { readonly beneath?: readonly string[] })[];
  readonly isWhole: boolean;
  /** It starts at a router that is only presumed to be an application. */
  readonly isPresumed?: boolean;
}

/** Routers that are each mounted twice in the next would double the ways at every level. */
const MAX_WAYS = 64;
const MAX_DEPTH = 32;

export function composeRoutes(
  wires: WiresByKind,
  rulesOf: (via: string) => Rules | undefined,
  onGap: (wire: Header, message: string) => void,
): ComposedRoute[] {
  const byRouter = <Wire extends { readonly router: string }>(all: readonly Wire[]) =>
    groupBy(all, ({ router }) => router);
  const [mounts, prefixes, guardings, served] = [
    byRouter(wires.mount),
    byRouter(wires.prefix),
    byRouter(wires.guard),
    byRouter(wires.serve.filter(({ isPresumed }) => !isPresumed)),
  ];
  const presumed = presumedApplications(wires, mounts);
  const amendments = groupBy(wires.amend, ({ route }) => route);

  const guardsAt = (router: string, added: Header, way: Way, whole?: string): Way["guards"] =>
    (guardings.get(router) ?? [])
      .filter(({ paths }) => whole === undefined || paths.some((path) => mayBeBeneath(whole, path)))
      .filter(
        ({ covers, file, order }) =>
          covers === "all" || (file === added.file ? (covers === "later") === order < added.order : covers === "later"),
      )
      // What is wrapped around earlier routes runs before what they had.
      .sort((left, right) => (left.covers === "earlier" && right.covers === "earlier" ? right.order - left.order : 0))
      .flatMap(({ guards, paths }) =>
        guards.map((guard) => ({ ...guard, beneath: paths.map((path) => joinedPaths(way.path, path, false)) })),
      );
  const withPrefix = (router: string, way: Way, keepsPath = true): Way[] => {
    const own = prefixes.get(router)?.at(-1);
    const paths = own && keepsPath ? own.paths : [""];
    return paths.map((path) => ({
      ...way,
      path: joinedPaths(way.path, path, true),
      name: way.name + (own?.name ?? ""),
    }));
  };

  const known = new Map<string, Way[]>();
  const waysTo = (router: string, depth: number): Way[] => {
    const found = known.get(router);
    if (found) return found;
    // A mount that leads back here adds nothing.
    known.set(router, []);
    const own = depth < MAX_DEPTH ? (mounts.get(router) ?? []) : [];
    const mounted = own.flatMap((mount) =>
      waysTo(mount.parent, depth + 1).flatMap((way) =>
        mount.paths.flatMap((path) => {
          const guards = [...way.guards, ...guardsAt(mount.parent, mount, way), ...mount.guards];
          return withPrefix(
            router,
            { ...way, path: joinedPaths(way.path, path, true), name: way.name + mount.name, guards },
            !mount.replacesPrefix,
          );
        }),
      ),
    );
    const isWhole = served.has(router);
    const isPresumed = !isWhole && presumed.has(router);
    const path = isWhole || isPresumed ? "" : "{?}";
    const alone = withPrefix(router, { path, name: "", guards: [], isWhole, isPresumed });
    const all =
      mounted.length > 0 &&
      (!isWhole || mounted.some((way) => way.isWhole) || own.every(({ paths }) => paths[0] !== ""))
        ? mounted
        : alone;
    const ways = firstOfEach(withoutOptionalBases(surest(all)), ({ path, name }) => `${path} ${name}`);
    if (ways.length > MAX_WAYS && own[0])
      onGap(own[0], `only ${MAX_WAYS} of the places where this is mounted are listed`);
    known.set(router, ways.slice(0, MAX_WAYS));
    return ways.slice(0, MAX_WAYS);
  };
  // From the applications down, so that a cycle is cut where it leads back to one.
  for (const router of served.keys()) waysTo(router, 0);

  const notes = groupBy(wires.note, ({ via }) => via);
  const routes = wires.route.flatMap((wire) => {
    const rules = rulesOf(wire.via);
    const changes = amendments.get(wire.id) ?? [];
    const methods = changes.findLast((change) => change.methods)?.methods ?? wire.methods;
    const names = changes.findLast((change) => change.names)?.names ?? wire.names;
    const near = [...groupBy(rules?.adjust ? (notes.get(wire.via) ?? []) : [], ({ name }) => name)].map(
      ([name, all]) =>
        [name, unique(nearest(wire.site.path, all, ({ site }) => site.path).flatMap(({ values }) => values))] as const,
    );
    return waysTo(wire.router, 0).flatMap((way) =>
      wire.paths.flatMap((own) => {
        const path = joinedPaths(way.path, own, rules?.hasTrailingSlashes === true);
        const guards: Way["guards"] = [
          ...way.guards,
          ...guardsAt(wire.router, wire, way, path),
          ...wire.guards,
          ...guardsAt(wire.id, wire, way),
        ];
        const applying = guards.filter(({ beneath }) => beneath?.some((start) => isBeneath(path, start)) ?? true);
        const rest = {
          wire,
          ids: [wire.id],
          isWhole: way.isWhole,
          isPresumed: way.isPresumed,
          names: names.map((name) => way.name + name),
          guards: [...new Map(applying.map((guard) => [`${guard.name} ${guard.node}`, guard])).values()],
        };
        return methods
          .flatMap((method) => rules?.adjust?.({ method, path, tags: wire.tags }, new Map(near)) ?? { method, path })
          .map((route) => ({
            ...rest,
            method: route.method,
            path: joinedPaths("", route.path, rules?.hasTrailingSlashes === true),
          }));
      }),
    );
  });

  // The same code may be run both where its router is mounted and where that was not seen.
  const found = [...groupBy(routes, ({ wire }) => `${wire.call} ${wire.paths}`).values()].flatMap(surest);
  const same = groupBy(
    found.sort((left, right) => depthOf(left) - depthOf(right)),
    ({ method, path, wire: { via, site, handler } }) =>
      `${method} ${path} ${rulesOf(via)?.hasGlobalPaths ? via : `${site.path}:${site.line} ${handler}`}`,
  );
  return [...same.values()]
    .flatMap(([first, ...rest]) =>
      first
        ? {
            ...first,
            ids: [first, ...rest].flatMap(({ ids }) => ids),
            names: unique([first, ...rest].flatMap(({ names }) => names)),
          }
        : [],
    )
    .sort(
      (left, right) =>
        compareEvidence(left.wire.site, right.wire.site) ||
        compareText(left.path, right.path) ||
        compareText(left.method, right.method),
    );
}

/** Where a mount was lost, any router of that framework may be its child, but for those above it. */
function presumedApplications(
  wires: WiresByKind,
  mounts: ReadonlyMap<string, readonly WireOf<"mount">[]>,
): Set<string> {
  const lost = wires.gap.filter(({ parents }) => parents);
  const doubted = new Set(lost.map(({ via }) => via));
  const above = new Set(lost.flatMap(({ parents = [] }) => parents));
  for (const router of above) for (const { parent } of mounts.get(router) ?? []) above.add(parent);
  return new Set(
    wires.serve.flatMap(({ router, via, isPresumed }) =>
      isPresumed && (!doubted.has(via) || above.has(router)) ? router : [],
    ),
  );
}

/** What is mounted both beneath an unknown base path and without one is listed as it is when that is not set. */
function withoutOptionalBases(ways: readonly Way[]): Way[] {
  const paths = new Set(ways.map(({ path }) => segmentsOf(path).join("/")));
  return ways.filter(({ path }) => {
    const [base = "", ...rest] = segmentsOf(path);
    return base.replace(HOLE, "") !== "" || base === "" || !paths.has(rest.join("/"));
  });
}

function surest<Item extends Pick<Way, "isWhole" | "isPresumed">>(all: readonly Item[]): readonly Item[] {
  return preferring(
    preferring(all, ({ isWhole }) => isWhole),
    ({ isPresumed }) => isPresumed === true,
  );
}

function depthOf({ wire }: ComposedRoute): number {
  return wire.site.path.split("/").length;
}

/** A quick test, since an application may have as many such guards as routes. */
function mayBeBeneath(path: string, start: string): boolean {
  return start.length < 2 || path.includes(start) || /\{|[/$]$/.test(start);
}

function isBeneath(path: string, start: string): boolean {
  const [segments, expected] = [segmentsOf(path), segmentsOf(start.replace(/\$$/, ""))];
  if (start.endsWith("$") && segments.length !== expected.length) return false;
  return expected.every(
    (segment, at) =>
      segment.startsWith("{*") || segment === segments[at] || (segment.startsWith("{") && at < segments.length),
  );
}
