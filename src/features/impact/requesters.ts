/** Who may request a route: by an address that is known, by one that may fit, by a redirect or by a link. */
import { derived } from "../../base/derived.ts";
import { lastSegment } from "../../graph/ids.ts";
import type { Edge, Evidence, GraphNode, Route, SymbolNode } from "../../graph/model.ts";
import { possibleRequestsTo, routeOf } from "../../query/routes.ts";
import { isInTestFile } from "./conventions.ts";
import type { Mentions } from "./mentions.ts";
import { isFollowed } from "./routed-code.ts";
import type { CodeView } from "./source.ts";
import { asLastResort, firstOfEachUser, type Usage, type Use, type User, use, useFromOutside, usersAt } from "./use.ts";

const REDIRECT = /redirect(\w*\(|_to\b|_back\b|:)/i;
/** Of Capybara, Dusk and Symfony's BrowserKit. */
const CLICKS = ["click_on", "click_link", "click_button", "click_link_or_button", "clickLink", "press", "submitForm"];

/** The test code that requests any route, and that which follows the links and forms of pages. */
const clientsIn = derived((source: CodeView) => {
  const { graph } = source;
  const inTests = (uses: readonly Pick<Edge, "evidence">[]): readonly User[] =>
    usersAt(
      source,
      uses.flatMap(({ evidence }) => evidence).filter((site) => isInTestFile(source, site)),
    );
  const clicks = [
    ...CLICKS.flatMap((name) => graph.unresolvedCallsNamed(name)),
    ...graph.externalUses((name) => CLICKS.includes(lastSegment(name))),
  ];
  const requests = graph.routes().flatMap(({ node }) => graph.edgesTo(node.id, ["requests"]));
  return { requesting: inTests([...requests, ...graph.unmatchedRequests()]), clicking: inTests(clicks) };
});

export function requestersOf(source: CodeView, mentions: Mentions, node: SymbolNode): Usage[] {
  const { graph } = source;
  const route = routeOf(graph, node);
  if (!route) return [];
  const at = (sites: readonly Evidence[], kind: Use["kind"], strength: Use["strength"]): Use[] =>
    usersAt(source, sites).map(({ from, evidence }) => use(from, kind, node.id, evidence, strength));
  const isInTest = (site: Evidence): boolean => isInTestFile(source, site);
  const requests = graph.edgesTo(node.id, ["requests"]).flatMap(({ evidence }) => evidence);
  const others = requests.filter((site) => !isInTest(site));
  const guessed = [
    ...possibleRequestsTo(graph, [route]).flatMap(({ evidence }) => evidence.filter(isInTest)),
    ...spellingsOf(source, mentions, route),
    ...(others.some((site) => isLandingSetting(source, site)) ? followersIn(source, mentions) : []),
  ];
  const redirects = others.filter((site) => isRedirect(source, site));
  const manner = { to: node.id, kind: "may-request", strength: "indirect" } as const;
  return [
    ...firstOfEachUser([
      ...at(requests.filter(isInTest), "calls-route", "direct"),
      ...at(guessed, "may-request", "indirect"),
      ...at(redirects, "calls-route", "indirect"),
      // Other code that names a route may only link to it, and a test of that code seldom runs the server.
      ...at(others, "calls-route", "possible"),
    ]),
    { ...manner, users: others.some((site) => source.isData(site)) ? clientsIn(source).clicking : [] },
    asLastResort(isFollowed(source, node.id) ? byAnyRequest(source, node) : useFromOutside(node.id, node)),
  ];
}

/** By the tests that request anything, or where none is seen to, by any. */
export function byAnyRequest(source: CodeView, node: GraphNode): Usage {
  const users = clientsIn(source).requesting;
  return users.length > 0
    ? { to: node.id, kind: "runs-outside", strength: "indirect", users }
    : useFromOutside(node.id, node);
}

/** A client may follow it. The address is often made some lines before it is sent. */
function isRedirect(source: CodeView, site: Evidence): boolean {
  const [owner] = source.ownersAt(site);
  const end = owner && owner.kind !== "file" ? owner.endLine : site.line;
  const lines = source.lines(site.path).slice(Math.max(0, site.line - 2), end);
  return !source.isData(site) && lines.some((text) => REDIRECT.test(text));
}

/** A framework redirects to the address in such a setting, with no code of the repository's. */
function isLandingSetting(source: CodeView, site: Evidence): boolean {
  return source.ownersAt(site).some(({ kind, name }) => kind === "variable" && /LOGIN|REDIRECT/.test(name));
}

function followersIn(source: CodeView, mentions: Mentions): Evidence[] {
  return mentions.of("follow", ["key"]).filter((site) => isInTestFile(source, site));
}

/** Where a test that is seen to request nothing has the end of the route's path in a string, for an unknown client. */
function spellingsOf(source: CodeView, mentions: Mentions, { path }: Route): Evidence[] {
  const word = path.replace(/\{[^}]*\}/g, "").match(/\w+(?=\W*$)/)?.[0];
  return (word ? mentions.of(word, ["string"]) : []).filter(
    (site) =>
      isInTestFile(source, site) &&
      site.sides.some(([before]) => /[/-]$/.test(before)) &&
      /["'`}]\/|\/\/(localhost|127\.)/.test(source.lineAt(site)) &&
      source.graph.edgesIn(site.path, ["requests"]).length === 0,
  );
}
