/** Lays out a walk: as a tree in a terminal, and by depth for an agent, so that a budget cuts the farthest steps first. */
import { groupBy } from "../../../base/collections.ts";
import { inTerminalOnly, type Row, type Section, type Text } from "../../../report/model.ts";
import { inTreeOrder, type Step } from "../../../report/tree.ts";
import { listed } from "./rows.ts";

/** The steps must come nearest first. */
export function stepSections<Each extends Step>(
  noun: string,
  steps: readonly Each[],
  rowsOf: (step: Each) => Row | Row[],
): Section[] {
  const rows = new Map(steps.map((step) => [step, [rowsOf(step)].flat()]));
  const tree = inTreeOrder(steps).flatMap(
    (step) => rows.get(step)?.map((row) => ({ ...row, depth: step.depth - 1 })) ?? [],
  );
  const levels = [...groupBy(steps, ({ depth }) => depth)].map(([depth, level]): Section => {
    const title = depth > 1 ? `${noun} at depth ${depth}` : noun;
    const total = new Set(level.map(({ node }) => node.id)).size;
    return {
      ...listed(
        title,
        level.flatMap((step) => rows.get(step) ?? []),
        total,
      ),
      weight: 1 / depth ** 2,
      audiences: ["agent"],
    };
  });
  return [{ rows: tree, attached: true, audiences: ["terminal"] }, ...levels];
}

/** An agent reads the numbers in the titles of the levels, unless there are none. */
export function tallyOf(steps: readonly Step[], tally: Text): Text {
  return steps.length > 0 ? inTerminalOnly(tally) : tally;
}
