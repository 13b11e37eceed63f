/**
 * Matches requests in a folder of sibling checkouts, where many services have a `GET /health`.
 *
 * Invariant: a checkout's own routes come first, and where two siblings have the route, neither is chosen.
 */

import { getOrMake, unique } from "../../base/collections.ts";
import { type RepoPath, relativePath } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";
import { checkoutOf, checkoutsIn } from "../../builds/siblings/providers.ts";
import { checkoutsNeededBy } from "../../builds/siblings/reach.ts";
import { routeNamedIn } from "../../frameworks/wiring/http.ts";
import { roleOf } from "../../scan/roles.ts";
import { areApart } from "./projects.ts";
import { type Match, RequestMatcher } from "./request-matcher.ts";
import type { ComposedRoute } from "./route-table.ts";
import type { WireOf } from "./wires.ts";

type Request = WireOf<"request">;

/** `isRemote` tells the requests that go to another program by name, as an RPC does. */
export function matcherOf(
  routes: readonly ComposedRoute[],
  project: Project,
  isRemote: (request: Request) => boolean,
): (request: Request) => Match {
  const matchers = new Map<string, RequestMatcher>();
  const among = (key: string, passes: (route: ComposedRoute) => boolean): RequestMatcher =>
    getOrMake(matchers, key, () => new RequestMatcher(routes.filter(passes), (...ends) => areApart(project, ...ends)));
  if (checkoutsIn(project).length === 0) return (request) => among("", () => true).match(request);

  const homeOf = ({ wire }: ComposedRoute): RepoPath => checkoutOf(project, wire.site.path);
  const isServed = (route: ComposedRoute): boolean =>
    roleOf(relativePath(homeOf(route), route.wire.site.path), "") !== "doc";
  return (request) => {
    const { path } = request.site;
    const own = checkoutOf(project, path);
    // An application serves the routes of the libraries that it mounts.
    const needed = checkoutsNeededBy(project, path);
    const isNear = (route: ComposedRoute): boolean =>
      homeOf(route) === own || (needed.includes(homeOf(route)) && isServed(route));
    const near = among(needed.join("\0"), isNear).match(request);
    // A wildcard may be a proxy for a sibling.
    const isSettled = near.outcome === "matched" && !near.routes.every((route) => route.path.includes("{*"));
    if (isSettled || (staysInProcess(request) && !isRemote(request))) return near;

    const far = among(`\0${needed.join("\0")}`, (route) => !isNear(route) && isServed(route)).match(request);
    if (far.outcome !== "matched") return near;
    const [first] = far.routes;
    // Every server has a `/`, and a library's tests are not for those that use the library.
    const isOwnUser = ({ wire }: ComposedRoute): boolean => checkoutsNeededBy(project, wire.site.path).includes(own);
    if (!first || first.path === "/" || (request.isTest && far.routes.every(isOwnUser))) return near;
    if (unique(far.routes.map(homeOf)).length > 1)
      return near.outcome === "matched" ? near : { outcome: "unresolved", name: unmatchedName(near, first) };
    return near.outcome === "matched" ? { ...far, routes: [...near.routes, ...far.routes] } : far;
  };
}

/** A route's name means nothing to another program, and a test's bare path is for the application that it has built. */
function staysInProcess({ name, url = "", isTest }: Request): boolean {
  return name !== undefined || routeNamedIn(url) !== undefined || (isTest === true && /^\/(?!\/)/.test(url));
}

function unmatchedName(near: Match, { method, path }: ComposedRoute): string {
  return near.outcome === "unresolved" ? near.name : `${method} ${path}`;
}
