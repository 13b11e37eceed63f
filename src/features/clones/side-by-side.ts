/** Lays two copies out line against line, and marks the words that differ. */
import type { CloneLine, CloneRow } from "./result.ts";
import type { Fingerprints } from "./source.ts";
import { commonPairs } from "./subsequence.ts";
import { type Unit, wordingOf } from "./units.ts";

export interface Side {
  readonly unit: Unit;
  readonly quote: { readonly text: string; readonly startLine: number };
}

type Line = Omit<CloneLine, "differences">;
type Pair = readonly [left: number, right: number];

const PIECE = /[\p{L}\p{N}_$]+|\S/gu;

/** Logical lines that match go side by side, then equal text between those, then whatever is left. */
export function sideBySide(fingerprints: Fingerprints, left: Side, right: Side): CloneRow[] {
  const [ours, theirs] = [startsOf(fingerprints, left), startsOf(fingerprints, right)];
  const anchors = commonPairs(left.unit.lines, right.unit.lines).map(([x, y]): Pair => [ours[x] ?? 0, theirs[y] ?? 0]);
  return align(linesOf(left.quote), linesOf(right.quote), anchors, (lefts, rights) => {
    const equal = commonPairs(lefts.map(trimmed), rights.map(trimmed));
    return align(lefts, rights, equal, inOrder);
  });
}

/** `fill` lays out what lies between two pairs. A pair that does not come after the last is passed over. */
function align(
  left: readonly Line[],
  right: readonly Line[],
  pairs: readonly Pair[],
  fill: (left: readonly Line[], right: readonly Line[]) => CloneRow[],
): CloneRow[] {
  const runs: CloneRow[][] = [];
  let [nextLeft, nextRight] = [0, 0];
  for (const [x, y] of pairs) {
    if (x < nextLeft || y < nextRight || !left[x] || !right[y]) continue;
    runs.push(fill(left.slice(nextLeft, x), right.slice(nextRight, y)), [rowOf(left[x], right[y])]);
    [nextLeft, nextRight] = [x + 1, y + 1];
  }
  return [...runs, fill(left.slice(nextLeft), right.slice(nextRight))].flat();
}

function inOrder(left: readonly Line[], right: readonly Line[]): CloneRow[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, at) => rowOf(left[at], right[at]));
}

function rowOf(left: Line | undefined, right: Line | undefined): CloneRow {
  const [ours, theirs] = [piecesOf(left), piecesOf(right)];
  const common = commonPairs(
    ours.map(([text]) => text),
    theirs.map(([text]) => text),
  );
  return {
    same: common.length === ours.length && common.length === theirs.length,
    left: left ? marked(left, ours, new Set(common.map(([x]) => x))) : null,
    right: right ? marked(right, theirs, new Set(common.map(([, y]) => y))) : null,
  };
}

function marked(line: Line, pieces: readonly RegExpExecArray[], common: ReadonlySet<number>): CloneLine {
  const differences: { start: number; end: number }[] = [];
  for (const [at, { index, 0: text }] of pieces.entries()) {
    if (common.has(at)) continue;
    const start = common.has(at - 1) ? index : (differences.pop()?.start ?? index);
    differences.push({ start, end: index + text.length });
  }
  return { ...line, differences };
}

/** Where each logical line starts among the quoted lines. */
function startsOf(fingerprints: Fingerprints, { unit, quote }: Side): number[] {
  return wordingOf(fingerprints, unit).lines.map(({ line }) => line - quote.startLine);
}

function linesOf({ text, startLine }: Side["quote"]): Line[] {
  return text.split("\n").map((line, at) => ({ line: startLine + at, text: line }));
}

function piecesOf(line: Line | undefined): RegExpExecArray[] {
  return [...(line?.text.matchAll(PIECE) ?? [])];
}

function trimmed({ text }: Line): string {
  return text.trim();
}
