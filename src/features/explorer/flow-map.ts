/** Draws a route's flow from top to bottom, with a group for each stage. */
import { increase, unique } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Route } from "../../graph/model.ts";
import type { Atlas } from "./atlas.ts";
import { type Draft, draftOf, placeDrafts } from "./cards.ts";
import { type Flow, flowOf, type Member } from "./flow.ts";
import { edgeFilterOf } from "./hops.ts";
import { FLOW_DEPTH, type MapRequest, partId } from "./model.ts";
import { linksOf, type Sketch, type Strand, type Use } from "./sketch.ts";

const MOST_CARDS = 4;
const MOST_CALLS = 9;

export function sketchFlow(graph: Graph, atlas: Atlas, route: Route, request: MapRequest): Sketch {
  const flow = flowOf(graph, route, request.depth ?? FLOW_DEPTH, edgeFilterOf(request));
  const { id, kind, name, path, line } = route.node;
  const { cards, places } = placeDrafts(stagesOf(graph, atlas, route, flow, request), request);

  const strandsOf = (uses: readonly Use[]): Strand[] =>
    uses.flatMap((use) => {
      const [from, to] = [places.get(use.from), places.get(use.to)];
      return from === undefined || to === undefined ? [] : { from, to, use };
    });
  const { guards, handlers, ...others } = flow;
  const guarding = guards.map(({ node }, at): Use => {
    const to = node?.id ?? guardId(route, at);
    const edge = graph.edgesFrom(id, ["guards"]).find((each) => each.to === to);
    return edge ?? { kind: "guards", from: id, to, evidence: [{ path, line }] };
  });
  // The route runs its handler, but only once the guards have let the request through.
  const gate = guards.length > 0 ? partId(id, "Guards") : id;
  const strands = strandsOf([
    ...guarding,
    ...handlers.flatMap(({ uses }) => uses.map((use) => ({ ...use, from: gate }))),
    ...Object.values(others).flatMap((members) => members.flatMap(({ uses }) => uses)),
  ]);

  // Stages lie in the order of their cards. Within one, only the way by which each member was reached is drawn.
  const stageOf = (card: number): number => cards[card]?.parent ?? card;
  const between = strands
    .map((strand) => ({ ...strand, from: stageOf(strand.from), to: stageOf(strand.to) }))
    .filter(({ from, to }) => from < to);
  const within = strandsOf([...flow.clients, ...flow.calls].flatMap(({ uses }) => uses.slice(0, 1))).filter(
    ({ from, to }) => stageOf(from) === stageOf(to) && cards[from]?.kind !== "rest" && cards[to]?.kind !== "rest",
  );
  const [links, routes] = [linksOf(strands, cards.length), linksOf([...between, ...within], cards.length)];
  return { cards, links, routes, strands, focus: { label: name, kind }, holderOf: (each) => places.get(each) };
}

function stagesOf(graph: Graph, atlas: Atlas, route: Route, flow: Flow, request: MapRequest): Draft[] {
  const { id, path, line } = route.node;
  // A node has one card. A form that posts to the route that renders it is a template, and not a client.
  const taken = new Set([id]);
  const drafts = (members: readonly Pick<Member, "node">[], more?: Partial<Draft>): Draft[] =>
    members
      .filter(({ node }) => !taken.has(node.id) && taken.add(node.id))
      .map(({ node }) => ({ ...draftOf(graph, atlas, node), ...more }));
  const group = (label: string, members: readonly Draft[], more?: Partial<Draft>): Draft[] => {
    const card = { id: partId(id, label), kind: "group", label, path, line, units: [] } as const;
    return members.length > 0 ? [{ ...card, members, chosen: members.slice(0, MOST_CARDS), ...more }] : [];
  };

  const handlers = drafts(flow.handlers).map((card) => ({ ...card, note: `handler · ${card.note}`, size: 1 }));
  const guards = flow.guards.map(({ name, node }, at): Draft => {
    const outside = { id: guardId(route, at), kind: "function", note: "outside", path, line, units: [] } as const;
    return { ...outside, ...(node && drafts([{ node }])[0]), label: `${at + 1}. ${name}`, isInRow: true };
  });
  const steps = new Map<string | undefined, number>();
  for (const { node, uses } of flow.calls) steps.set(node.id, (steps.get(uses[0]?.from) ?? 0) + 1);
  // One line each keeps many calls legible.
  const calls = drafts(flow.calls, flow.calls.length > MOST_CARDS ? { note: undefined } : {}).map((card) => ({
    ...card,
    step: steps.get(card.id),
  }));
  const weights = weightsOf(flow.calls);
  const weightiest = calls.toSorted((left, right) => (weights.get(right.id) ?? 0) - (weights.get(left.id) ?? 0));
  const nearest = weightiest.filter(({ step }) => step === 1).slice(0, MOST_CARDS);
  const served = [
    { ...draftOf(graph, atlas, route.node), size: 1 },
    ...group("Guards", guards, { chosen: guards }),
    ...handlers,
    ...group("Calls", calls, { chosen: unique([...nearest, ...weightiest]).slice(0, MOST_CALLS) }),
    ...group("Templates", drafts(flow.templates)),
    ...group("Other routes", drafts(flow.requests)),
    ...group("Models", drafts(flow.models, { isInRow: true })),
  ];

  const direct = new Set(flow.clients.flatMap(({ node, uses }) => (uses[0]?.to === id ? node.id : [])));
  const clients = drafts(flow.clients).map((card) =>
    direct.size === flow.clients.length ? { ...card, isInRow: true } : { ...card, step: direct.has(card.id) ? 2 : 1 },
  );
  const tests = drafts(flow.tests, { isInRow: true });
  return [
    ...group("Clients", clients),
    ...group("Tests", tests, { note: count(tests.length, "test"), isTest: true, startsClosed: !request.tests }),
    ...served,
  ];
}

/** For one that lies outside the repository. */
function guardId({ node }: Route, at: number): string {
  return partId(node.id, `guard ${at}`);
}

/** The lines of each function and of all that is first reached through it, so that none outweighs its caller. */
function weightsOf(calls: readonly Member[]): Map<string, number> {
  const weights = new Map<string, number>();
  for (const { node, uses } of calls.toReversed()) {
    increase(weights, node.id, node.kind === "function" || node.kind === "method" ? node.endLine - node.line + 1 : 1);
    increase(weights, uses[0]?.from ?? "", weights.get(node.id));
  }
  return weights;
}
