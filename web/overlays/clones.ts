/** Which clones are shown, and how they are marked on the map. */
import { batch } from "@preact/signals";
import { TYPE_NAMES } from "../../src/features/clones/report.ts";
import type { CloneGroup } from "../../src/features/clones/result.ts";
import { isInForce } from "../features/detour.tsx";
import { liveCall } from "../features/live-call.ts";
import { nameOf } from "../features/names.ts";
import { isolate, resetMap, select, showTab, showView } from "../state/actions.ts";
import { textField } from "../state/address.ts";
import type { Mark, MarkLayer } from "../state/marks.ts";
import { focusMode, tests } from "../state/view.ts";
import { overlayLayer } from "./layer.ts";

export const CLONES_TAB = "clones";

/** Each group's suggestion is worked out as it is listed, which takes time. */
const MAX_GROUPS = 200;
const MAX_CARDS = 24;

export const chosenGroup = textField("clone");

export const clones = liveCall("clones", () =>
  isInForce(CLONES_TAB) && !chosenGroup.value ? { includeTests: tests.value, limit: MAX_GROUPS } : undefined,
);
export const comparison = liveCall("showClone", () =>
  isInForce(CLONES_TAB) && chosenGroup.value ? { id: chosenGroup.value, limit: MAX_CARDS } : undefined,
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
    paths: group.members.map(({ node }) => ({ from: node, to: parent, tone: "success", dashed: true })),
    dimsOthers: true,
    legend: [key, { tone: "success", icon: "arrow", label: "its class inherits from" }],
  };
});

export function chooseGroup({ id, members, suggestion: { parent } }: CloneGroup): void {
  batch(() => {
    showView("files");
    select(undefined);
    isolate([...(parent ? [parent] : []), ...members.slice(0, MAX_CARDS).map(({ node }) => node)]);
    chosenGroup.set(id);
    showTab(CLONES_TAB);
  });
}

export function leaveGroup(): void {
  batch(() => {
    chosenGroup.set(undefined);
    if (focusMode.value === "only") resetMap();
  });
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
