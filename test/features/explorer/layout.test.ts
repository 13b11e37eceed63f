/** What every layout promises, on random nested graphs. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { overlaps } from "../../../web/layout/geometry.ts";
import { LAYOUTS } from "../../../web/layout/model.ts";
import { layOut } from "../../../web/layout/nest.ts";

const RUNS = { seed: 7, numRuns: 25 };

/** Each item lies at the top or in one of the first three, and arrows lead to later siblings. */
const graphs = fc
  .array(
    fc.tuple(
      fc.integer({ min: 40, max: 300 }),
      fc.integer({ min: -2, max: 2 }),
      fc.uniqueArray(fc.nat(30), { maxLength: 8 }),
    ),
    {
      maxLength: 30,
      size: "max",
    },
  )
  .map((rows) => {
    const items = rows.map(([width, parent], index) => ({
      name: `n${index}`,
      width,
      height: 30 + (width % 20),
      parent: parent >= 0 && parent < index ? parent : undefined,
      isRest: false,
    }));
    const arrows = rows.flatMap(([, , targets], from) =>
      targets
        .filter((to) => to > from && items[to] && items[to].parent === items[from].parent)
        .map((to) => ({ from, to })),
    );
    return { items, arrows };
  });

describe.each(LAYOUTS)("the %s layout", (name) => {
  test("keeps siblings apart and members inside their group, below its title, the same every time", () => {
    const holds = ({ items, arrows }) => {
      const { boxes } = layOut({ name, items, arrows });
      expect(layOut(structuredClone({ name, items, arrows })).boxes).toEqual(boxes);
      for (const [index, { parent, width }] of items.entries()) {
        const [box, group] = [boxes[index], boxes[parent]];
        expect(Object.values(box).every(Number.isFinite) && box.width >= width).toBe(true);
        expect(boxes.filter((other, at) => at < index && items[at].parent === parent && overlaps(box, other))).toEqual(
          [],
        );
        if (!group) continue;
        const margins = [
          box.x - group.x,
          group.x + group.width - box.x - box.width,
          group.y + group.height - box.y - box.height,
        ];
        expect(Math.min(...margins, box.y - group.y - items[parent].height)).toBeGreaterThan(-1e-6);
      }
    };
    fc.assert(fc.property(graphs, holds), RUNS);
  });
});

test("in the tree layout every arrow leads down, and passes no card", () => {
  const holds = ({ items, arrows }) => {
    const { boxes, courses } = layOut({ name: "tree", items, arrows });
    for (const [index, { from, to }] of arrows.entries()) {
      expect(boxes[to].y).toBeGreaterThan(boxes[from].y + boxes[from].height);
      const others = boxes.filter((_, at) => at !== from && at !== to && items[at].parent === items[from].parent);
      const { points } = courses[index];
      const spans = points.slice(1).map(({ x, y }, at) => ({
        x: Math.min(x, points[at].x),
        y: points[at].y + 0.01,
        width: Math.abs(x - points[at].x),
        height: y - points[at].y - 0.02,
      }));
      expect(spans.filter((span) => others.some((box) => overlaps(span, box)))).toEqual([]);
    }
  };
  fc.assert(fc.property(graphs, holds), RUNS);
});
