/** Rows in the order of the alphabet, for finding things by name. */
import { compareText } from "../../src/base/order.ts";
import { NOWHERE, sum } from "./geometry.ts";
import { ASPECT, type Box, type Item, type Layout, type Size } from "./model.ts";

const GAP = 14;
/** Anything taller is an open group, which would stretch every cell. */
const TALLEST_CARD = 70;

export const grid: Layout = (items) => {
  const isCard = ({ height }: Size): boolean => height <= TALLEST_CARD;
  const cards = items.filter(isCard);
  const cell = {
    width: cards.reduce((most, { width }) => Math.max(most, width), 0),
    height: cards.reduce((most, { height }) => Math.max(most, height), 0),
  };
  const classOf = (item: Item): number => (item.isRest ? 2 : isCard(item) ? 1 : 0);
  const sorted = items.toSorted(
    (left, right) => classOf(left) - classOf(right) || compareText(left.name.toLowerCase(), right.name.toLowerCase()),
  );
  const sizes = sorted.map((item) => (isCard(item) ? cell : item));
  const shelved = shelve(sizes, widthFor(sizes, GAP, GAP), GAP);
  const boxes = new Map(sorted.map((item, at) => [item, shelved[at]]));
  return { boxes: items.map((item) => boxes.get(item) ?? NOWHERE), courses: [] };
};

/** How wide these should be laid out to come to the usual shape. */
export function widthFor(sizes: readonly Size[], across: number, down: number): number {
  const area = sum(sizes.map(({ width, height }) => (width + across) * (height + down)));
  return sizes.reduce((most, { width }) => Math.max(most, width), Math.sqrt(area * ASPECT) * 1.15);
}

/** Left to right and then down, as words fill a page. Low things stack up beside a tall one. */
export function shelve(sizes: readonly Size[], limit: number, gap: number): Box[] {
  let [top, bottom, right] = [0, 0, -gap];
  let last: Box | undefined;
  return sizes.map(({ width, height }) => {
    const under = last && { x: last.x, y: last.y + last.height + gap, width, height };
    if (under && under.y + height <= bottom && under.x + width <= limit) last = under;
    else {
      if (right > 0 && right + gap + width > limit) [top, right] = [bottom + gap, -gap];
      last = { x: right + gap, y: top, width, height };
    }
    [right, bottom] = [Math.max(right, last.x + width), Math.max(bottom, last.y + height)];
    return last;
  });
}
