/** Parses a template to its expressions, `tag` nodes [name, arguments] and `macro` nodes [head, body, contents]. */
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { Scanner } from "../../syntax/text/scanner.ts";
import { type ExpressionSyntax, expressionsIn } from "../markup/expressions.ts";
import { type Draft, draft, sourceOf, treeOf } from "../markup/tree.ts";

const SYNTAX: ExpressionSyntax = { filters: "operand", wordOperators: /(?:and|or|not|in|is|if|else)\b(?!=)/y };
const OPEN = /\{\{[-+]?|\{#|\{%[-+]?\s*(\w*)/g;
/** After these, all is text until their end. */
const LITERAL_BLOCKS = new Map([
  ["raw", /\{%[-+]?\s*endraw/g],
  ["verbatim", /\{%\s*endverbatim/g],
  ["comment", /\{%\s*endcomment/g],
]);

export function parse(text: string): SyntaxNode {
  const scanner = new Scanner(text);
  const skipPast = (pattern: RegExp): number => {
    const found = scanner.match(pattern);
    if (!found) scanner.at = text.length;
    return found?.index ?? text.length;
  };
  let nodes: Draft[] = [];
  const macros: { readonly opening: Draft; readonly around: Draft[] }[] = [];
  const closeMacro = (): void => {
    const { opening, around } = macros.pop() ?? {};
    if (!opening || !around) return;
    const body = draft("text", { start: opening.end, end: scanner.at });
    around.push(draft("macro", { start: opening.start, end: scanner.at }, [opening, body, ...nodes]));
    nodes = around;
  };

  for (let open = scanner.match(OPEN); open; open = scanner.match(OPEN)) {
    const [mark, name] = open;
    const start = scanner.at;
    if (mark === "{#") {
      skipPast(/#\}/g);
      continue;
    }
    const end = skipPast(name === undefined ? /\}\}/g : /%\}/g);
    const args = expressionsIn(text, { start, end }, SYNTAX);
    const whole = { start: open.index, end: scanner.at };
    const head = draft("name", { start: start - (name?.length ?? 0), end: start });
    const literalEnd = LITERAL_BLOCKS.get(name ?? "");
    if (literalEnd) skipPast(literalEnd);
    else if (name === "endmacro") closeMacro();
    else if (name === "macro") {
      macros.push({ opening: draft("head", whole, args), around: nodes });
      nodes = [];
    } else nodes.push(name ? draft("tag", whole, [head, ...args]) : draft("output", whole, args));
  }
  while (macros.length > 0) closeMacro();
  return treeOf(sourceOf(text), draft("template", { start: 0, end: text.length }, nodes));
}
