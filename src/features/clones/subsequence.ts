/** Longest common subsequences, by Myers's algorithm: the time is the length times the number of differences. */

type Items = ArrayLike<number | string>;

/** Tracing the way back takes memory in the square of this. */
const MAX_TRACED_EDITS = 4000;

/** The length of the longest one, or 0 if that is less than `atLeast`, which is quicker to find out. */
export function commonLength(left: Items, right: Items, atLeast = 0): number {
  const total = left.length + right.length;
  const edits = editDistance(left, right, total - 2 * atLeast);
  return edits === undefined ? 0 : (total - edits) / 2;
}

/** The places in each list of the items of the longest one. None for lists that differ in thousands of items. */
export function commonPairs(left: Items, right: Items): [left: number, right: number][] {
  const limit = Math.min(MAX_TRACED_EDITS, left.length + right.length);
  const rounds: Int32Array[] = [];
  const edits = editDistance(left, right, limit, (reach) => rounds.push(reach.slice()));
  if (edits === undefined) return [];
  const pairs: [number, number][] = [];
  let [x, y] = [left.length, right.length];
  for (let round = edits; round >= 0; round--) {
    const reachOf = (diagonal: number): number => rounds[round]?.[diagonal + round + 1] ?? 0;
    const diagonal = x - y;
    const wentDown = diagonal === -round || (diagonal !== round && reachOf(diagonal - 1) < reachOf(diagonal + 1));
    const from = diagonal + (wentDown ? 1 : -1);
    while (x > reachOf(from) + (wentDown ? 0 : 1)) pairs.push([--x, --y]);
    [x, y] = [reachOf(from), reachOf(from) - from];
  }
  return pairs.reverse();
}

/** Counts insertions and deletions. Before each round, `onRound` sees how far its diagonals have come. */
function editDistance(
  left: Items,
  right: Items,
  limit: number,
  onRound?: (reach: Int32Array) => void,
): number | undefined {
  if (limit < Math.abs(left.length - right.length)) return undefined;
  const middle = limit + 1;
  const reach = new Int32Array(2 * middle + 1);
  for (let round = 0; round <= limit; round++) {
    onRound?.(reach.subarray(middle - round - 1, middle + round + 2));
    for (let diagonal = -round; diagonal <= round; diagonal += 2) {
      const below = reach[middle + diagonal - 1] ?? 0;
      const above = reach[middle + diagonal + 1] ?? 0;
      let x = diagonal === -round || (diagonal !== round && below < above) ? above : below + 1;
      while (x < left.length && x - diagonal < right.length && left[x] === right[x - diagonal]) x++;
      if (x >= left.length && x - diagonal >= right.length) return round;
      reach[middle + diagonal] = x;
    }
  }
  return undefined;
}
