/**
 * Keeps one statement that a grammar cannot read from costing the declarations after it.
 *
 * The pieces of the file that fail by themselves lose their indented lines, whose words then stay possible uses.
 */
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { type Grammar, parse } from "../../syntax/parse/parser.ts";
import type { Mended } from "../language.ts";
import { definitionAt } from "./definitions.ts";
import type { OutlineTable } from "./table.ts";

/** A piece starts at the margin, after a blank line. */
const PIECE_START = /(?<=\n\n)(?=[^\s})\]])/;
const INDENTED = /^[ \t].*/gm;

/** Nothing unless more is declared afterwards. */
export async function mend(
  table: OutlineTable,
  grammar: Grammar,
  root: SyntaxNode,
  text: string,
): Promise<Mended | undefined> {
  const errors = errorsIn(root).filter(({ line, endLine }) => endLine > line + 1);
  let [mended, start] = ["", 0];
  for (const piece of errors.length > 0 ? text.split(PIECE_START) : [text]) {
    while (errors[0] && errors[0].end <= start) errors.shift();
    start += piece.length;
    const alone = errors[0] && errors[0].start < start ? (await parse(grammar, piece)).root : undefined;
    const isLost = alone && errorsIn(alone).some((error) => 2 * (error.end - error.start) > piece.trim().length);
    mended += isLost ? piece.replace(INDENTED, "") : piece;
  }
  const again = mended === text ? undefined : await parse(grammar, mended);
  return again?.root && countIn(table, again.root) > countIn(table, root)
    ? { root: again.root, text: mended }
    : undefined;
}

function errorsIn(node: SyntaxNode): SyntaxNode[] {
  return node.type === "ERROR" ? [node] : node.children.flatMap(errorsIn);
}

function countIn(table: OutlineTable, node: SyntaxNode): number {
  const own = (definitionAt(table, node)?.rule.kind ?? "variable") === "variable" ? 0 : 1;
  return node.children.reduce((count, child) => count + countIn(table, child), own);
}
