import { batch, computed, type ReadonlySignal } from "@preact/signals";
import { unique } from "../../src/base/collections.ts";
import { cameraGoal } from "../state/actions.ts";
import type { MarkLayer } from "../state/marks.ts";
import { focus, focusMode, revealed } from "../state/view.ts";

/** The map is asked where each marked node lies, and refuses a request that names too many. */
const MAX_NODES = 6000;

/** Keeps to the nodes that are marked first. */
export function overlayLayer(make: () => MarkLayer | undefined): ReadonlySignal<MarkLayer | undefined> {
  return computed(() => {
    const layer = make();
    if (!layer) return undefined;
    const kept = new Set(unique(layer.marks.map(({ id }) => id)).slice(0, MAX_NODES));
    const paths = layer.paths?.filter(({ from }) => kept.has(from));
    return { ...layer, marks: layer.marks.filter(({ id }) => kept.has(id)), paths };
  });
}

/** As `isolate`, for what follows from an answer and so is no step of history. With no ids, the whole map is back. */
export function drawAlone(ids: readonly string[]): void {
  const [first, ...others] = unique(ids);
  if (first === focus.value && `${others}` === `${revealed.value}`) return;
  batch(() => {
    focus.set(first, "replace");
    focusMode.set(first === undefined ? "neighbours" : "only", "replace");
    revealed.set(others, "replace");
    cameraGoal.value = [];
  });
}
