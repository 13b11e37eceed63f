/** Turns the address into a scene: asks the server for the map, and has it laid out. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Card, MapRequest, MapResult } from "../../src/features/explorer/model.ts";
import { walk } from "../../src/graph/walks.ts";
import { arrange } from "../layout/client.ts";
import type { Arrangement, Arrow, LayoutName, LayoutRequest } from "../layout/model.ts";
import { fontsLoaded, sizeOf } from "../map/metrics.ts";
import { call, messageOf, revision } from "./client.ts";
import { markLayers } from "./marks.ts";
import { colour, layout, mapRequest, revealed, selected, selectedLink } from "./view.ts";

export interface Scene extends MapResult, Arrangement {
  readonly request: MapRequest;
  readonly layout: LayoutName;
  /** What `courses` are for: the routes, and then any marked paths that were laid out with them. */
  readonly arrows: readonly Arrow[];
  /** The card that is each id, or holds it. Ids without a card are known only if they are marked or revealed. */
  readonly places: ReadonlyMap<string, number>;
}

export const scene = signal<Scene | undefined>(undefined);
export const sceneError = signal<string | undefined>(undefined);
/** What the next scene is waiting for. */
export const awaiting = signal<"map" | "layout" | undefined>(undefined);

/** As text, so that it counts as changed only when it is. What has a card or is about to get one needs no looking for. */
const markedIds = computed(() => {
  const marked = markLayers.value.flatMap(({ marks, paths = [] }) => [
    ...marks.map(({ id }) => id),
    ...paths.flatMap(({ from, to }) => [from, to]),
  ]);
  const chosen = [selected.value ?? [], selectedLink.value]
    .flat()
    .filter((id) => !cardNamed(id) && !revealed.value.includes(id));
  return JSON.stringify([...new Set([...marked, ...chosen])]);
});

export function followView(): void {
  effect(() => {
    revision.value;
    const controller = new AbortController();
    const [request, layoutName] = [mapRequest.value, layout.value];
    const extras = { colour: colour.value, marked: JSON.parse(markedIds.value) };
    untracked(() => void load(request, extras, layoutName, controller.signal));
    return () => controller.abort();
  });
}

export function cardNamed(id: string): Card | undefined {
  const card = scene.value?.cards[scene.value.places.get(id) ?? -1];
  return card?.id === id ? card : undefined;
}

/** Whether a card is another, or lies in it. */
export function liesIn({ cards }: MapResult, card: number | undefined, group: number | undefined): boolean {
  let at = card;
  while (at !== undefined && at !== group) at = cards[at]?.parent;
  return at !== undefined;
}

/** Cards that lie in no group are at level 1. */
export function levelOf(cards: readonly Card[], { parent }: Card): number {
  const owner = cards[parent ?? -1];
  return owner ? levelOf(cards, owner) + 1 : 1;
}

async function load(
  request: MapRequest,
  extras: Partial<MapRequest>,
  name: LayoutName,
  signal: AbortSignal,
): Promise<void> {
  try {
    awaiting.value = "map";
    const [map] = await Promise.all([call("map", { ...request, ...extras }, { signal }), fontsLoaded]);
    signal.throwIfAborted();
    awaiting.value = "layout";
    const places = new Map([...map.holders, ...map.cards.map(({ id }, index) => [id, index] as const)]);
    const wanted = layoutRequestOf(map, name);
    const arrows = request.mode === "only" ? withMarkedPaths(wanted.arrows, places) : wanted.arrows;
    const arrangement = await arrange({ ...wanted, arrows }, signal);
    signal.throwIfAborted();
    finish({ ...map, ...arrangement, arrows, request, layout: name, places }, undefined);
  } catch (error) {
    if (!signal.aborted) finish(scene.peek(), messageOf(error));
  }
}

/** Marked paths are laid out like edges, so that they place their cards and pass between others. Layouts take no cycles. */
function withMarkedPaths(arrows: readonly Arrow[], places: ReadonlyMap<string, number>): Arrow[] {
  const all = [...arrows];
  const outOf = (card: string): Arrow[] => all.filter(({ from }) => `${from}` === card);
  for (const path of markLayers.peek().flatMap(({ paths = [] }) => paths)) {
    const [from, to] = [places.get(path.from), places.get(path.to)];
    if (from === undefined || to === undefined || from === to || outOf(`${from}`).some((arrow) => arrow.to === to))
      continue;
    if (![...walk([`${to}`], outOf, (arrow) => `${arrow.to}`)].some(({ step }) => step.to === from))
      all.push({ from, to });
  }
  return all;
}

function finish(next: Scene | undefined, error: string | undefined): void {
  batch(() => {
    awaiting.value = undefined;
    sceneError.value = error;
    scene.value = next;
  });
}

function layoutRequestOf({ cards, routes }: MapResult, name: LayoutName): LayoutRequest {
  return {
    name,
    items: cards.map((card) => {
      const { parent, step, label, kind, isInRow } = card;
      return { ...sizeOf(card), parent, step, name: label, isInRow, isRest: kind === "rest" };
    }),
    arrows: routes.map(({ from, to }) => ({ from, to })),
  };
}
