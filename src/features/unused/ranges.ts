/** Widens the ranges to delete by the blank lines that would be left over, since a formatter's check may be part of a build. */
import type { LineRange } from "../../graph/model.ts";

/** The ranges are those of one file, in order. They still do not overlap. */
export function withSpareBlankLines(ranges: readonly LineRange[], lines: readonly string[]): LineRange[] {
  const indentAt = (line: number): number => lines[line - 1]?.search(/\S/) ?? -1;
  // What follows the last line break is no line.
  const lineCount = lines.at(-1) === "" ? lines.length - 1 : lines.length;
  const blanksFrom = (line: number, step: number): number => {
    let at = line;
    while (at >= 1 && at <= lineCount && indentAt(at) < 0) at += step;
    return Math.abs(at - line);
  };
  const widened = ranges.map(({ startLine, endLine }) => ({ startLine, endLine }));
  let first: (typeof widened)[number] | undefined;
  for (const [index, range] of widened.entries()) {
    first ??= range;
    const after = blanksFrom(range.endLine + 1, 1);
    const next = range.endLine + after + 1;
    if (widened[index + 1]?.startLine === next) {
      range.endLine += after;
      continue;
    }
    // Of the gaps on the two sides, keep that at the edge of a block, or else the wider.
    const before = blanksFrom(first.startLine - 1, -1);
    const indent = indentAt(first.startLine);
    const [isFirst, isLast] = [indentAt(first.startLine - before - 1) < indent, indentAt(next) < indent];
    if (isLast || (!isFirst && after > before)) first.startLine -= before;
    else range.endLine += after;
    first = undefined;
  }
  return widened;
}
