/** Two texts side by side in a terminal. */
import type { CloneLine, CloneRow } from "../features/clones/result.ts";
import { colors } from "./output.ts";

interface Character {
  readonly text: string;
  readonly differs: boolean;
}

const PIPED_WIDTH = 180;
const MIN_COLUMN_WIDTH = 20;
/** The mark, and the spaces around it and after the line numbers. */
const GUTTERS = 5;
const TAB = "    ";

/** The marks between the columns are those of `diff --side-by-side`. Long lines wrap. */
export function inColumns(rows: readonly CloneRow[]): string[] {
  const lastLine = rows.reduce((last, { left, right }) => Math.max(last, left?.line ?? 0, right?.line ?? 0), 0);
  const digits = String(lastLine).length;
  const lefts = cellsOf(rows.map((row) => row.left));
  const rights = cellsOf(rows.map((row) => row.right));
  const room = Math.max(2 * MIN_COLUMN_WIDTH, (process.stdout.columns || PIPED_WIDTH) - GUTTERS - 2 * digits);
  const widest = lefts.reduce((most, cell) => Math.max(most, cell.length), 1);
  const leftWidth = Math.min(Math.floor(room / 2), widest);
  const rightWidth = room - leftWidth;
  return rows.flatMap((row, at) => {
    const [ours = [], theirs = []] = [lefts[at], rights[at]];
    const mark = row.same ? " " : colors.yellow(!row.left ? ">" : !row.right ? "<" : "|");
    const height = Math.max(1, Math.ceil(ours.length / leftWidth), Math.ceil(theirs.length / rightWidth));
    return Array.from({ length: height }, (_, part) => {
      const number = (side: CloneLine | null) =>
        colors.dim(String(side && part === 0 ? side.line : "").padStart(digits));
      const shown = ours.slice(part * leftWidth, (part + 1) * leftWidth);
      const first = painted(shown, colors.red) + " ".repeat(leftWidth - shown.length);
      const second = painted(theirs.slice(part * rightWidth, (part + 1) * rightWidth), colors.green);
      return `${number(row.left)} ${first} ${mark} ${number(row.right)} ${second}`.trimEnd();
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

function painted(characters: readonly Character[], paint: (text: string) => string): string {
  let [done, run] = ["", ""];
  for (const [at, { text, differs }] of characters.entries()) {
    run += text;
    if (characters[at + 1]?.differs === differs) continue;
    [done, run] = [done + (differs ? paint(run) : run), ""];
  }
  return done;
}
