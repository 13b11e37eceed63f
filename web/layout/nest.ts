/** Lays out each open group by itself, innermost first, and then treats it as one box among its siblings. */
import { groupBy } from "../../src/base/collections.ts";
import { force } from "./force.ts";
import { extentOf, moved, NOWHERE } from "./geometry.ts";
import { grid } from "./grid.ts";
import type { Arrangement, Box, Course, Item, Layout, LayoutName, LayoutRequest } from "./model.ts";
import { radial } from "./radial.ts";
import { tree } from "./tree.ts";

const LAYOUTS: Readonly<Record<LayoutName, Layout>> = { tree, force, radial, grid };
const PADDING = 16;
const LARGE = 500;

export function layOut({ name, items, arrows }: LayoutRequest): Arrangement {
  const members = groupBy(items.keys(), (index) => items[index]?.parent);
  const arrowsIn = groupBy(arrows.entries(), ([, { from }]) => items[from]?.parent);
  const plans = new Map<number | undefined, Arrangement>();

  const plan = (group: number | undefined): Box => {
    const indexes = members.get(group) ?? [];
    const local = new Map(indexes.map((index, at) => [index, at]));
    const within = (arrowsIn.get(group) ?? []).map(([, { from, to }]) => ({
      from: local.get(from) ?? 0,
      to: local.get(to) ?? 0,
    }));
    const arrangement = LAYOUTS[name](indexes.flatMap(sized), within, items.length > LARGE ? "quick" : "careful");
    const extent = extentOf(arrangement);
    const title = items[group ?? -1] ?? NOWHERE;
    const width = Math.max(title.width, extent.width + 2 * PADDING);
    plans.set(group, moved(arrangement, (width - extent.width) / 2 - extent.x, title.height - extent.y));
    return { ...NOWHERE, width, height: title.height + extent.height + PADDING };
  };
  const sized = (index: number): Item[] => {
    const item = items[index];
    return item ? [members.has(index) ? { ...item, ...plan(index) } : item] : [];
  };

  const boxes: Box[] = [];
  const courses: (Course | undefined)[] = arrows.map(() => undefined);
  plan(undefined);
  // A group is planned after its members, so the reverse order places it before them.
  for (const [group, arrangement] of [...plans].reverse()) {
    const { x, y } = boxes[group ?? -1] ?? NOWHERE;
    const placed = moved(arrangement, x, y);
    for (const [at, index] of (members.get(group) ?? []).entries()) boxes[index] = placed.boxes[at] ?? NOWHERE;
    for (const [at, [index]] of (arrowsIn.get(group) ?? []).entries()) courses[index] = placed.courses[at];
  }
  return { boxes, courses };
}
