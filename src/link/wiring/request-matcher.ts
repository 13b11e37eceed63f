/**
 * Finds the routes that a request is for.
 *
 * Invariant: a hole fits a parameter, never a word. An address on a host that is not our own matches nothing.
 */
import { appendTo, groupBy, maxOf, preferring } from "../../base/collections.ts";
import { nearest, type RepoPath } from "../../base/paths.ts";
import { routeNamedIn } from "../../frameworks/wiring/http.ts";
import { HOLE, hasHole } from "../../frameworks/wiring/value.ts";
import { segmentsOf, shownPath } from "./paths.ts";
import type { ComposedRoute } from "./route-table.ts";
import type { WireOf } from "./wires.ts";

export type Match =
  | { readonly outcome: "matched"; readonly routes: readonly ComposedRoute[] }
  /** It may be for one of our routes. `name` is what is known of it. */
  | { readonly outcome: "unresolved"; readonly name: string }
  | { readonly outcome: "external" };

interface Pattern {
  readonly route: ComposedRoute;
  readonly segments: readonly string[];
}

const EXTERNAL: Match = { outcome: "external" };
/** This machine, or a name without a dot, as a service has in a container network. */
const OWN_HOST = /^(?:[\w-]+|127\.0\.0\.1|0\.0\.0\.0|\[::1\]|[\w.-]+\.(?:local|localhost|svc|test))(?::.*)?$/;
const BLANK = "\0";

export class RequestMatcher {
  /** By their rarest plain word, which a request must have. Those with none are under the empty word. */
  private readonly byWord: ReadonlyMap<string, readonly Pattern[]>;
  /** For a request whose base may hide the other words. */
  private readonly byLastWord: ReadonlyMap<string, readonly Pattern[]>;
  private readonly byName = new Map<string, ComposedRoute[]>();
  private readonly byPath: ReadonlyMap<string, readonly ComposedRoute[]>;
  private readonly isApart: (request: RepoPath, route: RepoPath) => boolean;

  /** `isApart` says whether two files belong to different programs. */
  constructor(routes: readonly ComposedRoute[], isApart: (request: RepoPath, route: RepoPath) => boolean) {
    this.isApart = isApart;
    this.byPath = groupBy(routes, ({ path }) => path);
    for (const route of routes) for (const name of route.names) appendTo(this.byName, name, route);
    const patterns = routes
      .filter(({ path }) => !hasHole(path))
      .flatMap((route) => formsOf(segmentsOf(route.path.toLowerCase())).map((segments) => ({ route, segments })));
    const wordsOf = ({ segments }: Pattern): string[] => segments.filter((segment) => !segment.includes("{"));
    const uses = groupBy(patterns.flatMap(wordsOf), (word) => word);
    const byRarity = (one: string, other: string): number =>
      (uses.get(one)?.length ?? 0) - (uses.get(other)?.length ?? 0);
    this.byWord = groupBy(patterns, (pattern) => wordsOf(pattern).sort(byRarity)[0] ?? "");
    this.byLastWord = groupBy(patterns, (pattern) => wordsOf(pattern).at(-1) ?? "");
  }

  match(request: WireOf<"request">): Match {
    const { method, name, url = "", site } = request;
    const closest = (routes: readonly ComposedRoute[]): Match => ({
      outcome: "matched",
      routes: nearest(site.path, routes, ({ wire }) => wire.site.path),
    });
    const allows = (route: ComposedRoute): boolean =>
      method === "" ||
      route.method === "ANY" ||
      route.method === method ||
      (method === "HEAD" && route.method === "GET");
    if (name !== undefined) {
      const named = this.byName.get(name) ?? [];
      // A name gives an address, where another route may answer this method.
      const beside = named.some(allows) ? [] : named.flatMap(({ path }) => this.byPath.get(path) ?? []).filter(allows);
      const routes = [...named.filter(allows), ...beside];
      const filled = request.parameters ? filledBy(request.parameters, routes) : routes;
      if (routes.length > 0) return closest(preferring(filled, ({ wire }) => wire.site.path === site.path));
      if (request.isTentative) return EXTERNAL;
      return named.length > 0 ? closest(named) : { outcome: "unresolved", name };
    }

    const start = routeNamedIn(url);
    const [base] = start ? nearest(site.path, this.byName.get(start.name) ?? [], ({ wire }) => wire.site.path) : [];
    if (start && base) return this.match({ ...request, url: shownPath(base.path) + start.rest });

    const [address = ""] = url
      .replace(HOLE, BLANK)
      .replace(/\{[^{}]*\}|(?<=\/):\w+/g, BLANK)
      .split(/[?#]/);
    const [, host, rest = address] = /^(?:[a-z\0]+:)?\/\/([^/]*)(.*)$/s.exec(address) ?? [];
    if (host !== undefined && !OWN_HOST.test(host) && !/^\0+(?::.*)?$/.test(host)) return EXTERNAL;
    const hasUnknownBase = host === undefined ? !rest.startsWith("/") : host.startsWith(BLANK);
    const segments = segmentsOf(rest.replace(/^\0+/, "").toLowerCase());
    const shown = `${method} ${hasUnknownBase ? "{?}" : ""}/${segmentsOf(rest.replace(/^\0+/, "")).join("/")}`
      .replaceAll(BLANK, "{?}")
      .trim();
    const unresolved: Match = { outcome: "unresolved", name: shown.replace(/\{\?\}\/$/, "{?}") };
    if ((hasUnknownBase || segments.length > 0) && segments.every((segment) => !/[^\0]/.test(segment)))
      return unresolved;

    // A server's own code seldom calls its own routes, so an unknown base there is more likely another's.
    const isPlausible = ({ route }: Pattern): boolean =>
      allows(route) &&
      (!hasUnknownBase || request.isTest || request.isClient || this.isApart(site.path, route.wire.site.path));
    const words = new Set(["", ...segments, ...segments.map(wordOf)]);
    const candidatesIn = (index: RequestMatcher["byWord"]): Pattern[] =>
      [...words].flatMap((word) => index.get(word) ?? []).filter(isPlausible);
    const exact = best(
      candidatesIn(this.byWord).filter((each) => !needsDigits(each, segments)),
      segments,
    );
    // Among routes that fit alike, a hole is for the parameter of its own name.
    const holes = url.match(HOLE)?.map((hole) => hole.replace("?", "")) ?? [];
    const unlike = (route: ComposedRoute): number => holes.filter((hole) => !route.path.includes(hole)).length;
    const named = exact.filter((route) => exact.every((other) => unlike(route) <= unlike(other)));
    const alike = preferring(named, (route) => route.path.endsWith("/") === rest.endsWith("/"));
    // With an unknown method, an edge to each route of the path would be wrong for all but one.
    if (method === "" && new Set(alike.map((route) => route.method)).size > 1) return unresolved;
    if (exact.length > 0) return closest(preferring(alike, (route) => route.method === method));
    if (!hasUnknownBase) return unresolved;

    // The base may hold a prefix. Then only one path may end so, and with the same words.
    const ends = candidatesIn(this.byLastWord).filter(
      (each) =>
        each.segments.length > segments.length &&
        each.segments.at(-segments.length) === segments[0] &&
        !each.segments.slice(0, -segments.length).join().includes("{"),
    );
    const routes = best(
      ends.map(({ route, segments: all }) => ({ route, segments: all.slice(-segments.length) })),
      segments,
    );
    return groupBy(routes, ({ path }) => path).size === 1 ? closest(routes) : unresolved;
  }
}

function filledBy(given: readonly string[], routes: readonly ComposedRoute[]): readonly ComposedRoute[] {
  const namesIn = (path: string): string[] => path.match(/(?<=\{\*?)\w+/g) ?? [];
  const isFilled = ({ path }: ComposedRoute): boolean =>
    namesIn(path.replace(/\(.*|\/\?[^/]*/g, "")).every((name) => given.includes(name));
  const used = ({ path }: ComposedRoute): number => namesIn(path).filter((name) => given.includes(name)).length;
  const [first] = routes.filter(isFilled).sort((one, other) => used(other) - used(one));
  return first ? [first] : routes;
}

/** With and without its optional segments. Those that may be left out alone are so all together. */
function formsOf(whole: readonly string[]): string[][] {
  const short = whole.filter((segment) => !segment.startsWith("?"));
  return (short.length < whole.length ? [whole, short] : [whole]).flatMap((all) => {
    const ends = [...all.keys()].filter((at) => all[at]?.startsWith("("));
    return [...ends, all.length].map((end) => all.slice(0, end).map((segment) => segment.replace(/^\?|\(/, "")));
  });
}

/** Whether a word stands where the route takes only a number. */
function needsDigits({ route, segments: pattern }: Pattern, segments: readonly string[]): boolean {
  const numbers = pattern.length === segments.length ? (route.wire.numbers ?? []) : [];
  return numbers.some((name) => /[^\d\0-]/.test(segments[pattern.indexOf(`{${name.toLowerCase()}}`)] ?? ""));
}

/** Those whose words fit furthest to the left. A pattern with no word at all takes anything, and so proves nothing. */
function best(patterns: readonly Pattern[], segments: readonly string[]): ComposedRoute[] {
  const scored = patterns.map((pattern) => ({ route: pattern.route, score: scoreOf(pattern.segments, segments) }));
  const top = maxOf(scored, ({ score }) => score);
  return [...new Set(scored.filter(({ score }) => score > 0 && score === top).map(({ route }) => route))];
}

function scoreOf(pattern: readonly string[], segments: readonly string[]): number {
  const rest = pattern.findIndex((segment) => segment.includes("{*"));
  const surplus = segments.length - pattern.length;
  if (rest >= 0 ? surplus < 0 : surplus !== 0) return 0;
  let score = segments.length === 0 ? 1 : 0;
  for (const [at, expected] of pattern.entries()) {
    const fit = fitOf(expected, segments[rest >= 0 && at > rest ? at + surplus : at] ?? "");
    if (fit === undefined) return 0;
    score += fit / 4 ** at;
  }
  return score > 0 && rest < 0 ? score + 4 ** -pattern.length : score;
}

/** 3 for the same word, 0 for a parameter, and between those for a part of a word, by its length. A hole seldom holds that part. */
function fitOf(expected: string, segment: string): number | undefined {
  const pieces = expected.split(/\{[^{}]*\}/);
  if (pieces.every((piece) => piece === "")) return 0;
  if (expected === segment) return 3;
  if (pieces.length > 1 && segment === BLANK) return /\w/.test(pieces[0] ?? "") ? undefined : -0.01;
  if (pieces.length > 1)
    return hasPieces(segment, pieces) ? 1 + pieces.join("").length / (segment.length + 1) : undefined;
  return wordOf(segment) === expected ? 2 : undefined;
}

/** What follows a word may be a query or a format. */
function wordOf(segment: string): string {
  return segment.replace(/\0+$|\.(?:json|xml|html|rss|csv|\0)$/, "");
}

function hasPieces(segment: string, pieces: readonly string[]): boolean {
  let at = 0;
  for (const [index, piece] of pieces.entries()) {
    const found = index === pieces.length - 1 ? segment.length - piece.length : segment.indexOf(piece, at);
    if (found < at || (index === 0 && found > 0) || !segment.startsWith(piece, found)) return false;
    at = found + piece.length + 1;
  }
  return true;
}
