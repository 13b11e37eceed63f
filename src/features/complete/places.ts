/** Lines that may correspond to the cursor's, and the snippets around them. */

import { compareText } from "../../base/order.ts";
import type { LineRange } from "../../graph/model.ts";
import type { Searched } from "./readings.ts";

export interface Place {
  readonly file: Searched;
  readonly line: number;
  readonly score: number;
}

const LINES_BEFORE = 11;
const LINES_AFTER = 9;

export function windowAround({ file, line }: Place): LineRange {
  return { startLine: Math.max(1, line - LINES_BEFORE), endLine: Math.min(file.lineCount, line + LINES_AFTER) };
}

/** `scores` has a score for each written line of each file. Those of 0 are never chosen. */
export function bestPlaces(files: readonly Searched[], scores: readonly Float64Array[], count: number): Place[] {
  const all = new Float64Array(scores.reduce((total, { length }) => total + length, 0));
  let filled = 0;
  for (const part of scores) {
    all.set(part, filled);
    filled += part.length;
  }
  const least = all.sort().at(-count) ?? 0;
  const places: Place[] = [];
  for (const [index, file] of files.entries()) {
    scores[index]?.forEach((score, at) => {
      if (score > 0 && score >= least) places.push({ file, line: file.written[at]?.line ?? 0, score });
    });
  }
  return places.sort(comparePlaces).slice(0, count);
}

export function comparePlaces(left: Place, right: Place): number {
  return right.score - left.score || compareText(left.file.path, right.file.path) || left.line - right.line;
}
