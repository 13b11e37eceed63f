/** Deals items into rows so that every arrow leads to a later one, and no row is much wider than a limit. */
import { groupBy } from "../../src/base/collections.ts";
import { sum } from "./geometry.ts";
import type { Arrow, Item } from "./model.ts";

export interface Gaps {
  readonly across: number;
  readonly down: number;
}

/** Gives the indexes in each row. */
export function rowsOf(items: readonly Item[], arrows: readonly Arrow[], gaps: Gaps, limit: number): number[][] {
  const [outs, ins] = [groupBy(arrows, ({ from }) => from), groupBy(arrows, ({ to }) => to)];
  const pullOf = (index: number): number => (outs.get(index)?.length ?? 0) - (ins.get(index)?.length ?? 0);
  const hasSteps = items.some(({ step }) => step !== undefined);
  const levels = hasSteps ? items.map(({ step = 0 }) => step) : levelsOf(items.length, outs, ins);
  const rows = [...groupBy(items.keys(), (index) => levels[index] ?? 0)].sort(([left], [right]) => left - right);
  if (hasSteps) return rows.map(([, row]) => row);

  const widthOf = (index: number): number => (items[index]?.width ?? 0) + gaps.across;
  return rows.flatMap(([, row]) => {
    const total = sum(row.map(widthOf));
    const share = total / Math.ceil(total / limit);
    let used = 0;
    // What has more arrows out than in goes lower, which keeps arrows short.
    const folded = groupBy(
      row.toSorted((left, right) => pullOf(left) - pullOf(right)),
      (index) => {
        used += widthOf(index);
        return Math.floor((used - widthOf(index) / 2) / share);
      },
    );
    return [...folded.values()];
  });
}

type Arrows = ReadonlyMap<number, readonly Arrow[]>;

/** Each item starts as high as it can, and sinks if that shortens more arrows than it lengthens. */
function levelsOf(count: number, outs: Arrows, ins: Arrows): number[] {
  const levels = Array<number>(count).fill(0);
  const waiting = levels.map((_, index) => ins.get(index)?.length ?? 0);
  const order = [...levels.keys()].filter((index) => waiting[index] === 0);
  for (const index of order) {
    for (const { to } of outs.get(index) ?? []) {
      levels[to] = Math.max(levels[to] ?? 0, (levels[index] ?? 0) + 1);
      waiting[to] = (waiting[to] ?? 0) - 1;
      if (waiting[to] === 0) order.push(to);
    }
  }
  for (const index of order.reverse()) {
    const below = outs.get(index) ?? [];
    if (below.length <= (ins.get(index)?.length ?? 0)) continue;
    levels[index] = below.reduce((least, { to }) => Math.min(least, levels[to] ?? 0), Infinity) - 1;
  }
  return levels;
}
