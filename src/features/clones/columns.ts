/** Two texts side by side, for a font of fixed width. */
import { bad, faint, good, type Text, warning } from "../../report/model.ts";
import type { CloneLine, CloneRow } from "./result.ts";

interface Character {
  readonly text: string;
  readonly differs: boolean;
}

const MIN_COLUMN_WIDTH = 20;
/** The mark, and the spaces around it and after the line numbers. */
const GUTTERS = 5;
const TAB = "    ";

/** The marks between the columns are those of `diff --side-by-side`. Long lines wrap. */
export function inColumns(rows: readonly CloneRow[], width: number): Text[] {
  const lastLine = rows.reduce((last, { left, right }) => Math.max(last, left?.line ?? 0, right?.line ?? 0), 0);
  const digits = String(lastLine).length;
  const lefts = cellsOf(rows.map((row) => row.left));
  const rights = cellsOf(rows.map((row) => row.right));
  const room = Math.max(2 * MIN_COLUMN_WIDTH, width - GUTTERS - 2 * digits);
  const widest = lefts.reduce((most, cell) => Math.max(most, cell.length), 1);
  const leftWidth = Math.min(Math.floor(room / 2), widest);
  const rightWidth = room - leftWidth;
  return rows.flatMap((row, at) => {
    const [ours = [], theirs = []] = [lefts[at], rights[at]];
    const mark = row.same ? " " : warning(!row.left ? ">" : !row.right ? "<" : "|");
    const height = Math.max(1, Math.ceil(ours.length / leftWidth), Math.ceil(theirs.length / rightWidth));
    return Array.from({ length: height }, (_, part) => {
      const number = (side: CloneLine | null): Text =>
        faint(String(side && part === 0 ? side.line : "").padStart(digits));
      const first = ours.slice(part * leftWidth, (part + 1) * leftWidth);
      const second = theirs.slice(part * rightWidth, (part + 1) * rightWidth);
      const padding = " ".repeat(leftWidth - first.length);
      return [
        number(row.left),
        " ",
        painted(first, bad),
        padding,
        " ",
        mark,
        " ",
        number(row.right),
        " ",
        painted(second, good),
      ];
    });
  });
}

/** Without tabs, and without the indentation of the first line. */
function cellsOf(lines: readonly (CloneLine | null)[]): Character[][] {
  const indent = /^\s*/.exec(lines.find(Boolean)?.text ?? "")?.[0] ?? "";
  return lines.map((line) => {
    const skipped = line?.text.startsWith(indent) ? indent.length : 0;
    return [...(line?.text.matchAll(/./gsu) ?? [])].slice(skipped).flatMap(({ 0: text, index }) => {
      const differs = line?.differences.some(({ start, end }) => start <= index && index < end) ?? false;
      return [...(text === "\t" ? TAB : text)].map((each) => ({ text: each, differs }));
    });
  });
}

function painted(characters: readonly Character[], tone: (text: string) => Text): Text {
  const runs: Text[] = [];
  let run = "";
  for (const [at, { text, differs }] of characters.entries()) {
    run += text;
    if (characters[at + 1]?.differs === differs) continue;
    runs.push(differs ? tone(run) : run);
    run = "";
  }
  return runs;
}
