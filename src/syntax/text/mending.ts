/** Makes half-written code parse, as far as closing what is open at the cursor can. */
import { ancestorsOf, type Statement, statementsOf } from "./statements.ts";
import { closerOf, depthChange, type Notation, tokenLinesOf } from "./token-lines.ts";

/** Stands for the member that is being typed. */
export const PLACEHOLDER = "memberAtTheCursor";

const MEMBER_BEGUN = /(?<!\.)(\.|->|::)[\p{L}\p{M}\p{N}_$]*$/u;
const REST_OF_NAME = /^[\p{L}\p{M}\p{N}_$]+/u;
const CONTROL_KINDS = ["branch", "clause", "loop"];

/** Every line keeps its number. A member that is begun at the cursor becomes a call of `PLACEHOLDER`. */
export function mended(before: string, after: string, notation: Notation): string {
  const lineStart = before.lastIndexOf("\n") + 1;
  const typed = before.slice(lineStart);
  const isMember = MEMBER_BEGUN.test(typed);
  const head = isMember ? before.slice(0, lineStart) + typed.replace(MEMBER_BEGUN, `$1${PLACEHOLDER}()`) : before;
  const tail = isMember ? after.replace(REST_OF_NAME, "") : after;
  const [ahead, behind] = [tokensIn(head, notation), tokensIn(tail, notation)];
  const last = statementsOf(head, notation).at(-1);
  const unclosed = unclosedBy(behind, openAfter(ahead));
  const blocks = unclosed.lastIndexOf("{") + 1;

  let ending = closing(unclosed.slice(blocks));
  const endsLine = /^[^\S\n]*(\n|$)/.test(tail);
  const isInBrackets = ["(", "["].includes(openAfter(ahead).at(-1 - ending.length) ?? "");
  if (isMember && last && endsLine && !isInBrackets) ending += endOfStatement(last, notation);
  if (behind.length > 0) return head + ending + closing(unclosed.slice(0, blocks)) + tail;
  const words = notation.blockEnd && last ? `\n${notation.blockEnd}`.repeat(openBlocks(last, head, notation)) : "";
  return `${head}${ending}${tail}\n${closing(unclosed.slice(0, blocks))}${words}\n`;
}

function tokensIn(text: string, notation: Notation): string[] {
  return tokenLinesOf(text, notation).flatMap(({ tokens }) => tokens);
}

/** The brackets that are still open, outermost first. */
function openAfter(tokens: readonly string[]): string[] {
  const open: string[] = [];
  for (const token of tokens) {
    if (depthChange(token) > 0) open.push(token);
    else if (token === closerOf(open.at(-1) ?? "")) open.pop();
  }
  return open;
}

/** What the rest of the file leaves open. Its last closers are taken to belong to the outermost brackets. */
function unclosedBy(rest: readonly string[], open: readonly string[]): string[] {
  const closers: string[] = [];
  let depth = 0;
  for (const token of rest) {
    if (depth === 0 && depthChange(token) < 0) closers.push(token);
    else depth += depthChange(token);
  }
  return open.filter((opener) => closers.at(-1) !== closerOf(opener) || !closers.pop());
}

/** A call that holds a block, such as a callback, ends its statement when it closes. */
function closing(openers: readonly string[]): string {
  return openers.toReversed().map(closerOf).join("").replaceAll(")}", ");}");
}

function endOfStatement({ kind, tokens }: Statement, { emptyBlock }: Notation): string {
  const isBareHeader = CONTROL_KINDS.includes(kind) && !tokens.includes("{");
  return isBareHeader ? emptyBlock : ";";
}

/** The blocks that await the word that ends them, judged by the indentation of the last line. */
function openBlocks(last: Statement, text: string, notation: Notation): number {
  const final = tokenLinesOf(text, notation).at(-1);
  const margin = final && final.startLine > last.endLine ? final.indent : last.indent;
  return ancestorsOf(last).filter(({ indent, tokens }) => indent < margin && !tokens.includes("{")).length;
}
