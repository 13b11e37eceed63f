/** The guards that check who is asking, the routes that log in, what those call, and the libraries' landmarks. */
import { groupBy } from "../../../base/collections.ts";
import { compareText } from "../../../base/order.ts";
import { count } from "../../../base/plural.ts";
import type { Graph } from "../../../graph/graph.ts";
import { isTypeKind, type Route, type SymbolNode } from "../../../graph/model.ts";
import { code } from "../../../packing/markdown.ts";
import { handlersOf } from "../../../query/routes.ts";
import { enclosingNode, symbolNodesOf } from "../../../query/summary.ts";
import type { Lead } from "../../../retrieval/leads.ts";
import type { IndexView } from "../../../retrieval/request.ts";
import {
  at,
  type Clue,
  calledBy,
  callersOf,
  callsThatLogIn,
  doesWork,
  namedForIt,
  subjectsOf,
  TELLING_SUBJECTS,
} from "./clues.ts";
import { isNamedForAccess, isNamedForIt, isOnTheSide, isOtherGuard, loginWeightOf } from "./credentials.ts";
import { absence, isProduct, landmarksOf, productRoutes, serverTest } from "./product.ts";
import type { Finder, Inquiry } from "./structure.ts";
import { listsWithin, placeOf } from "./summary.ts";
import { termsIn } from "./words.ts";

interface Guard {
  readonly name: string;
  readonly node?: SymbolNode;
  readonly routes: number;
}

const WEIGHTS: Readonly<Record<Clue["kind"], number>> = {
  guard: 1,
  login: 0.95,
  setting: 0.85,
  use: 0.85,
  middleware: 0.75,
  callee: 0.8,
  caller: 0.8,
  named: 0.6,
};
/** Each further clue of a kind counts for less, so that the answer has some of each. */
const DECAY = 0.85;
const SHARE = { summary: 0.15, lead: 0.11 };
const MOST = { leads: 18, logins: 3, followed: 6, listed: 8 };
export const find: Finder = async (inquiry, sources) => {
  const { graph } = sources;
  const routes = productRoutes(graph);
  const guards = await guardsOn(routes, sources);
  const logins = routes
    .map((route) => ({ route, weight: loginWeightOf(route, handlersOf(graph, route.node)[0]?.name ?? "") }))
    .filter(({ weight }) => weight > 0)
    .sort((left, right) => right.weight - left.weight || left.route.node.path.length - right.route.node.path.length);
  const landmarks = await landmarksOf("authentication", sources);
  if (guards.length + logins.length + landmarks.length === 0) {
    if (graph.symbolNames().some((name) => isNamedForIt(name) && isDeclared(graph, name))) return undefined;
    const among =
      routes.length > 0 ? `none of the ${count(routes.length, "route")} has a guard for it or logs in, and ` : "";
    return absence(`No authentication was found: ${among}nothing is named for it.`, inquiry.own, graph);
  }

  const entries: Clue[] = [];
  for (const { node, routes: guarded } of guards) {
    const strength = 0.6 + (0.4 * Math.log(1 + guarded)) / Math.log(1 + routes.length);
    if (node) entries.push({ ...at(node), kind: "guard", reason: `guards ${count(guarded, "route")}`, strength });
  }
  for (const { route, weight } of logins.slice(0, MOST.logins)) {
    const [handler = route.node] = symbolNodesOf(
      graph,
      handlersOf(graph, route.node).map(({ id }) => id),
    );
    entries.push({ ...at(handler), kind: "login", reason: `handles ${code(route.node.name)}`, strength: weight });
  }
  for (const landmark of landmarks) {
    const around = enclosingNode(graph, landmark);
    // A user's class that takes in a library's help has much else in it.
    const isOwn = around.kind !== "file" && (!isTypeKind(around.kind) || isNamedForIt(around.name));
    entries.push({ ...landmark, node: isOwn ? around : undefined, strength: isOnTheSide(around.id) ? 0.5 : 1 });
  }
  const isServer = serverTest(graph, routes, landmarks);
  const leading = await ranked(
    entries.filter(({ kind, path }) => kind !== "use" || isServer(path)),
    inquiry,
    sources,
  );
  const others = [
    ...(await calledBy(leading.slice(0, MOST.followed), sources)),
    ...(await callersOf(guards.some(({ node }) => node) ? [] : leading.filter(({ kind }) => kind === "use"), sources)),
    ...(await namedForIt(isServer, sources)),
  ];
  const waysIn = logins.length > 0 ? [] : callsThatLogIn([...leading, ...others], graph);
  const clues = await ranked([...leading, ...others, ...waysIn], inquiry, sources);
  return {
    confidence:
      routes.length > 0 && clues.some(({ kind }) => kind !== "named" && kind !== "middleware") ? "high" : "medium",
    leads: clues.slice(0, MOST.leads).flatMap((clue) => leadsOf(clue, graph)),
    share: SHARE.summary,
    summarise: (budget) =>
      listsWithin(budget, [
        {
          title: `Guards, of ${count(routes.length, "route")}`,
          items: guards.map(
            ({ name, node, routes }) => `${code(name)} on ${routes}${node ? `, ${placeOf(node)}` : ""}`,
          ),
        },
        {
          title: "Routes that log in or out",
          items: logins.slice(0, MOST.listed).map(({ route: { node } }) => {
            return `${code(node.name)}, ${placeOf(handlersOf(graph, node)[0] ?? node)}`;
          }),
        },
      ]),
  };
};

/** Those whose name or code is about credentials, the most used first. */
async function guardsOn(routes: readonly Route[], sources: IndexView): Promise<Guard[]> {
  const guards: Guard[] = [];
  const all = routes.flatMap(({ guards }) => guards);
  for (const [key, uses] of groupBy(all, ({ id, name }) => id ?? name)) {
    const [node] = symbolNodesOf(sources.graph, [key]);
    const name = uses[0]?.name ?? key;
    const isNamed = isNamedForIt(node?.id ?? name) || isNamedForIt(name) || isNamedForAccess(name);
    const isTelling = isNamed || (node && (await subjectsOf(node, sources)) >= TELLING_SUBJECTS);
    if (isTelling && !isOtherGuard(name)) guards.push({ name, node, routes: uses.length });
  }
  return guards.sort((left, right) => right.routes - left.routes);
}

/** Best first, and each place once. */
async function ranked(clues: readonly Clue[], { own }: Inquiry, sources: IndexView): Promise<Clue[]> {
  const scored = [];
  for (const clue of clues) {
    const { node, kind, strength } = clue;
    const subjects = node && kind !== "setting" ? await subjectsOf(node, sources) : TELLING_SUBJECTS;
    const isAsked = termsIn(node?.name ?? "").some((term) => own.some((word) => word.term === term));
    scored.push({ clue, score: WEIGHTS[kind] * strength * (2 - 1 / Math.sqrt(1 + subjects)) * (isAsked ? 1.15 : 1) });
  }
  const byScore = <Item extends { clue: Clue; score: number }>(left: Item, right: Item): number =>
    right.score - left.score ||
    left.clue.path.length - right.clue.path.length ||
    compareText(left.clue.path, right.clue.path) ||
    left.clue.line - right.clue.line;
  const places = groupBy(scored.sort(byScore), ({ clue }) => clue.node?.id ?? `${clue.path}:${clue.line}`);
  const best = [...places.values()].flatMap((same) => same.slice(0, 1));
  return [...groupBy(best, ({ clue }) => clue.kind).values()]
    .flatMap((ofKind) => ofKind.map(({ clue, score }, place) => ({ clue, score: score * DECAY ** place })))
    .sort(byScore)
    .map(({ clue }) => clue);
}

/** A class does its work in its methods. */
function leadsOf({ node, path, line, reason }: Clue, graph: Graph): Lead[] {
  const methods = node && isTypeKind(node.kind) ? graph.members(node.id).filter((each) => doesWork(graph, each)) : [];
  const longest = methods.sort((left, right) => right.endLine - right.line - (left.endLine - left.line)).slice(0, 2);
  return [{ path, line }, ...longest].map(({ path, line }) => ({ path, line, reason, share: SHARE.lead }));
}

function isDeclared(graph: Graph, name: string): boolean {
  return graph.symbolsNamed(name).some(({ path }) => isProduct(graph, path));
}
