/** Which clones are shown, and how they are marked on the map. */
import { batch, untracked } from "@preact/signals";
import { TYPE_NAMES } from "../../src/features/clones/report.ts";
import type { CloneGroup } from "../../src/features/clones/result.ts";
import { isInForce } from "../features/detour.tsx";
import { liveCall } from "../features/live-call.ts";
import { nameOf } from "../features/names.ts";
import { isolate, resetMap, select, showTab, showView } from "../state/actions.ts";
import { listField, textField } from "../state/address.ts";
import type { Mark, MarkLayer } from "../state/marks.ts";
import { focusMode, tests } from "../state/view.ts";
import { drawAlone, overlayLayer } from "./layer.ts";

export const CLONES_TAB = "clones";

/** Each group's suggestion is worked out as it is listed, which takes time. */
const MAX_GROUPS = 200;
const MAX_CARDS = 24;

export const chosenGroup = textField("clone");
/** A group's id changes with its members, so these find it again after an edit. */
const knownMembers = listField("clone:members");

export const clones = liveCall("clones", () =>
  isInForce(CLONES_TAB) && !chosenGroup.value ? { includeTests: tests.value, limit: MAX_GROUPS } : undefined,
);
export const comparison = liveCall("showClone", () =>
  isInForce(CLONES_TAB) && chosenGroup.value
    ? { id: chosenGroup.value, members: knownMembers.value, includeTests: tests.value, limit: MAX_CARDS }
    : undefined,
);

export const cloneLayer = overlayLayer((): MarkLayer | undefined => {
  const group = comparison.value.result?.group;
  const groups = group ? [group] : clones.value.result?.groups;
  if (!groups?.length) return undefined;
  const marks = groups.flatMap(marksOf);
  const key = { tone: "danger", icon: "copy", label: "clone" } as const;
  const parent = group?.suggestion.parent;
  if (!parent) return { marks, dimsOthers: true, legend: [key] };
  return {
    marks: [...marks, { id: parent, tone: "success", highlight: true, badge: "parent", description: "shared parent" }],
    paths: group.members
      .filter(({ node }) => node.replace(/\.[^.(]*(\([^()]*\))?$/, "") !== parent)
      .map(({ node }) => ({ from: node, to: parent, tone: "success", dashed: true })),
    dimsOthers: true,
    legend: [key, { tone: "success", icon: "arrow", label: "its class inherits from" }],
  };
});

export function chooseGroup(group: CloneGroup): void {
  batch(() => {
    showView("files");
    select(undefined);
    isolate(cardsOf(group));
    chosenGroup.set(group.id);
    knownMembers.set(membersOf(group));
    showTab(CLONES_TAB);
  });
}

/** An effect: keeps the map to the members that the chosen group has now. */
export function followGroup(): void {
  const { result } = comparison.value;
  untracked(() => {
    if (result !== undefined && focusMode.value === "only") drawAlone(result ? cardsOf(result.group) : []);
  });
}

export function leaveGroup(): void {
  batch(() => {
    chosenGroup.set(undefined);
    knownMembers.set([]);
    if (focusMode.value === "only") resetMap();
  });
}

function cardsOf(group: CloneGroup): string[] {
  const { parent } = group.suggestion;
  return [...(parent ? [parent] : []), ...membersOf(group)];
}

function membersOf({ members }: CloneGroup): string[] {
  return members.slice(0, MAX_CARDS).map(({ node }) => node);
}

function marksOf({ members, type }: CloneGroup): Mark[] {
  return members.map(({ node }) => ({
    id: node,
    tone: "danger",
    highlight: true,
    icon: "copy",
    description: `clone: ${nameOf(node)} is one of ${members.length} ${TYPE_NAMES[type]}`,
  }));
}
