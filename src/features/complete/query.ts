/** What is known at the cursor. Invariant: nothing here comes from the text after it. */
import { type Slice, StatementGraph } from "../../syntax/text/statement-graph.ts";
import { statementsOf } from "../../syntax/text/statements.ts";
import type { Cursor } from "./cursor.ts";
import { type Searched, wordingOf } from "./readings.ts";

export interface Query {
  /** Of the last statement, with that statement. */
  readonly slice: Slice;
  readonly graph: StatementGraph;
  /** The last few lines above the cursor's that are not blank, nearest first. */
  readonly above: readonly string[];
  /** What the cursor's line has so far, without its margin. */
  readonly typed: string;
  /** The file itself, down to the line before the slice's last: this is the guard against leaks. */
  readonly ownFile: Searched;
}

const LINES_ABOVE = 30;

export function queryAt({ path, line, lines, typed, before, notation }: Cursor): Query {
  const graph = new StatementGraph(statementsOf(before, notation));
  const last = graph.statements.at(-1);
  const written = lines.slice(0, line - 1).filter((text) => text.trim() !== "");
  const lineCount = (last?.endLine ?? 1) - 1;
  return {
    slice: last ? graph.slice(last, "with") : { statements: [], edges: [] },
    graph,
    above: written.slice(-LINES_ABOVE).reverse(),
    typed: typed.trim(),
    ownFile: { ...wordingOf(lines.slice(0, lineCount)), path, likeness: 1, lineCount, graph: () => graph },
  };
}
