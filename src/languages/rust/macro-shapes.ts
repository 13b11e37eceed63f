/**
 * Tells whether the arguments of a macro are ordinary Rust, from the way that each token follows the last.
 *
 * A wrong "yes" costs a syntax error and a wrong "no" only some types, so doubt means "no".
 */
import type { Token } from "./tokens.ts";

export type Shape = "items" | "statements" | "expressions";

const words = (text: string): ReadonlySet<string> => new Set(text.split(" "));

const ITEM_KEYWORDS = words("pub fn struct enum union trait impl type mod use static const extern macro_rules");
const STATEMENT_KEYWORDS = words("let match while loop return break continue yield");
const OTHER_KEYWORDS = words("as async default dyn else for if in move mut raw ref unsafe where");
const NEVER_FIRST = words(", . : = == != => -> % / + ^ @ ? > >= <= as in else where");
const ONLY_IN_TYPES_AND_PATTERNS = words("dyn ref impl fn @");
const FOREIGN = words("$ ~ \\ `");

export function isKeyword({ text }: Token): boolean {
  return ITEM_KEYWORDS.has(text) || STATEMENT_KEYWORDS.has(text) || OTHER_KEYWORDS.has(text);
}

export function shapeOf(group: Token): Shape | undefined {
  const tokens = group.inside;
  if (startsWithItem(tokens, group)) return isCode(tokens, "block") && hasOnlyItems(tokens) ? "items" : undefined;
  const hasStatements = group.text !== "[" && tokens.some(({ text }) => text === ";" || text === "let");
  if (!hasStatements) return isCode(tokens, "list") ? "expressions" : undefined;
  return isCode(tokens, "block") && !tokens.some(({ text }) => text === ",") ? "statements" : undefined;
}

/** Whether the group at `index` holds the arguments of a macro. */
export function isMacroArguments(tokens: readonly Token[], index: number): boolean {
  const name = tokens[index - 2];
  return tokens[index - 1]?.text === "!" && name?.kind === "word" && !isKeyword(name);
}

function startsWithItem(tokens: readonly Token[], group: Token): boolean {
  const start = tokens.findIndex((token) => token.kind === "word" && token.text !== "async" && token.text !== "unsafe");
  const [first, second] = [tokens[start], tokens[start + 1]];
  if (!first || !second || tokens.slice(0, start).some(({ text }) => text === "{" || text === "(")) return false;
  if (ITEM_KEYWORDS.has(first.text)) return second.text !== "{";
  const nested = tokens[start + 2];
  return group.text === "{" && second.text === "!" && nested?.text === "{" && startsWithItem(nested.inside, nested);
}

function hasOnlyItems(tokens: readonly Token[]): boolean {
  return tokens.every(({ text }, index) => {
    if (text === "struct" || text === "enum") return tokens[index + 2]?.text !== ":";
    if (text === "pub") return tokens[index + 2]?.text !== "{" || tokens[index + 1]?.text === "use";
    if (text === "static" || text === "const") return tokens[index + 2]?.text !== "=";
    return !STATEMENT_KEYWORDS.has(text) && !(text === "," && tokens[index - 1]?.text === "{");
  });
}

/** A `list` holds expressions, `arms` is the body of a `match`, and a `block` stands for any other Rust. */
function isCode(tokens: readonly Token[], place: "list" | "arms" | "block"): boolean {
  let inClosure = false;
  let inLoop = false;
  let openMatches = 0;
  return tokens.every((token, index) => {
    const { text } = token;
    const previous = tokens[index - 1];
    if (text === "|") inClosure = true;
    if (text === "for") inLoop = true;
    if (text === "in" && previous && !inLoop) return false;
    if (text === "match") openMatches++;
    if (FOREIGN.has(text) || (text === "=>" && place !== "arms") || !mayFollow(tokens, index, place)) return false;
    if (place === "list" && !inClosure && !fitsExpression(tokens, index)) return false;
    if (token.kind !== "group" || isMacroArguments(tokens, index) || isAttribute(tokens, index)) return true;
    if (text !== "{") return isCode(token.inside, place === "list" && !inClosure ? "list" : "block");
    if (tokens[index - 3]?.text === "macro_rules") return true;
    if (place === "list" && token.inside.at(-1)?.text === "..") return false;
    const isArms = openMatches > 0 && previous?.text !== "unsafe";
    if (isArms) openMatches--;
    return isCode(token.inside, isArms ? "arms" : "block");
  });
}

function mayFollow(tokens: readonly Token[], index: number, place: "list" | "arms" | "block"): boolean {
  const [previous, token, next] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (!token) return true;
  if (token.text === "#") return next?.text === "[" || next?.text === "!";
  if (!previous || previous.text === "," || previous.text === ";" || previous.text === "=") {
    return !NEVER_FIRST.has(token.text);
  }
  if (!endsOperand(tokens, index - 1)) return true;
  if (token.text === ":") return previous.kind !== "literal";
  if (token.text === "if") return place === "arms";
  if (token.text === "for") return place === "block";
  return token.kind !== "literal" && (token.kind !== "word" || OTHER_KEYWORDS.has(token.text));
}

function endsOperand(tokens: readonly Token[], index: number): boolean {
  const token = tokens[index];
  const before = tokens[index - 1]?.text;
  if (token?.kind === "word") return !isKeyword(token);
  if (token?.kind === "literal") return before !== "extern";
  return token?.kind === "group" && token.text !== "{" && before !== "pub" && !isAttribute(tokens, index);
}

/** Rules out types, patterns and labelled arguments. */
function fitsExpression(tokens: readonly Token[], index: number): boolean {
  const [previous, token, next] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (!token) return true;
  const isLast = !next || next.text === ",";
  if (token.text === "mut") return previous?.text === "&";
  if (token.text === "#" || token.text === ":" || token.text === "->" || token.kind === "lifetime") return false;
  if (token.kind === "punctuation" && isLast) return token.text === "?" || token.text === ".." || token.text === ",";
  if (previous?.text === "{" && (token.kind === "word" || token.text === "{")) return token.text === "else";
  return !ONLY_IN_TYPES_AND_PATTERNS.has(token.text) && !(isLast && isKeyword(token));
}

function isAttribute(tokens: readonly Token[], index: number): boolean {
  return tokens[index - 1]?.text === "#" || (tokens[index - 1]?.text === "!" && tokens[index - 2]?.text === "#");
}
