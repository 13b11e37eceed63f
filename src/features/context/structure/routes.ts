/** The routes, or those of them that have the question's other words in their path or handler. */
import { groupBy, unique } from "../../../base/collections.ts";
import { count } from "../../../base/plural.ts";
import { fullestWithin } from "../../../packing/fitting.ts";
import { code } from "../../../packing/markdown.ts";
import { fenced } from "../../../packing/prompt.ts";
import { countTokens, isWithinTokens } from "../../../packing/tokens.ts";
import type { RouteSummary } from "../../../query/routes.ts";
import { shortName } from "../../../query/wording.ts";
import { renderForAgent } from "../../../report/budget.ts";
import { listRoutes, type RoutesResult } from "../../routes/operation.ts";
import { routesReport } from "../../routes/report.ts";
import { absence, isProduct } from "./product.ts";
import type { Finder } from "./structure.ts";
import { termsIn } from "./words.ts";

const SHARE = { all: 0.97, some: 0.4, handler: 0.12 };
/** "Add" is in the name of some handler, and "how do I add a route?" is not about that one. */
const BEFORE_A_VERB = /^(?:|i|we)$/;
const MOST_HANDLERS = 20;
/** More than any row of the full table takes. */
const TOKENS_PER_ROW = 400;

export const find: Finder = async ({ own, rest }, { graph }) => {
  const listed = listRoutes(graph, "");
  const all = listed.routes.filter(({ evidence }) => evidence.some(({ path }) => isProduct(graph, path)));
  if (all.length === 0) {
    const others = listed.total > 0 ? `, besides ${listed.total} in tests and examples` : "";
    return absence(`No route of a framework that Portolan knows was found${others}.`, own, graph);
  }
  const termsOf = new Map(all.map((route) => [route, termsIn(`${route.path} ${route.handler?.name ?? ""}`)]));
  const having = (routes: readonly RouteSummary[], term: string): RouteSummary[] =>
    routes.filter((route) => termsOf.get(route)?.includes(term));
  let routes = all;
  const explained = rest.filter(({ term }) => {
    const narrowed = having(routes, term);
    if (narrowed.length > 0) routes = narrowed;
    return narrowed.length > 0;
  });
  // Those under `/api`, or declared in `api/`, come first when that was the word, but others may be an API too.
  const placed = (term: string): RouteSummary[] =>
    routes.filter(({ path, evidence: [site] }) => termsIn(`${path} ${site?.path ?? ""}`).includes(term));
  const ordered = unique([...own.flatMap(({ term }) => placed(term)), ...routes]);
  const gaps = listed.gaps.filter(({ path }) => isProduct(graph, path));
  const isNarrowed = explained.length > 0;
  const handlers = ordered.slice(0, isNarrowed ? MOST_HANDLERS : 0).flatMap(({ method, path, handler, evidence }) => {
    const site = (handler && graph.node(handler.id)) ?? evidence[0];
    return site ? { ...site, reason: `handles ${code(`${method} ${path}`)}`, share: SHARE.handler } : [];
  });
  const declaring = groupBy(
    routes.flatMap(({ evidence }) => evidence),
    ({ path }) => path,
  );
  return {
    confidence: gaps.length > 0 ? "medium" : "high",
    explained,
    isGuess: explained.some(({ previous }) => BEFORE_A_VERB.test(previous)),
    leads: handlers,
    files: [...declaring]
      .sort(([, left], [, right]) => right.length - left.length)
      .map(([path, { length }]) => ({ path, reason: `declares ${count(length, "route")}` })),
    share: isNarrowed ? SHARE.some : SHARE.all,
    summarise: (budget) => listWithin(budget, { routes: ordered, total: all.length, gaps }, listed.total - all.length),
  };
};

/** All routes with less said of each are of more use than some of them in full. */
async function listWithin(budget: number, result: RoutesResult, aside: number): Promise<string | undefined> {
  const note = aside > 0 ? `\nLeft out: ${count(aside, "route")} of tests and examples.` : "";
  const { routes, gaps } = result;
  if (routes.length < budget) {
    const table = fenced(
      renderForAgent(routesReport(result), TOKENS_PER_ROW * (routes.length + gaps.length)).trimEnd(),
    );
    if (isWithinTokens(table + note, budget)) return table + note;
  }
  const byPath = [...groupBy(routes, ({ path }) => path)];
  const listOf = (
    most: number,
    describe: (own: readonly RouteSummary[]) => string,
  ): { text: string; tokens: number } => {
    const rows = byPath
      .slice(0, most)
      .map(([path, own]) => `${unique(own.map(({ method }) => method)).join(",")} ${path}${describe(own)}`);
    const text = [
      `${count(routes.length, "route")} on ${count(byPath.length, "path")}${most < byPath.length ? `, cut to ${most}` : ""}.`,
      gaps.length > 0 ? ` Some may be missing, at ${count(gaps.length, "place")}.` : "",
      " `portolan routes` gives all, with handlers and guards.\n",
      fenced(rows.join("\n")),
      note,
    ].join("");
    return { text, tokens: countTokens(text) };
  };
  const named = listOf(byPath.length, (own) =>
    unique(
      own.flatMap(({ method, handler }) => (handler && handler.name !== method ? ` ${shortName(handler.id)}` : [])),
    ).join(","),
  );
  const fullest =
    named.tokens <= budget ? named : await fullestWithin(budget, byPath.length, (most) => listOf(most, () => ""));
  return fullest.tokens <= budget ? fullest.text : undefined;
}
