/** Removes every overlap from a free layout: from the middle outward, each box takes the nearest place that is clear. */
import { appendTo } from "../../src/base/collections.ts";
import { grown, overlaps } from "./geometry.ts";
import type { Box, Point, Size } from "./model.ts";

const GAP = 20;
const CELL = 200;
const STRIDE = 9;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export function separate(sizes: readonly Size[], centres: readonly Point[]): Box[] {
  const boxes = sizes.map(({ width, height }, index) => {
    const { x = 0, y = 0 } = centres[index] ?? {};
    return { x: x - width / 2, y: y - height / 2, width, height };
  });
  // Open groups are hard to fit in later, so their size counts for them.
  const turnOf = (box: Box): number => Math.hypot(box.x + box.width / 2, box.y + box.height / 2) - 4 * box.height;
  const taken = new Map<number, Box[]>();
  const isClear = (box: Box): boolean =>
    cellsOf(box).every((cell) => !taken.get(cell)?.some((each) => overlaps(each, box)));
  for (const box of boxes.toSorted((left, right) => turnOf(left) - turnOf(right))) {
    const { x, y } = box;
    for (let attempt = 1; !isClear(box); attempt++) {
      const distance = STRIDE * attempt ** 0.7;
      box.x = x + distance * Math.cos(attempt * GOLDEN_ANGLE);
      box.y = y + distance * Math.sin(attempt * GOLDEN_ANGLE);
    }
    const claim = grown(box, GAP);
    for (const cell of cellsOf(claim)) appendTo(taken, cell, claim);
  }
  return boxes;
}

function cellsOf({ x, y, width, height }: Box): number[] {
  const cells: number[] = [];
  for (let column = Math.floor(x / CELL); column * CELL <= x + width; column++) {
    for (let row = Math.floor(y / CELL); row * CELL <= y + height; row++) cells.push(column * 2 ** 16 + row);
  }
  return cells;
}
