/** Where some lines of a file have gone after an edit. */
import type { LineRange } from "../../graph/model.ts";
import { commonPairs } from "../clones/subsequence.ts";

export interface Followed {
  readonly lines: LineRange;
  /** They differ by more than their indentation. */
  readonly isEdited: boolean;
}

/** A brace or a blank line is the same as any other, so it shows nothing of where code went. */
const TELLING = /[\p{L}\p{N}]/u;

/** Nothing if most of them are gone: a mark on other code would mislead. */
export function follow(before: readonly string[], after: readonly string[], range: LineRange): Followed | undefined {
  const [left = [], right = []] = [before, after].map((lines) => lines.map((line) => line.trim()));
  const [first, end] = [range.startLine - 1, Math.min(range.endLine, left.length)];
  const block = left.slice(first, end);
  if (block.length === 0) return undefined;
  const pairs = commonPairs(left, right);
  const kept = pairs.filter(([from]) => from >= first && from < end);
  const at = (start: number, length: number): Followed => ({
    lines: { startLine: start + 1, endLine: start + length },
    isEdited: length !== block.length || !standsAt(block, right, start),
  });

  // A diff takes moved code for removed, so a block that has no twin is looked for whole.
  const [was = [], is = []] = [left, right].map((lines) => [...lines.keys()].filter((n) => standsAt(block, lines, n)));
  if (was.length === 1 && is.length === 1) return at(is[0] ?? 0, block.length);

  const telling = block.filter((line) => TELLING.test(line)).length;
  const anchors = kept.filter(([from]) => telling === 0 || TELLING.test(left[from] ?? ""));
  const [top, bottom] = [kept[0], kept.at(-1)];
  if (!top || !bottom || anchors.length * 2 < telling) return undefined;
  // Edited lines at either end are taken in, up to the lines that were outside.
  const above = pairs.findLast(([from]) => from < first)?.[1] ?? -1;
  const below = pairs.find(([from]) => from >= end)?.[1] ?? right.length;
  const start = Math.max(above + 1, top[1] - (top[0] - first));
  return at(start, Math.min(below, bottom[1] + (end - bottom[0])) - start);
}

function standsAt(block: readonly string[], lines: readonly string[], start: number): boolean {
  return block.every((line, index) => line === lines[start + index]);
}
