/** A map without groups: one node with its neighbours or its call tree, or just the nodes that were asked for. */
import { groupBy } from "../../base/collections.ts";
import { baseName, folderOf } from "../../base/paths.ts";
import { count } from "../../base/plural.ts";
import type { Graph } from "../../graph/graph.ts";
import { codeOf, directCallees, directCallers, withConstructors } from "../navigate/calls.ts";
import { linkKindOf, type Tie } from "./atlas.ts";
import { unlessNearlyAll } from "./crowding.ts";
import { Interior } from "./interior.ts";
import { type DrawnLink, type Link, type MapRequest, restId } from "./model.ts";
import { type Direction, neighboursOf, titleOf } from "./neighbours.ts";
import { folderName, type Outline } from "./outline.ts";
import { routesOf, tally } from "./routes.ts";
import type { Placed, Sketch } from "./sketch.ts";

interface Step {
  readonly id: string;
  readonly weight: number;
  /** A call that may run this code only by dispatch. */
  readonly isDispatched?: boolean;
}

/** How many neighbours get a card, at the centre and further out. */
const FAN = [12, 3] as const;
const MAX_DISPATCHED = 3;

/** Gives nothing when the request has no such focus. */
export function focusOn(graph: Graph, outline: Outline, request: MapRequest): Sketch | undefined {
  const { focus, mode = "neighbours", reveal = [], depth = mode === "neighbours" ? 1 : 2 } = request;
  const field = new Field(graph, outline, request);
  const centre = focus === undefined ? undefined : field.add(focus, mode === "only" ? undefined : 0, 1);
  if (focus === undefined || centre === undefined) return undefined;

  if (mode === "only") for (const id of reveal) field.add(id, undefined, 0.5);
  else if (mode === "neighbours") field.spread(["out", "in"], depth);
  else field.spread([mode === "callers" ? "in" : "out"], depth);
  const { cards } = field;
  const links = tally(mode === "only" ? field.linksAmongCards() : field.links, cards.length);
  const { label = "", kind = "file" } = cards[centre] ?? {};
  const routes = mode === "only" ? routesOf(cards, links) : onwardOnes(cards, links);
  return { cards, links, routes, focus: { label, kind }, holderOf: (id) => field.holderOf(id) };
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
  readonly links: Link[] = [];
  readonly #graph: Graph;
  readonly #outline: Outline;
  readonly #request: MapRequest;
  readonly #places = new Map<string, number>();

  constructor(graph: Graph, outline: Outline, request: MapRequest) {
    this.#graph = graph;
    this.#outline = outline;
    this.#request = request;
  }

  add(id: string, step: number | undefined, size: number): number | undefined {
    const card = this.#places.has(id) ? undefined : this.#cardFor(id);
    // Further out there are many cards, and one line each keeps them legible.
    const note = Math.abs(step ?? 0) < 2 ? card?.note : undefined;
    if (card) this.#places.set(id, this.cards.push({ ...card, note, state: "leaf", step, size }) - 1);
    return this.#places.get(id);
  }

  holderOf(id: string): number | undefined {
    for (let at = id; ; ) {
      const node = this.#graph.node(at);
      if (this.#places.has(at) || !node || node.kind === "file") return this.#places.get(at);
      at = node.parent;
    }
  }

  /** Breadth first from the centre. What lies on both sides of it goes where it has more edges. */
  spread(directions: readonly Direction[], depth: number): void {
    for (const [index, { id, kind, step = 0 }] of this.cards.entries()) {
      if (kind === "rest" || Math.abs(step) >= depth) continue;
      const ways: readonly Direction[] = step === 0 ? directions : [step > 0 ? "out" : "in"];
      const sides = ways.map((way) => ({ way, steps: this.#stepsFrom(id, way) }));
      const strongest = new Map<string, Step>();
      for (const each of sides.flatMap(({ steps }) => steps)) {
        if (each.weight > (strongest.get(each.id)?.weight ?? 0)) strongest.set(each.id, each);
      }
      const isNew = (each: Step): boolean => strongest.get(each.id) === each && !this.#places.has(each.id);
      for (const { way, steps } of sides) this.#fanOut(index, way, steps.filter(isNew));
      for (const { way, steps } of sides) for (const each of steps) this.#link(index, way, each);
    }
  }

  linksAmongCards(): Link[] {
    for (const [index, { id }] of this.cards.entries()) {
      const node = this.#graph.node(id);
      const edges = node ? codeOf(this.#graph, node).flatMap((part) => this.#graph.edgesFrom(part.id)) : [];
      for (const edge of edges.filter((each) => this.#isShown(each))) {
        const [from, to] = [this.holderOf(edge.from), this.holderOf(edge.to)];
        if (from === index && to !== undefined) this.links.push({ from, to, weight: 1 });
      }
    }
    return this.links;
  }

  #fanOut(index: number, direction: Direction, steps: readonly Step[]): void {
    const { id: owner = "", path = "", step: from = 0 } = this.cards[index] ?? {};
    const [id, step] = [restId(`${owner} ${direction}`), from + (direction === "out" ? 1 : -1)];
    const isCrowded = steps.filter(({ isDispatched }) => isDispatched).length > MAX_DISPATCHED;
    const topRanked = steps
      .filter(({ isDispatched }) => !(isDispatched && isCrowded))
      .slice(0, FAN[from === 0 ? 0 : 1]);
    const shown = this.#request.open?.includes(id) ? steps : unlessNearlyAll(topRanked, steps);
    const greatest = steps.reduce((most, { weight }) => Math.max(most, weight), 4);
    for (const each of shown) this.add(each.id, step, Math.round((50 * each.weight) / greatest) / 100);
    const rest = steps.filter((each) => !shown.includes(each));
    if (rest.length === 0) return;
    for (const each of [...rest, { id }]) this.#places.set(each.id, this.cards.length);
    const label = count(rest.length, "more", "more");
    this.cards.push({ id, kind: "rest", label, path, state: "closed", size: 0, step, units: [] });
  }

  #link(index: number, direction: Direction, { id, weight }: Step): void {
    const other = this.#places.get(id);
    if (other === undefined) return;
    this.links.push(direction === "out" ? { from: index, to: other, weight } : { from: other, to: index, weight });
  }

  #stepsFrom(id: string, direction: Direction): Step[] {
    const graph = this.#graph;
    const node = graph.node(id);
    if (!node) {
      const [near, far] = direction === "out" ? (["from", "to"] as const) : (["to", "from"] as const);
      const ties = this.#outline.atlas.ties.filter((tie) => tie[near] === id && this.#isShown(tie));
      return ties.map((tie) => ({ id: tie[far], weight: tie.count }));
    }
    const isWanted = (step: Step): boolean =>
      step.weight > 0 && (this.#request.tests || graph.file(graph.node(step.id)?.path ?? "")?.role !== "test");
    if ((this.#request.mode ?? "neighbours") === "neighbours") {
      return neighboursOf(graph, node, direction)
        .map((each) => ({ id: each.node.id, weight: each.edges.filter((edge) => this.#isShown(edge)).length }))
        .filter(isWanted);
    }
    // Making an object runs none of its type's methods.
    const parts = id === this.#request.focus ? codeOf(graph, node) : [node];
    const inside = new Set(
      (direction === "in" ? parts.flatMap((part) => withConstructors(graph, part)) : parts).map((part) => part.id),
    );
    const hops =
      direction === "out"
        ? directCallees(graph, [...inside])
        : [...inside].flatMap((part) => directCallers(graph, part));
    const steps = [...groupBy(hops, (hop) => hop.id)].map(([each, group]) => ({
      id: each,
      weight: group.flatMap(({ sites }) => sites).length,
      isDispatched: direction === "out" && group.every(({ through }) => through !== undefined),
    }));
    return steps.filter((step) => !inside.has(step.id) && isWanted(step));
  }

  #isShown({ kind }: Pick<Tie, "kind">): boolean {
    return !this.#request.without?.includes(linkKindOf(kind));
  }

  #cardFor(id: string): Omit<Placed, "state" | "size"> | undefined {
    const { atlas } = this.#outline;
    const node = this.#graph.node(id);
    const unit = atlas.units.get(id) ?? atlas.units.get(new Interior(this.#graph, atlas).trailTo(id)[0] ?? "");
    const isTest = unit?.isTest || undefined;
    if (!node) {
      return (
        unit && { id, kind: unit.kind, label: unit.label, note: unit.note, path: unit.path, isTest, units: [unit] }
      );
    }
    const { kind, path, line } = node;
    const note = kind === "file" ? folderName(folderOf(path)) || undefined : `${baseName(path)}:${line}`;
    return { id, kind, label: titleOf(this.#graph, node), note, path, line, isTest, units: unit ? [unit] : [] };
  }
}
