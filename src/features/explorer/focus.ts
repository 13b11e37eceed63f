/** A map without groups: one node with its neighbours or its call tree, or just the nodes that were asked for. */
import { groupBy, increase, sumOf } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import { MENTION_EDGES } from "../../graph/edge-kinds.ts";
import type { Graph } from "../../graph/graph.ts";
import type { GraphNode } from "../../graph/model.ts";
import type { Occurrences } from "../../query/occurrences.ts";
import { isInTest } from "../../query/summary.ts";
import { codeOf, withConstructors } from "../navigate/calls.ts";
import { mayRun } from "../navigate/name-uses.ts";
import { routesOf } from "./backbone.ts";
import { type Draft, draftOf } from "./cards.ts";
import { unlessNearlyAll } from "./crowding.ts";
import { callsFrom, callsTo, type EdgeFilter, edgeFilterOf, possibleUsesTo } from "./hops.ts";
import { type DrawnLink, type Link, type MapRequest, restId } from "./model.ts";
import { type Direction, isSubtypeEdge, neighboursOf, neighbourTitleOf } from "./neighbours.ts";
import type { Outline } from "./outline.ts";
import { linksOf, type Placed, type Sketch, type Strand, type Use } from "./sketch.ts";

interface Step {
  readonly id: string;
  readonly uses: readonly Use[];
  /** In place of those of its node. */
  readonly face?: Partial<Pick<Draft, "label" | "note">>;
  /** A call that may run this code only by dispatch. */
  readonly isDispatched?: boolean;
  /** It would be crowded out by those with more edges, though it says as much: a subtype, or a possible use. */
  readonly isNotable?: boolean;
  /** It is no caller, so its own callers are none of the centre's. */
  readonly isEnd?: boolean;
}

/** How many neighbours get a card, at the centre and further out. */
const FAN = [12, 3] as const;
const MAX_DISPATCHED = 3;
/** How many of those behind the `rest` cards of one step are followed further, which bounds the work for a hub. */
const MAX_FOLLOWED = 100;

/** Gives nothing when the request has no such focus. */
export function focusOn(
  graph: Graph,
  outline: Outline,
  request: MapRequest,
  occurrences: Occurrences | undefined,
): Sketch | undefined {
  const { focus, mode = "neighbours", reveal = [], depth = mode === "neighbours" ? 1 : 2 } = request;
  const field = new Field(graph, outline, request, occurrences);
  const centre = focus === undefined ? undefined : field.add(focus, mode === "only" ? undefined : 0, 1);
  if (focus === undefined || centre === undefined) return undefined;

  if (mode === "only") {
    for (const id of reveal) field.add(id, undefined, 0.5);
    field.linkAmongCards();
  } else field.spread(mode === "neighbours" ? ["out", "in"] : [mode === "callers" ? "in" : "out"], depth);
  const { cards, strands } = field;
  const links = linksOf(strands, cards.length);
  const { label = "", kind = "file" } = cards[centre] ?? {};
  const routes = mode === "only" ? routesOf(cards, links) : onwardOnes(cards, links);
  return { cards, links, routes, strands, focus: { label, kind }, holderOf: (id) => field.holderOf(id) };
}

/** The links that lead one step on. Each card gets one bold route from the centre's side, so the bold ones form a tree. */
function onwardOnes(cards: readonly Placed[], links: readonly Link[]): DrawnLink[] {
  const pairs = new Set(links.map(({ from, to }) => `${from} ${to}`));
  const onward = links.filter(({ from, to }) => cards[to]?.step === (cards[from]?.step ?? 0) + 1);
  const byOuterEnd = groupBy(onward, ({ from, to }) => ((cards[to]?.step ?? 0) > 0 ? to : from));
  return [...byOuterEnd.values()].flatMap((group) =>
    group.map((link, at) => ({
      ...link,
      isMutual: pairs.has(`${link.to} ${link.from}`) || undefined,
      isFaint: at > 0 || undefined,
    })),
  );
}

class Field {
  readonly cards: Placed[] = [];
  readonly strands: Strand[] = [];
  readonly #graph: Graph;
  readonly #outline: Outline;
  readonly #request: MapRequest;
  readonly #occurrences: Occurrences | undefined;
  readonly #isShown: EdgeFilter;
  readonly #places = new Map<string, number>();
  /** By card: the nodes to go on from, where those are not just its own. */
  readonly #followed = new Map<string, readonly string[]>();
  /** By step. */
  readonly #followedCounts = new Map<number, number>();

  constructor(graph: Graph, outline: Outline, request: MapRequest, occurrences: Occurrences | undefined) {
    this.#graph = graph;
    this.#outline = outline;
    this.#request = request;
    this.#occurrences = occurrences;
    this.#isShown = edgeFilterOf(request);
  }

  add(id: string, step: number | undefined, size: number, face?: Step["face"]): number | undefined {
    const card = this.#places.has(id) ? undefined : this.#cardFor(id);
    // Further out there are many cards, and one line each keeps them legible.
    const note = Math.abs(step ?? 0) < 2 ? card?.note : undefined;
    if (card) this.#places.set(id, this.cards.push({ ...card, note, ...face, state: "leaf", step, size }) - 1);
    return this.#places.get(id);
  }

  holderOf(id: string): number | undefined {
    for (let at = id; ; ) {
      const node = this.#graph.node(at);
      if (this.#places.has(at) || !node || node.kind === "file") return this.#places.get(at);
      at = node.parent;
    }
  }

  /** Breadth first from the centre. What lies on both sides of it goes where it has more edges, but a subtype is a user. */
  spread(directions: readonly Direction[], depth: number): void {
    for (const [index, { id, step = 0 }] of this.cards.entries()) {
      if (Math.abs(step) >= depth) continue;
      const ways: readonly Direction[] = step === 0 ? directions : [step > 0 ? "out" : "in"];
      const followed = this.#followed.get(id) ?? [id];
      const sides = ways.map((way) => ({ way, steps: merged(followed.flatMap((each) => this.#stepsFrom(each, way))) }));
      const strongest = new Map<string, Step>();
      for (const each of sides.flatMap(({ steps }) => steps)) {
        if (each.isNotable || each.uses.length > (strongest.get(each.id)?.uses.length ?? 0))
          strongest.set(each.id, each);
      }
      const isNew = (each: Step): boolean => strongest.get(each.id) === each && !this.#places.has(each.id);
      for (const { way, steps } of sides) this.#fanOut(index, way, steps.filter(isNew), depth);
      for (const { way, steps } of sides) for (const each of steps) this.#link(index, way, each);
    }
  }

  linkAmongCards(): void {
    for (const [index, { id }] of this.cards.entries()) {
      const node = this.#graph.node(id);
      const edges = node ? codeOf(this.#graph, node).flatMap((part) => this.#graph.edgesFrom(part.id)) : [];
      for (const use of edges.filter(this.#isShown)) {
        const [from, to] = [this.holderOf(use.from), this.holderOf(use.to)];
        if (from === index && to !== undefined) this.strands.push({ from, to, use });
      }
    }
  }

  #fanOut(index: number, direction: Direction, steps: readonly Step[], depth: number): void {
    const { id: owner = "", kind, path = "", step: from = 0 } = this.cards[index] ?? {};
    const [id, step] = [restId(`${owner} ${direction}`), from + (direction === "out" ? 1 : -1)];
    const fan = from === 0 ? FAN[0] : kind === "rest" ? 2 * FAN[1] : FAN[1];
    const isCrowded = steps.filter(({ isDispatched }) => isDispatched).length > MAX_DISPATCHED;
    const notable = steps.filter(({ isNotable }) => isNotable).slice(0, fan / 2);
    const others = steps.filter((each) => !(each.isDispatched && isCrowded) && !notable.includes(each));
    const topRanked = [...others.slice(0, fan - notable.length), ...notable];
    const shown = new Set(this.#request.open?.includes(id) ? steps : unlessNearlyAll(topRanked, steps));
    const greatest = steps.reduce((most, each) => Math.max(most, sitesIn(each)), 4);
    for (const each of shown) {
      this.add(each.id, step, Math.round((50 * sitesIn(each)) / greatest) / 100, each.face);
      if (each.isEnd) this.#followed.set(each.id, []);
    }
    const rest = steps.filter((each) => !shown.has(each));
    if (rest.length === 0) return;
    for (const each of [...rest, { id }]) this.#places.set(each.id, this.cards.length);
    const onward = rest.flatMap((each) => (each.isEnd ? [] : each.id));
    const followed = onward.slice(0, MAX_FOLLOWED - (this.#followedCounts.get(step) ?? 0));
    increase(this.#followedCounts, step, followed.length);
    this.#followed.set(id, followed);
    const note = Math.abs(step) < depth && followed.length < onward.length ? `${followed.length} followed` : undefined;
    const label = count(rest.length, "more", "more");
    this.cards.push({ id, kind: "rest", label, note, path, state: "closed", size: 0, step, units: [] });
  }

  #link(index: number, direction: Direction, { id, uses }: Step): void {
    const other = this.#places.get(id);
    if (other === undefined) return;
    const [from, to] = direction === "out" ? [index, other] : [other, index];
    for (const use of uses) this.strands.push({ from, to, use });
  }

  #stepsFrom(id: string, direction: Direction): Step[] {
    const graph = this.#graph;
    const node = graph.node(id);
    if (!node) {
      const [near, far] = direction === "out" ? (["from", "to"] as const) : (["to", "from"] as const);
      const ties = this.#outline.atlas.ties.filter((tie) => tie[near] === id && this.#isShown(tie));
      return ties.map((tie) => ({ id: tie[far], uses: [{ ...tie, evidence: [] }] }));
    }
    const { mode = "neighbours", tests } = this.#request;
    const steps = mode === "neighbours" ? this.#neighbours(node, direction) : this.#calls(node, direction);
    return steps.filter((step) => {
      const other = graph.node(step.id);
      return other && step.uses.length > 0 && (tests || !isInTest(graph, other));
    });
  }

  #neighbours(node: GraphNode, direction: Direction): Step[] {
    return neighboursOf(this.#graph, node, direction).map((each) => {
      const uses = each.edges.filter(this.#isShown);
      const face = each.isAnonymous ? { label: neighbourTitleOf(this.#graph, each) } : undefined;
      return { id: each.node.id, uses, face, isNotable: uses.some((use) => isSubtypeEdge(use, node)) };
    });
  }

  #calls(node: GraphNode, direction: Direction): Step[] {
    const [graph, isCentre] = [this.#graph, node.id === this.#request.focus];
    // Making an object runs none of its type's methods.
    const parts = isCentre ? codeOf(graph, node) : [node];
    const inside = new Set(
      (direction === "in" ? parts.flatMap((part) => withConstructors(graph, part)) : parts).map((part) => part.id),
    );
    if (direction === "out") {
      return callsFrom(graph, node.id, [...inside])
        .filter((use) => !inside.has(use.to) && this.#isShown(use))
        .map((use) => ({ id: use.to, uses: [use], isDispatched: use.isDispatched }));
    }
    const calls = [...inside].flatMap((part) => callsTo(graph, part)).filter(({ from }) => !inside.has(from));
    const mentions = isCentre ? graph.edgesTo(node.id, MENTION_EDGES) : [];
    const possible = this.#occurrences
      ? possibleUsesTo(this.#occurrences, node, (use) => (isCentre ? !use.unlikely : mayRun(graph, use)))
      : [];
    const stepOf = (use: Use): Step => ({ id: use.from, uses: [use].filter(this.#isShown) });
    return [
      ...calls.map(stepOf),
      ...mentions.map((use) => ({ ...stepOf(use), isEnd: true })),
      ...possible.map((use) => ({ ...stepOf(use), isEnd: true, isNotable: true, face: { note: "possible use" } })),
    ];
  }

  #cardFor(id: string): Omit<Placed, "state" | "size"> | undefined {
    const { atlas } = this.#outline;
    const [node, unit] = [this.#graph.node(id), atlas.units.get(id)];
    if (node) return draftOf(this.#graph, atlas, node);
    const isTest = unit?.isTest || undefined;
    return unit && { id, kind: unit.kind, label: unit.label, note: unit.note, path: unit.path, isTest, units: [unit] };
  }
}

/** One step to each node, which is what the first to it says. */
function merged(steps: readonly Step[]): Step[] {
  return [...groupBy(steps, ({ id }) => id).values()].flatMap((group) =>
    group.slice(0, 1).map((first) => ({
      ...first,
      uses: group.flatMap(({ uses }) => uses),
      isDispatched: group.every(({ isDispatched }) => isDispatched),
      isEnd: group.every(({ isEnd }) => isEnd),
    })),
  );
}

function sitesIn({ uses }: Step): number {
  return sumOf(uses, ({ evidence }) => evidence.length);
}
