/** Chuchu's way to shorten a file: its first and last lines. */
import type { Excerpt } from "./result.ts";

const LONGEST_WHOLE = 3000;
const HEAD = { lines: 30, characters: 1800 };
const TAIL = { lines: 20, characters: 1200 };

export function headAndTail(path: string, lines: readonly string[]): Excerpt[] {
  const excerpt = (startLine: number, text: string, extent: Excerpt["extent"]): Excerpt => {
    const endLine = startLine + text.split("\n").length - 1;
    return { node: path, startLine, endLine, extent, reasons: [], text };
  };
  const whole = lines.join("\n");
  if (whole.trim() === "") return [];
  if (isShortEnough(whole)) return [excerpt(1, whole, "whole")];

  const omitsLines = lines.length > HEAD.lines + TAIL.lines;
  let head = omitsLines ? lines.slice(0, HEAD.lines).join("\n") : whole;
  let tail = omitsLines ? lines.slice(-TAIL.lines).join("\n") : whole;
  if (!isShortEnough(head + tail)) {
    head = [...head].slice(0, HEAD.characters).join("");
    tail = [...tail].slice(-TAIL.characters).join("");
  }
  return [excerpt(1, head, "part"), excerpt(lines.length - tail.split("\n").length + 1, tail, "part")];
}

/** Counts characters, each of which takes one or two code units. */
function isShortEnough(text: string): boolean {
  return text.length <= 2 * LONGEST_WHOLE && [...text].length <= LONGEST_WHOLE;
}
