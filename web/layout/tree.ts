/**
 * Layers, after Sugiyama: what depends on something lies above it, and a call tree runs from left to right.
 *
 * Unlike a general layered layout it folds wide layers, so that the picture keeps the shape of a screen, and long
 * arrows to or from one item share a lane, so that a busy item costs one line rather than a fan.
 */
import { firstOfEach, getOrMake, groupBy } from "../../src/base/collections.ts";
import { boundsOf, centreOf, spaceOut } from "./geometry.ts";
import { shelve, widthFor } from "./grid.ts";
import { withLooseAside } from "./loose.ts";
import type { Arrangement, Arrow, Box, Effort, Item, Layout, Point } from "./model.ts";
import { type Gaps, rowsOf } from "./rows.ts";
import { costOf, type Slot, settle, straighten } from "./slots.ts";

interface Draft {
  /** One for each item. */
  readonly slots: readonly Slot[];
  readonly rows: readonly Slot[][];
  /** For each arrow, the slots from its start to its end. */
  readonly chains: readonly Slot[][];
}

const DOWNWARD: Gaps = { across: 16, down: 34 };
const SIDEWAYS: Gaps = { across: 10, down: 90 };
/** A row may always be this wide, so that small groups are not folded. */
const MIN_WIDTH = 720;
const WIDTHS = [1.3, 1, 1.7];
const STARTS = 8;
const MAX_TRIED = 40;
const TOWER = 2000;
const TOWER_GAP = 40;
const PORT_GAP = 9;
const PORT_MARGIN = 14;

export const tree: Layout = withLooseAside((items, arrows, effort) => {
  if (items.every(({ step }) => step === undefined)) {
    const arrangement = layered(items, arrows, DOWNWARD, effort);
    const { width, height } = boundsOf(arrangement.boxes);
    return effort === "quick" && height > Math.max(width, TOWER) ? wrapped(arrangement) : arrangement;
  }
  const turned = items.map((item) => ({ ...item, width: item.height, height: item.width }));
  const { boxes, courses } = layered(turned, arrows, SIDEWAYS, "quick");
  return {
    boxes: boxes.map(({ x, y, width, height }) => ({ x: y, y: x, width: height, height: width })),
    courses: courses.map(
      (course) => course && { axis: "x", points: course.points.map(({ x, y }) => ({ x: y, y: x })) },
    ),
  };
});

/** Groups of groups would stack into a thin tower. This keeps the order of their layers, but fills a page with them. */
function wrapped({ boxes }: Arrangement): Arrangement {
  const ordered = boxes.toSorted((left, right) => centreOf(left).y - centreOf(right).y || right.height - left.height);
  const shelved = shelve(ordered, widthFor(ordered, TOWER_GAP, TOWER_GAP) * 1.2, TOWER_GAP);
  const places = new Map(ordered.map((box, at) => [box, shelved[at]]));
  return { boxes: boxes.map((box) => places.get(box) ?? box), courses: [] };
}

/** Of several ways to fold the rows and to start ordering them, takes the one that is smallest and least tangled. */
function layered(items: readonly Item[], arrows: readonly Arrow[], gaps: Gaps, effort: Effort): Arrangement {
  const natural = Math.max(MIN_WIDTH, widthFor(items, gaps.across, gaps.down));
  const isSmall = items.length <= MAX_TRIED && effort === "careful";
  const foldings = firstOfEach(
    (isSmall ? WIDTHS : WIDTHS.slice(0, 1)).map((share) => rowsOf(items, arrows, gaps, natural * share)),
    (rows) => JSON.stringify(rows),
  );
  const drafts = foldings.flatMap((rows) =>
    Array.from({ length: isSmall && arrows.length > 2 ? STARTS : 1 }, (_, start) => {
      const draft = draftOf(items, arrows, rows);
      settle(draft.rows, gaps.across, start);
      straighten(draft.rows, gaps.across);
      return { draft, cost: isSmall ? costOf(draft.rows, gaps) : 0 };
    }),
  );
  return drawn(drafts.reduce((best, each) => (each.cost < best.cost ? each : best)).draft, gaps);
}

function draftOf(items: readonly Item[], arrows: readonly Arrow[], indexes: readonly number[][]): Draft {
  const slots: Slot[] = [];
  const rows = indexes.map((members, row) =>
    members.map((index) => {
      const { width = 0, height = 0 } = items[index] ?? {};
      slots[index] = { row, width, height, above: [], below: [], x: 0 };
      return slots[index];
    }),
  );
  return { slots, rows, chains: threadLanes(rows, slots, arrows) };
}

function drawn({ slots, rows, chains }: Draft, gaps: Gaps): Arrangement {
  let y = 0;
  const bands = rows.map((row) => {
    const band = { top: y, bottom: y + row.reduce((most, { height }) => Math.max(most, height), 0) };
    y = band.bottom + gaps.down;
    return band;
  });
  const bandOf = ({ row }: Slot) => bands[row] ?? { top: 0, bottom: 0 };
  const boxOf = (slot: Slot): Box => {
    const { top, bottom } = bandOf(slot);
    // Columns of labels read best with one edge in line.
    const spare = bottom - top - slot.height;
    const height = gaps === SIDEWAYS ? bottom - top : slot.height;
    return { x: slot.x - slot.width / 2, y: gaps === SIDEWAYS ? top : top + spare / 2, width: slot.width, height };
  };

  const ports = new Map(slots.map((slot) => [slot, portsOf(slot)]));
  const courses = chains.map((chain) => {
    const points = chain.flatMap((slot, at): Point[] => {
      const [{ top, bottom }, box] = [bandOf(slot), boxOf(slot)];
      const x = ports.get(slot)?.get(chain[at === 0 ? 1 : at - 1]) ?? slot.x;
      const [from, to] =
        at === 0 ? [box.y + box.height, bottom] : at === chain.length - 1 ? [top, box.y] : [top, bottom];
      return from === to
        ? [{ x, y: from }]
        : [
            { x, y: from },
            { x, y: to },
          ];
    });
    return { points, axis: "y" as const };
  });
  return { boxes: slots.map(boxOf), courses };
}

/** Gives each arrow a slot in every row that it crosses, and returns the slots from its start to its end. */
function threadLanes(rows: readonly Slot[][], slots: readonly Slot[], arrows: readonly Arrow[]): Slot[][] {
  const lanes = new Map<string, Slot>();
  const long = arrows.filter(({ from, to }) => (slots[to]?.row ?? 0) - (slots[from]?.row ?? 0) > 1);
  const [outs, ins] = [groupBy(long, ({ from }) => from), groupBy(long, ({ to }) => to)];
  return arrows.map(({ from, to }) => {
    const [start, end] = [slots[from], slots[to]];
    if (!start || !end) return [];
    const owner = (outs.get(from)?.length ?? 0) > (ins.get(to)?.length ?? 0) ? `from ${from}` : `to ${to}`;
    const between = Array.from({ length: end.row - start.row - 1 }, (_, at) => start.row + 1 + at).map((row) =>
      getOrMake(lanes, `${owner} ${row}`, () => {
        const lane = { row, width: 0, height: 0, above: [], below: [], x: 0 };
        rows[row]?.splice(rows[row].length / 2, 0, lane);
        return lane;
      }),
    );
    const chain = [start, ...between, end];
    for (const [at, slot] of chain.entries()) {
      const next = chain[at + 1];
      if (!next || slot.below.includes(next)) continue;
      slot.below.push(next);
      next.above.push(slot);
    }
    return chain;
  });
}

/** Where the arrow to or from each neighbour meets an item: towards that neighbour, and apart from the others. */
function portsOf(slot: Slot): Map<Slot | undefined, number> {
  const reach = Math.max(0, slot.width / 2 - PORT_MARGIN);
  const sides = groupBy([...slot.above, ...slot.below], ({ row }) => row);
  return new Map(
    [...sides.values()].flatMap((side) => {
      side.sort((left, right) => left.x - right.x);
      const wishes = side.map(({ x, width }) => {
        const [offset, otherReach] = [x - slot.x, Math.max(0, width / 2 - PORT_MARGIN)];
        const [left, right] = [Math.max(-reach, offset - otherReach), Math.min(reach, offset + otherReach)];
        // Where the two face each other, both ends choose the middle of that stretch and the arrow is straight.
        return left <= right ? (left + right) / 2 : Math.sign(offset) * reach * 0.7;
      });
      const room = Math.min(PORT_GAP, (2 * reach) / side.length);
      const places = spaceOut(
        wishes,
        wishes.map(() => room),
        reach,
      );
      return side.map((other, at) => [other, slot.x + (places[at] ?? 0)] as const);
    }),
  );
}
