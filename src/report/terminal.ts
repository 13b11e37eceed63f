/** A report for a terminal: colours, aligned columns, and a blank line between sections. */
import { stripVTControlCharacters } from "node:util";
import type { Colors } from "picocolors/types.ts";
import { count } from "../base/plural.ts";
import { faint, type Report, type Row, type Section, type Text, type Tone, warning } from "./model.ts";
import { cutOf, mostOf, plain, sectionsFor, write } from "./text.ts";

/** A section as lines. Each row is one line, followed by those of its details. */
export interface Drawn {
  readonly title: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

const INDENT = "  ";
const MAX_COLUMN_WIDTH = 60;
const PAINTS = {
  strong: "bold",
  faint: "dim",
  good: "green",
  warning: "yellow",
  bad: "red",
  unknown: "magenta",
} as const satisfies Record<Tone, keyof Colors>;

/** `limit` is the most rows that any table shows. */
export function renderTerminal(report: Report, colors: Colors, limit = Infinity): string {
  const lines = sectionsFor("terminal", report).flatMap((section, at) => {
    const isTable = section.role !== "code" && section.role !== "commands";
    const shown = Math.min(mostOf(section), isTable ? limit : Infinity);
    const { title, rows } = draw(section, at, shown, colors);
    const { hidden, rest } = cutOf(section, shown);
    const how = plain(rest, "terminal") || (shown === limit && "--limit shows them");
    const note = faint(`${INDENT}and ${count(hidden, "more", "more")}${how ? `; ${how}` : ""}`);
    return [...title, ...rows.flat(), ...(hidden > 0 ? [paint(note, colors)] : [])];
  });
  return lines.join("\n");
}

/** The first `shown` rows of the section that is number `at` in its report. */
export function draw(section: Section, at: number, shown: number, colors: Colors): Drawn {
  const { role, attached, startLine, rows: all = [], total = all.length } = section;
  const heading = paint(role === "caveat" ? warning(section.title) : section.title, colors);
  const title = [...(at === 0 || attached ? [] : [""]), ...(heading ? [heading] : [])];
  const rows = all.slice(0, shown);
  if (role !== "code") return { title, rows: table(rows, at === 0 && !heading ? "" : INDENT, colors) };
  if (startLine === undefined) return { title, rows: rows.map(({ cells }) => [paint(cells, colors).trimEnd()]) };
  const digits = String(startLine + total - 1).length;
  const numberOf = (index: number): Text => faint(String(startLine + index).padStart(digits));
  return { title, rows: rows.map(({ cells }, index) => [paint([numberOf(index), "  ", cells], colors).trimEnd()]) };
}

export function paint(text: Text, colors: Colors): string {
  return write(text, {
    audience: "terminal",
    toned: (written, tone) => colors[PAINTS[tone]](written),
    place: (written) => colors.cyan(written),
  });
}

/** Aligns every column but the last. One very long cell does not push all the others out. */
function table(rows: readonly Row[], indent: string, colors: Colors): string[][] {
  const widthOf = (cell: string): number => stripVTControlCharacters(cell).length;
  const painted = rows.map(({ cells, depth = 0 }) =>
    cells.map((cell, column) => (column === 0 ? INDENT.repeat(depth) : "") + paint(cell, colors)),
  );
  const widths: number[] = [];
  for (const cells of painted) {
    for (const [column, width] of cells.map(widthOf).entries())
      if (width <= MAX_COLUMN_WIDTH) widths[column] = Math.max(widths[column] ?? 0, width);
  }
  const padded = (cell: string, column: number): string =>
    cell + " ".repeat(Math.max(0, (widths[column] ?? 0) - widthOf(cell)));
  return painted.map((cells, at) => [
    (indent + cells.map(padded).join("  ")).trimEnd() + paint(rows[at]?.note && faint(["  ", rows[at].note]), colors),
    ...table(rows[at]?.details ?? [], indent + INDENT, colors).flat(),
  ]);
}
