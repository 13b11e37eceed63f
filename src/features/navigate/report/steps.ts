/** The two ways to lay out the steps of a walk, which must come nearest first. */
import { groupBy } from "../../../base/collections.ts";
import { inTerminalOnly, type Row, type Section, type Text } from "../../../report/model.ts";
import { inTreeOrder, type Step } from "../../../report/tree.ts";
import { listed } from "./rows.ts";

export type Layout = <Each extends Step>(
  noun: string,
  steps: readonly Each[],
  rowsOf: (step: Each) => Row | Row[],
) => Section[];

/** For a terminal, straight under a heading. */
export const asTree: Layout = (_noun, steps, rowsOf) => {
  const rows = inTreeOrder(steps).flatMap((step) =>
    [rowsOf(step)].flat().map((row) => ({ ...row, depth: step.depth - 1 })),
  );
  return [{ rows, attached: true }];
};

/** For an agent, so that a budget cuts the farthest steps first. */
export const byDepth: Layout = (noun, steps, rowsOf) =>
  [...groupBy(steps, ({ depth }) => depth)].map(([depth, level]) => {
    const title = depth > 1 ? `${noun} at depth ${depth}` : noun;
    const total = new Set(level.map(({ node }) => node.id)).size;
    return {
      ...listed(title, level.flatMap(rowsOf), total),
      weight: 1 / depth ** 2,
      byFile: depth > 1 && noun === "Callers",
    };
  });

/** An agent reads the numbers in the titles of the levels, unless there are none. */
export function tallyOf(steps: readonly Step[], tally: Text): Text {
  return steps.length > 0 ? inTerminalOnly(tally) : tally;
}
