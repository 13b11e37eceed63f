/** The part of the file that is being written which a prompt shows. */
import type { LineRange } from "../../graph/model.ts";
import { linesWithin } from "../../packing/fitting.ts";
import { countTokens } from "../../packing/tokens.ts";
import type { Cursor } from "./cursor.ts";

export interface UnfinishedCode extends LineRange {
  readonly before: string;
  readonly after: string;
}

const SHARE_AFTER = 0.25;

/** Whole lines outwards from the cursor. Its own line is always shown, whatever that takes. */
export function unfinishedCode({ line, lines, typed }: Cursor, room: number): UnfinishedCode {
  const own = lines[line - 1] ?? "";
  const left = room - countTokens(own);
  const below = firstWithin(lines.slice(line), left * SHARE_AFTER);
  const after = [own.slice(typed.length), ...below].join("\n").trimEnd();
  const above = firstWithin(lines.slice(0, line - 1).reverse(), left - countTokens(below.join("\n"))).reverse();
  return {
    startLine: line - above.length,
    endLine: line + after.split("\n").length - 1,
    before: [...above, typed].join("\n"),
    after,
  };
}

function firstWithin(lines: readonly string[], room: number): string[] {
  return lines.slice(0, linesWithin(lines, room));
}
