/** The most important item in the middle, and the others in rings by how many arrows away from it they are. */
import { appendTo, groupBy } from "../../src/base/collections.ts";
import { NOWHERE, sum } from "./geometry.ts";
import { withLooseAside } from "./loose.ts";
import type { Arrow, Layout, Point, Size } from "./model.ts";
import { separate } from "./separate.ts";

const RING_GAP = 40;
/** Items further away share the last ring. */
const MAX_RINGS = 3;

/** Rings are ellipses, since cards are wide. */
export const radial: Layout = withLooseAside((items, arrows) => {
  const sizeOf = (index: number): Size => items[index] ?? NOWHERE;
  const centres: Point[] = [{ x: 0, y: 0 }];
  const spokes = spokesOf(items.length, arrows);
  const rings = groupBy(spokes.slice(1), ({ depth }) => Math.min(MAX_RINGS, depth));
  let [across, down] = [sizeOf(0).width / 2, sizeOf(0).height / 2];
  for (const ring of rings.values()) {
    const meanOf = (side: keyof Size): number => sum(ring.map(({ index }) => sizeOf(index)[side])) / ring.length;
    const [width, height] = [meanOf("width"), meanOf("height")];
    const [wide, tall] = [across + width / 2 + RING_GAP, down + height / 2 + RING_GAP];
    // A crowded ring swells until the room inside it could hold all its cards.
    const room = across * down + (ring.length * (width + RING_GAP) * (height + RING_GAP)) / Math.PI;
    const swell = Math.max(1, Math.sqrt(room / (wide * tall)));
    for (const { index, turn } of ring) {
      centres[index] = {
        x: swell * wide * Math.sin(2 * Math.PI * turn),
        y: -swell * tall * Math.cos(2 * Math.PI * turn),
      };
    }
    [across, down] = [swell * wide + width / 8, swell * tall + height / 2];
  }
  return { boxes: separate(items, centres), courses: [] };
});

interface Spoke {
  readonly index: number;
  readonly depth: number;
  /** The middle of its sector, as a share of a full turn. */
  turn: number;
}

/** Breadth first from item 0. Each branch gets a sector in proportion to its leaves. What is out of reach hangs far out. */
function spokesOf(count: number, arrows: readonly Arrow[]): Spoke[] {
  const [neighbours, children] = [new Map<number, number[]>(), new Map<number, number[]>()];
  for (const { from, to } of arrows) appendTo(neighbours, from, to);
  for (const { from, to } of arrows) appendTo(neighbours, to, from);
  const spokes = new Map<number, Spoke>();
  for (let root = 0; root < count; root++) {
    if (spokes.has(root)) continue;
    if (root > 0) appendTo(children, 0, root);
    const queue = [{ index: root, depth: root === 0 ? 0 : MAX_RINGS - 1, turn: 0 }];
    for (const spoke of queue) {
      spokes.set(spoke.index, spoke);
      for (const index of neighbours.get(spoke.index)?.filter((each) => !spokes.has(each)) ?? []) {
        const child = { index, depth: spoke.depth + 1, turn: 0 };
        spokes.set(index, child);
        queue.push(child);
        appendTo(children, spoke.index, index);
      }
    }
  }

  const leaves = new Map<number, number>();
  const leavesOf = (index: number): number => leaves.get(index) ?? 1;
  for (const index of [...spokes.keys()].reverse()) leaves.set(index, sum(children.get(index)?.map(leavesOf) ?? [1]));
  const starts = new Map([[0, 0]]);
  for (const [index, spoke] of spokes) {
    let start = starts.get(index) ?? 0;
    spoke.turn = (start + leavesOf(index) / 2) / leavesOf(0);
    for (const child of children.get(index) ?? []) {
      starts.set(child, start);
      start += leavesOf(child);
    }
  }
  return [...spokes.values()].sort((left, right) => left.depth - right.depth);
}
