/**
 * Respells macro invocations as ordinary Rust, since the grammar leaves their arguments unparsed.
 *
 * `f!(a, b)` becomes a call and `f! { items }` an `impl` block, both with `MACRO_MARK` in place of the `!`.
 * Arguments in a syntax of the macro's own are left alone. Invariant: every line keeps its number.
 */
import { isKeyword, isMacroArguments, shapeOf } from "./macro-shapes.ts";
import { type Token, tokenize } from "./tokens.ts";

/** A letter, and so part of the name to the grammar, that looks like `!`. */
export const MACRO_MARK = "\u01c3";

/** Their arguments are text, or code for some other program. */
export const QUOTING_MACROS = /^(?:stringify|cfg|(?:parse_)?quote(?:_spanned)?)$/;

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

interface Invocation {
  readonly name: string;
  /** Where the path of the macro begins. */
  readonly start: number;
  readonly bang: Token;
  readonly group: Token;
  readonly place: "item" | "statement" | "expression";
  readonly next: Token | undefined;
}

type Body = "items" | "code";

const ITEM_LISTS = new Set(["mod", "impl", "trait", "extern"]);

export function rewriteMacros(source: string): string {
  const edits: Edit[] = [];
  rewriteSequence(tokenize(source) ?? [], "items", edits);
  let result = "";
  let copied = 0;
  for (const { start, end, text } of edits.sort((a, b) => a.start - b.start || a.end - b.end)) {
    result += source.slice(copied, start) + text;
    copied = end;
  }
  return result + source.slice(copied);
}

function rewriteSequence(tokens: readonly Token[], body: Body, edits: Edit[]): void {
  let opener: string | undefined;
  tokens.forEach((token, index) => {
    const { text } = token;
    if (text === "fn" || text === "=" || (opener === undefined && ITEM_LISTS.has(text))) opener ??= text;
    if (text === "fn" && opener === "extern") opener = text;
    if (token.kind === "group" && tokens[index - 1]?.text !== "#" && tokens[index - 3]?.text !== "macro_rules") {
      const invocation = isMacroArguments(tokens, index) ? invocationAt(tokens, index, body) : undefined;
      if (invocation) rewriteInvocation(invocation, edits);
      else rewriteSequence(token.inside, text === "{" && ITEM_LISTS.has(opener ?? "") ? "items" : "code", edits);
    }
    if (text === ";" || text === "{") opener = undefined;
  });
}

function invocationAt(tokens: readonly Token[], index: number, body: Body): Invocation | undefined {
  const [name, bang, group] = [tokens[index - 2], tokens[index - 1], tokens[index]];
  if (!name || !bang || !group) return undefined;
  let first = index - 2;
  while (tokens[first - 1]?.text === "::") {
    const qualifier = tokens[first - 2];
    first -= qualifier?.kind === "word" && !isKeyword(qualifier) ? 2 : 1;
  }
  const before = tokens[first - 1]?.text ?? ";";
  const startsStatement = before === ";" || before === "{" || before === "[";
  const place = startsStatement ? (body === "items" ? "item" : "statement") : "expression";
  return { name: name.text, start: (tokens[first] ?? name).start, bang, group, place, next: tokens[index + 1] };
}

function rewriteInvocation(invocation: Invocation, edits: Edit[]): void {
  const { name, group, place } = invocation;
  if (QUOTING_MACROS.test(name)) return;
  if (name === "cfg_if" && place !== "expression") rewriteConditional(invocation, edits);
  else if (name === "bitflags" && place !== "expression") rewriteFlags(invocation, edits);
  else if (/^(?:assert_)?matches$/.test(name) && hasTwoArguments(group)) rewritePatternTest(invocation, edits);
  else rewriteByShape(invocation, edits);
}

function hasTwoArguments({ inside }: Token): boolean {
  return inside.slice(0, -1).filter(({ text }) => text === ",").length === 1;
}

function rewriteByShape(invocation: Invocation, edits: Edit[]): void {
  const { group, place } = invocation;
  const shape = shapeOf(group);
  if (shape === "items" && place !== "expression") {
    asItemList(invocation, edits);
    // `lazy_static!` writes `static ref`.
    const refs = group.inside.filter(({ text }, index) => text === "ref" && group.inside[index - 1]?.text === "static");
    for (const token of refs) edits.push(replace(token, ""));
    rewriteSequence(group.inside, "items", edits);
  } else if (shape === "expressions" || shape === "statements") {
    if (shape === "statements") asCall(invocation, "({", "})", edits);
    else if (group.inside.some(({ text }) => text === ";")) asCall(invocation, "([", "])", edits);
    else asCall(invocation, "(", ")", edits);
    rewriteSequence(group.inside, "code", edits);
  }
}

/** `matches!(value, pattern)` becomes a call with a `match` for its argument. */
function rewritePatternTest(invocation: Invocation, edits: Edit[]): void {
  const tokens = invocation.group.inside;
  const commas = tokens.filter(({ text }) => text === ",");
  asCall(invocation, "(match (", " => () })", edits);
  edits.push(...commas.map((comma, index) => replace(comma, index === 0 ? ") {" : "")));
  rewriteSequence(tokens, "code", edits);
}

/** Each branch of `cfg_if!` becomes a list of items or a block, under its `#[cfg]`. */
function rewriteConditional(invocation: Invocation, edits: Edit[]): void {
  const branches = invocation.group.inside.filter(({ text }) => text === "{");
  const body =
    invocation.place === "item" || branches.every((branch) => shapeOf(branch) === "items") ? "items" : "code";
  if (body === "items") asItemList(invocation, edits);
  else asCall(invocation, "({", "})", edits);
  for (const token of invocation.group.inside) if (token.kind === "word") edits.push(replace(token, ""));
  for (const branch of branches) {
    if (body === "items") edits.push(insert(branch.start, `impl ${MACRO_MARK} `));
    rewriteSequence(branch.inside, body, edits);
  }
}

/** `struct Mode: u8 { const READ = 1; }` becomes a struct with constants. */
function rewriteFlags(invocation: Invocation, edits: Edit[]): void {
  asItemList(invocation, edits);
  invocation.group.inside.forEach((token, index, tokens) => {
    if (token.text === ":" && tokens[index - 2]?.text === "struct") edits.push(replace(token, "("));
    if (token.text !== "{") return;
    const header = tokens.slice(0, index);
    const keyword = header.findLastIndex(({ text }) => text === "struct" || text === "impl");
    if (header[keyword]?.text === "struct") edits.push(insert(token.start, `); impl ${header[keyword + 1]?.text} `));
    for (const part of token.inside) if (part.text === "=") edits.push(insert(part.start, ": Self "));
  });
}

function asCall(invocation: Invocation, open: string, close: string, edits: Edit[]): void {
  const { start, group, place, next } = invocation;
  if (place === "item") edits.push(insert(start, "const _: () = "));
  const endsStatement = place === "statement" && group.text === "{" && next && !/^[.?,]$/.test(next.text);
  respell(invocation, open, place === "item" || endsStatement ? `${close};` : close, edits);
}

function asItemList(invocation: Invocation, edits: Edit[]): void {
  edits.push(insert(invocation.start, "impl "));
  respell(invocation, "{", ";}", edits);
}

function respell({ bang, group }: Invocation, open: string, close: string, edits: Edit[]): void {
  edits.push(
    replace(bang, MACRO_MARK),
    { start: group.start, end: group.start + 1, text: open },
    { start: group.end - 1, end: group.end, text: close },
  );
}

function insert(offset: number, text: string): Edit {
  return { start: offset, end: offset, text };
}

function replace({ start, end }: Token, text: string): Edit {
  return { start, end, text };
}
