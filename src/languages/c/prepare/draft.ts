/** The tokens of a file, and the changes to them that will let it parse. No change moves a line. */
import type { Token } from "./tokens.ts";
import { CPP_STATEMENT_KEYWORDS, STATEMENT_KEYWORDS } from "./words.ts";

/** A run of tokens; `to` is exclusive. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

const CLOSERS = new Map([
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
]);
const MAX_TEMPLATE_TOKENS = 500;

export class Draft {
  readonly tokens: readonly Token[];
  readonly isCpp: boolean;
  /** The macros that were used where the grammar has no room for one. */
  readonly macroUses: Token[] = [];
  /** By line, the leading arguments of each macro that heads a function body, as in `TEST(Suite, name) {`. */
  readonly macroFunctions = new Map<number, readonly string[]>();
  private readonly replacements = new Map<Token, string>();
  private readonly closers: Int32Array;

  constructor(tokens: readonly Token[], isCpp: boolean) {
    this.tokens = tokens;
    this.isCpp = isCpp;
    this.closers = matchBrackets(tokens);
  }

  text(index: number): string {
    return this.tokens[index]?.text ?? "";
  }

  /** A word that may be part of a declaration. */
  isWord(index: number): boolean {
    const token = this.tokens[index];
    if (token?.kind !== "word" || STATEMENT_KEYWORDS.has(token.text)) return false;
    return !(this.isCpp && CPP_STATEMENT_KEYWORDS.has(token.text));
  }

  startsLine(index: number): boolean {
    return this.tokens[index]?.line !== this.tokens[index - 1]?.line;
  }

  /** The index after a token or, if it opens a bracket, after the one that closes it. */
  after(index: number): number {
    return (this.closers[index] || index) + 1;
  }

  inside(open: number): Span {
    return { from: open + 1, to: this.after(open) - 1 };
  }

  /** The index after a word and any arguments. */
  afterCall(index: number): number {
    return this.text(index + 1) === "(" ? this.after(index + 1) : index + 1;
  }

  /** The index after a list of template arguments; `index` itself when none starts there. */
  afterAngles(index: number): number {
    if (!this.isCpp || this.text(index) !== "<") return index;
    let depth = 0;
    for (let at = index; at < index + MAX_TEMPLATE_TOKENS; at = this.after(at)) {
      const text = this.text(at);
      if (text === ";" || text === ")" || text === "}") break;
      if (text === "<" && (at === index || this.tokens[at - 1]?.kind === "word")) depth++;
      if (text === ">" && --depth === 0) return at + 1;
    }
    return index;
  }

  /** The parts of a list, between its commas. */
  items({ from, to }: Span): Span[] {
    const items: Span[] = [];
    let start = from;
    for (let at = from; at < to; at = Math.max(this.after(at), this.afterAngles(at))) {
      if (this.text(at) !== ",") continue;
      items.push({ from: start, to: at });
      start = at + 1;
    }
    return from < to ? [...items, { from: start, to }] : [];
  }

  replace({ from, to }: Span, text: string): void {
    for (const [offset, token] of this.tokens.slice(from, to).entries()) {
      this.replacements.set(token, offset === 0 ? text : "");
    }
  }

  append(index: number, text: string): void {
    const token = this.tokens[index];
    if (token) this.replacements.set(token, (this.replacements.get(token) ?? token.text) + text);
  }

  noteMacro({ from }: Span): void {
    const name = this.tokens[from];
    if (name?.kind === "word") this.macroUses.push(name);
  }

  /** A macro on a line of its own becomes a comment, so that it does not part a declaration from its doc. */
  removeMacro(span: Span): void {
    this.noteMacro(span);
    const previous = this.tokens[span.from - 1];
    const followsDoc = (this.tokens[span.from]?.line ?? 0) - (previous?.line ?? 0) > 1;
    this.replace(span, followsDoc && this.startsLine(span.to) ? "/**/" : "");
  }

  /** Leaves only the arguments of a macro. */
  unwrap(macro: Span): void {
    this.noteMacro(macro);
    this.replace({ from: macro.from, to: macro.from + 2 }, "");
    this.replace({ from: macro.to - 1, to: macro.to }, "");
  }

  apply(text: string, removed: readonly Token[]): string {
    for (const token of removed) this.replacements.set(token, "");
    const pieces: string[] = [];
    let copied = 0;
    for (const [token, replacement] of [...this.replacements].sort(([a], [b]) => a.start - b.start)) {
      const lineBreaks = replacement.includes("\n") ? "" : token.text.replace(/[^\n]+/g, "");
      pieces.push(text.slice(copied, token.start), replacement || " ", lineBreaks);
      copied = token.end;
    }
    return pieces.join("") + text.slice(copied);
  }
}

/** For each opening bracket, the index of its partner; 0 when it has none. */
function matchBrackets(tokens: readonly Token[]): Int32Array {
  const closers = new Int32Array(tokens.length);
  const open: { readonly index: number; readonly closer: string }[] = [];
  for (const [index, { kind, text }] of tokens.entries()) {
    if (kind !== "punctuation") continue;
    const closer = CLOSERS.get(text);
    if (closer) open.push({ index, closer });
    if (text === "}") while (open.length > 0 && open.at(-1)?.closer !== text) open.pop();
    if (open.at(-1)?.closer === text) closers[open.pop()?.index ?? index] = index;
  }
  return closers;
}
