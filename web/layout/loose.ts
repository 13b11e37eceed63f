/** Keeps the items that no arrow touches out of a layout, and packs them beside or below what it gives. */
import { boundsOf, centreOf, NOWHERE } from "./geometry.ts";
import { shelve, widthFor } from "./grid.ts";
import { ASPECT, type Box, type Item, type Layout } from "./model.ts";

const GAP = 12;
const APART = 26;
const ROW_WIDTH = 1080;

export function withLooseAside(layout: Layout): Layout {
  return (items, arrows, effort) => {
    const tied = new Set(arrows.flatMap(({ from, to }) => [from, to]));
    const isTied = (item: Item, index: number): boolean => tied.has(index) || item.step !== undefined;
    const [joined, loose] = [items.filter(isTied), items.filter((item, index) => !isTied(item, index))];
    const indexes = new Map(joined.map((item, at) => [item as Item | undefined, at]));
    const within = arrows.map(({ from, to }) => ({
      from: indexes.get(items[from]) ?? 0,
      to: indexes.get(items[to]) ?? 0,
    }));
    const { boxes, courses } = layout(joined, within, effort);
    const lanes = within.map(({ from, to }, index) => {
      const ends = [from, to].map((end) => centreOf(boxes[end] ?? NOWHERE));
      return boundsOf((courses[index]?.points ?? ends).map((point) => ({ ...NOWHERE, ...point })));
    });
    const packed = pack(loose, [...boxes, ...lanes]);
    const places = new Map([...joined, ...loose].map((item, at) => [item, boxes[at] ?? packed[at - boxes.length]]));
    return { boxes: items.map((item) => places.get(item) ?? NOWHERE), courses };
  };
}

function pack(items: readonly Item[], taken: readonly Box[]): Box[] {
  const [body, natural] = [boundsOf(taken), widthFor(items, GAP, GAP)];
  const below = shelve(items, Math.max(body.width, natural, items.some(({ isInRow }) => isInRow) ? ROW_WIDTH : 0), GAP);
  if (taken.length === 0 || items.length === 0) return below;
  const under = shifted(below, body.x + (body.width - boundsOf(below).width) / 2, body.y + body.height + APART);

  // A block slides in along the bottom from the right, as far as the room there allows.
  const beside = [0, natural / 2, natural, natural * 2].map((limit) => {
    const block = shelve(items, limit, GAP);
    const { width, height } = boundsOf(block);
    const top = body.y + Math.max(0, body.height - height);
    const edge = boundsOf(taken.filter((box) => box.y + box.height > top - GAP));
    return shifted(block, Math.max(edge.x + edge.width + APART, body.x + body.width - width), top);
  });
  const costOf = (boxes: readonly Box[]): number => {
    const { width, height } = boundsOf([body, ...boxes]);
    return Math.max(width / ASPECT, height) + Math.sqrt(width * height);
  };
  return [under, ...beside].reduce((best, option) => (costOf(option) < costOf(best) ? option : best));
}

function shifted(boxes: readonly Box[], dx: number, dy: number): Box[] {
  return boxes.map((box) => ({ ...box, x: box.x + dx, y: box.y + dy }));
}
