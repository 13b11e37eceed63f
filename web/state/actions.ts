/** What the user can do to the map and the side panel. Each is one step of history. */
import { batch, effect, signal, untracked } from "@preact/signals";
import type { Entry } from "../../src/features/explorer/details.ts";
import {
  type Card,
  type CardKind,
  FLOW_DEPTH,
  type FocusMode,
  isBuildKind,
  restId,
  type View,
} from "../../src/features/explorer/model.ts";
import { isTypeKind } from "../../src/graph/model.ts";
import { swapFields } from "./address.ts";
import { call, messageOf } from "./client.ts";
import { isEmbedded, tellHost } from "./host.ts";
import { cardNamed, liesIn, scene } from "./scene.ts";
import * as state from "./view.ts";

const MEMBER_KINDS: readonly CardKind[] = ["method", "constructor", "field"];

/** What the camera should show next: these ids, or with none the whole map. The map takes it when it can. */
export const cameraGoal = signal<readonly string[] | undefined>(undefined);
/** A passing message, shown over the map. */
export const notice = signal<string | undefined>(undefined);
export const isPanelOpen = signal(innerWidth > 760);

/** The source tab follows the selection, unless that is a folder. */
export function select(id: string | undefined, history?: "replace"): void {
  batch(() => {
    state.selected.set(id, history);
    state.selectedLink.set([], history);
    if (id === undefined) return;
    state.source.set(undefined, history);
    if (state.tab.value === "source" && (id.endsWith("/") || cardNamed(id)?.kind === "group")) showTab(undefined);
  });
}

export function selectLink(from: string, to: string): void {
  batch(() => {
    state.selected.set(undefined);
    state.selectedLink.set([from, to]);
    showTab(undefined);
  });
}

/** With no id, the first tab. */
export function showTab(id: string | undefined): void {
  state.tab.set(id);
  isPanelOpen.value = true;
}

/** Selects a node and brings it into view, in another view if this one has no place for it. */
export function jumpTo({ id, kind }: Pick<Entry, "id" | "kind">): void {
  if (kind === "route") {
    showFlow(id);
    return;
  }
  batch(() => {
    const hasCard = scene.peek()?.cards.some((card) => card.id === id);
    if (!hasCard) {
      if (!viewsOf(kind).includes(state.view.value) && !isMemberAmongTypes(id, kind))
        showView(viewsOf(kind)[0] ?? "files");
      if (kind === "test") state.tests.set(true);
      leaveFocus();
      state.revealed.set([id]);
      if (isMemberAmongTypes(id, kind)) elseAmongFiles(id);
    }
    select(id);
    cameraGoal.value = [id];
  });
}

/** Gives each of these files or symbols a card, in place of those revealed before, and brings them into view. */
export function reveal(ids: readonly string[]): void {
  batch(() => {
    if (ids.length > 0) showView("files");
    leaveFocus();
    state.revealed.set(ids);
    cameraGoal.value = ids;
  });
}

/** Shows nothing but these files or symbols, and the links between them. */
export function isolate(ids: readonly string[]): void {
  const [first, ...others] = ids;
  if (first === undefined) return;
  batch(() => {
    focusOn(first, "only");
    state.revealed.set(others);
  });
}

export function focusOn(id: string, mode: FocusMode = "neighbours"): void {
  batch(() => {
    leaveFocus();
    state.focus.set(id);
    state.focusMode.set(mode);
    state.depth.set(mode === "flow" ? FLOW_DEPTH : mode === "callers" || mode === "callees" ? 2 : 1);
    cameraGoal.value = mode === "only" || mode === "flow" ? [] : [id];
  });
}

/** Shows how a route is served. */
export function showFlow(id: string): void {
  batch(() => {
    showView("routes");
    focusOn(id, "flow");
    select(id);
  });
}

/** Selects something that takes part in a route's flow, without leaving that flow if it is on the map. */
export function jumpInFlow(route: string, entry: Pick<Entry, "id" | "kind">): void {
  if (state.focusMode.value !== "flow" || state.focus.value !== route || entry.kind === "route") jumpTo(entry);
  else {
    batch(() => {
      if (!cardNamed(entry.id)) state.revealed.set([...state.revealed.value, entry.id]);
      select(entry.id);
    });
  }
}

/** Whether choosing a card shows its flow, as it does for any route in the view of routes but the one in focus. */
export function leadsToFlow({ id, kind }: Card): boolean {
  return kind === "route" && state.view.value === "routes" && id !== state.focus.value;
}

/** Shows the lines where one program requests the routes of another. */
export function showRequests(from: string, to: string): void {
  batch(() => {
    showView("routes");
    leaveFocus();
    selectLink(from, to);
  });
}

export function leaveFocus(): void {
  batch(() => {
    if (state.focusMode.value === "only" || state.focusMode.value === "flow") state.revealed.set([]);
    state.focus.set(undefined);
    state.focusMode.set("neighbours");
    state.depth.set(1);
  });
}

/** It comes back as it was left. */
export function showView(view: View): void {
  if (view === state.view.value) return;
  batch(() => {
    swapFields(state.VIEW_FIELDS, state.view.value, view);
    state.view.set(view);
    cameraGoal.value = undefined;
  });
}

export function showTests(areShown: boolean): void {
  batch(() => {
    state.tests.set(areShown);
    const { cards = [], places } = scene.peek() ?? {};
    const isTest = (id: string): boolean => cards[places?.get(id) ?? -1]?.isTest === true;
    if (areShown) return;
    state.revealed.set(state.revealed.value.filter((id) => !isTest(id)));
    if (isTest(state.focus.value ?? "")) leaveFocus();
  });
}

export function resetMap(): void {
  batch(() => {
    leaveFocus();
    for (const list of [state.open, state.closed, state.revealed]) list.set([]);
    state.all.set(false);
    cameraGoal.value = [];
  });
}

export function toggle(card: Card): void {
  if (card.state === "closed") openGroup(card);
  else if (card.state === "open") closeGroup(card);
}

export function showSource(place: state.SourcePlace): void {
  batch(() => {
    state.source.set(place);
    showTab("source");
  });
}

/** What a double click does: opens or closes a group, and shows anything else where it is written. */
export function activate(card: Card): void {
  const { kind, path, line } = card;
  if (kind === "folder" || kind === "group" || kind === "rest") toggle(card);
  else if (leadsToFlow(card)) showFlow(card.id);
  else if (isEmbedded) tellHost({ type: "open", path, line: line ?? 1 });
  else showSource(sourceOf(card));
}

export function sourceOf({ kind, path, line }: Card): state.SourcePlace {
  return { path, lines: kind === "file" || !line ? undefined : { startLine: line, endLine: line } };
}

/** Follows a `target` that the address or an embedding editor gives. */
export function followTarget(): void {
  effect(() => {
    const target = state.target.value;
    if (target !== undefined) untracked(() => void goTo(target));
  });
}

async function goTo(target: string): Promise<void> {
  try {
    const { path, lines, ...node } = await call("locate", { target });
    batch(() => {
      jumpTo(node);
      if (lines && !isEmbedded) showSource({ path, lines });
    });
  } catch (error) {
    notice.value = messageOf(error);
  }
  state.target.set(undefined, "replace");
}

function openGroup({ id, kind, parent }: Card): void {
  batch(() => {
    state.closed.set(state.closed.value.filter((each) => each !== id));
    state.open.set([...state.open.value, id]);
    const owner = scene.peek()?.cards[parent ?? -1];
    cameraGoal.value = kind !== "rest" ? [id] : owner ? [owner.id] : [];
  });
}

function closeGroup({ id }: Card): void {
  const current = scene.peek();
  if (!current) return;
  const { cards, places } = current;
  const inside = cards.filter((_, index) => liesIn(current, index, places.get(id)));
  const gone = new Set(inside.flatMap((card) => [card.id, restId(card.id)]));
  const stays = (each: string): boolean => !gone.has(each) && !liesIn(current, places.get(each), places.get(id));
  batch(() => {
    state.open.set(state.open.value.filter(stays));
    state.revealed.set([...state.revealed.value.filter(stays), ...(state.revealed.value.every(stays) ? [] : [id])]);
    state.closed.set([...state.closed.value.filter(stays), id]);
    if (!stays(state.selected.value ?? "")) state.selected.set(id);
    cameraGoal.value = [id];
  });
}

function isMemberAmongTypes(id: string, kind: CardKind): boolean {
  const isInType = (card: Card): boolean => isTypeKind(card.kind) && id.startsWith(`${card.id}.`);
  return state.view.value === "types" && (MEMBER_KINDS.includes(kind) || scene.peek()?.cards.some(isInType) === true);
}

/** A method of a plain object lies in no type, which only the map can tell. */
function elseAmongFiles(id: string): void {
  const [before, asked] = [scene.peek(), state.mapRequest.peek()];
  const stop = scene.subscribe((next) => {
    if (next === before) return;
    stop();
    if (next?.request !== asked || cardNamed(id)) return;
    batch(() => {
      state.revealed.set([]);
      select(undefined);
      reveal([id]);
      select(id);
    });
  });
}

function viewsOf(kind: CardKind): readonly View[] {
  if (kind === "folder") return ["files", "types", "build"];
  if (isBuildKind(kind)) return ["build"];
  return isTypeKind(kind) ? ["files", "types"] : ["files"];
}
