/**
 * The conditions that a line lies under, read from the indentation. They are quoted with their lines, as a help in
 * reading, and nothing is concluded from them: an earlier `return` is not among them.
 */
import type { Evidence } from "../../graph/model.ts";
import { enclosingNode } from "../../query/summary.ts";
import { clipped } from "../../report/source.ts";
import type { Session } from "../../session/operation.ts";

const CONDITION = /^(?:\} *)?(?:if|else|elif|elsif|elseif|unless|when|case|catch|except|rescue)\b/;
/** It stands for the opposite of the condition before it. */
const BARE_ELSE = /^(?:\} *)?else *[:{]?$/;
const MOST_CONDITIONS = 2;
const LONGEST_CONDITION = 80;

/** The innermost few, outermost first, as in `12: if (isPost)`. */
export async function conditionsAt({ graph, quoter }: Session, site: Evidence): Promise<string[]> {
  const lines = await quoter.lines(site.path);
  const first = enclosingNode(graph, site).line;
  const conditions: string[] = [];
  let margin = lines[site.line - 1]?.search(/\S/) ?? 0;
  let isElse = false;
  for (let line = site.line - 1; line >= first && conditions.length < MOST_CONDITIONS; line--) {
    const written = lines[line - 1] ?? "";
    const [text, indent] = [written.trim(), written.search(/\S/)];
    // A brace on a line of its own, or the bracket that ends a long condition, belongs to the line before.
    if (indent < 0 || indent > margin || (indent === margin && !isElse) || /^[{)]|^\}$/.test(text)) continue;
    margin = indent;
    const negation = isElse ? "else of " : "";
    isElse = BARE_ELSE.test(text);
    if (isElse || !CONDITION.test(text)) continue;
    conditions.unshift(`${line}: ${negation}${clipped(text.replace(/^\} *| *[:{]$/g, ""), LONGEST_CONDITION)}`);
  }
  return conditions;
}
