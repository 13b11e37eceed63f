/**
 * Byte-pair encoding of one word: the neighbours that make the lowest rank are merged, leftmost first, until none make a token.
 *
 * Invariant: time grows as n log n, since a "word" may be a megabyte of one letter.
 */
import TinyQueue from "tinyqueue";
import { NO_RANK, rankOf } from "./ranks.ts";

/** A pair is queued as one number, its rank times this plus its start, so that it sorts by both. */
const POSITIONS = 2 ** 30;

export function tokensInWord(bytes: Uint8Array): number {
  const { length } = bytes;
  if (rankOf(bytes, 0, length) !== NO_RANK) return 1;
  // Each part goes by its first byte, and has the rank of its pair with the next.
  const next = new Int32Array(length).map((_, at) => at + 1);
  const previous = new Int32Array(length + 1).map((_, at) => at - 1);
  const ranks = new Int32Array(length);
  const queue = new TinyQueue<number>();
  const offer = (start: number): void => {
    const end = next[next[start] ?? length];
    const rank = end === undefined ? NO_RANK : rankOf(bytes, start, end);
    ranks[start] = rank;
    if (rank !== NO_RANK) queue.push(rank * POSITIONS + start);
  };
  for (let start = 0; start < length; start++) offer(start);

  let parts = length;
  for (let pair = queue.pop(); pair !== undefined; pair = queue.pop()) {
    const start = pair % POSITIONS;
    const isOutdated = ranks[start] !== Math.floor(pair / POSITIONS);
    if (isOutdated) continue;
    const second = next[start] ?? length;
    const end = next[second] ?? length;
    ranks[second] = NO_RANK;
    next[start] = end;
    previous[end] = start;
    parts--;
    offer(start);
    if (start > 0) offer(previous[start] ?? 0);
  }
  return parts;
}
