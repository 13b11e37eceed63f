/** Source in a report. */
import { advice, type Section } from "./model.ts";

/** Source outweighs the lists beside it when they share a budget. */
export const SOURCE_WEIGHT = 4;

const LONGEST_LINE = 1000;

/** Where a budget cuts it, an agent is told the range that is left. */
export function numberedSource(path: string, startLine: number, lines: readonly string[]): Section {
  const endLine = startLine + lines.length - 1;
  const rows = lines.map((line, at) => ({
    cells: [line.length > LONGEST_LINE ? advice({ terminal: line, agent: clipped(line, LONGEST_LINE) }) : line],
    rest: advice({ agent: `show ${path}:${startLine + at}-${endLine}` }),
  }));
  return { role: "code", startLine, rows, weight: SOURCE_WEIGHT };
}

export function clipped(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/\p{Cs}$/u, "")}…` : text;
}
