/**
 * Finds the functions that may be near copies of one, without looking at all pairs.
 *
 * Put all lines in one order, rarest first. Two functions that share enough lines must then share one among the
 * first few of each, so only those are indexed.
 */
import { appendTo } from "../../base/collections.ts";
import { hashNumber } from "../../syntax/text/fnv.ts";
import { linesToShare } from "./similarity.ts";

/** Of the functions that have a line, only so many, the next in size, are tried. This keeps the worst case linear. */
const MAX_TRIED_PER_LINE = 300;

export class Candidates {
  /** For each function, the ranks of its lines, ascending. */
  private readonly ranks: readonly Int32Array[];
  private readonly holders = new Map<number, number[]>();

  constructor(functions: readonly Int32Array[]) {
    const keys = functions.map(numberRepeats);
    const counts = new Map<number, number>();
    for (const own of keys) for (const key of own) counts.set(key, (counts.get(key) ?? 0) + 1);
    const shared = [...counts].filter(([, count]) => count > 1).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    const rankOf = new Map(shared.map(([key], rank) => [key, rank]));
    this.ranks = keys.map((own) => own.map((key) => rankOf.get(key) ?? -1).sort());
    for (const [index, ranks] of this.ranks.entries())
      for (const rank of rarestOf(ranks)) appendTo(this.holders, rank, index);
  }

  /** The later functions that have enough of this one's lines, in any order. Ask for each function in turn. */
  after(index: number): number[] {
    const own = this.ranks[index] ?? new Int32Array();
    const tried = new Set<number>();
    for (const rank of rarestOf(own)) {
      const holders = this.holders.get(rank) ?? [];
      while ((holders[0] ?? Infinity) <= index) holders.shift();
      for (const other of holders.slice(0, MAX_TRIED_PER_LINE)) tried.add(other);
    }
    return [...tried].filter((other) => shareEnough(own, this.ranks[other] ?? own)).sort((a, b) => a - b);
  }
}

/** The second of two equal lines counts as another line, so that lists can be treated as sets. */
function numberRepeats(lines: Int32Array): Int32Array {
  const sorted = lines.toSorted();
  let repeats = 0;
  return sorted.map((line, at) => {
    repeats = line === sorted[at - 1] ? repeats + 1 : 0;
    return hashNumber(repeats, line) >>> 2;
  });
}

/** A line that no other function has takes up a place, but leads nowhere. */
function rarestOf(ranks: Int32Array): Int32Array {
  return ranks.subarray(ranks.lastIndexOf(-1) + 1, ranks.length - linesToShare(ranks.length) + 1);
}

function shareEnough(left: Int32Array, right: Int32Array): boolean {
  let needed = linesToShare(Math.max(left.length, right.length));
  for (let x = 0, y = 0; needed > 0 && needed <= Math.min(left.length - x, right.length - y); ) {
    const [ours, theirs] = [left[x] ?? -1, right[y] ?? -1];
    if (ours === theirs && ours >= 0) needed--;
    if (ours <= theirs) x++;
    if (theirs <= ours) y++;
  }
  return needed === 0;
}
