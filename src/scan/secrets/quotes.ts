/** Reads string literals well enough to find where they end, in any language. */
import { endOfMatch, matchAt, type Span } from "./spans.ts";

export interface Literal extends Span {
  /** The offset after the closing quote. */
  readonly after: number;
}

const LONGEST = 20_000;
/** With any prefix, as in `b"…"`, `@"…"` and `r#"…"#`. A quote is escaped when the literal lies inside another. */
const OPENING = /(?:[rbfuRBFULN@$]{1,2}|r#+|u8|~[sc])?("""|'''|\\?["']|`(?!``))/y;
const HEREDOC = /<<[<~-]?(["']?)([A-Z_]+)\1[^\n]{0,100}\n/y;
const BEING_TYPED = /\w\S*(?=\n|$)/y;
const QUOTE_OR_LINE = /\\.|\n|"""|'''|["'`]|<<[<~-]?["']?[A-Z_]{3,}/g;

/** The span is that of the content. */
export function literalAt(text: string, offset: number): Literal | undefined {
  const heredoc = matchAt(HEREDOC, text, offset);
  if (heredoc) {
    const start = HEREDOC.lastIndex;
    const length = text.slice(start, start + LONGEST).search(new RegExp(`^[ \\t]*${heredoc[2]}\\b`, "m"));
    return length < 0 ? undefined : { start, end: start + length, after: start + length };
  }
  const quote = matchAt(OPENING, text, offset)?.[1];
  if (quote === undefined) return undefined;
  const start = OPENING.lastIndex;
  const staysOnLine = quote.length < 3 && quote !== "`";
  let escaped: number | undefined;
  for (let at = start; at < Math.min(text.length, start + LONGEST); at++) {
    if (text.startsWith(quote, at)) return { start, end: at, after: at + quote.length };
    if (text[at] === "\n" && staysOnLine) break;
    if (text[at] === "\\" && text.startsWith(quote, ++at)) escaped = at;
  }
  // Where a backslash escapes nothing, a literal may end in one.
  if (escaped !== undefined) return { start, end: escaped, after: escaped + 1 };
  const end = endOfMatch(BEING_TYPED, text, start);
  return end === undefined ? undefined : { start, end, after: end };
}

/** Tells whether an offset lies inside a string. Offsets must be asked for in rising order. */
export class QuoteTracker {
  readonly #text: string;
  #offset = 0;
  /** The quote that is open on this line. */
  #quote: string | undefined;
  /** What will end the string of several lines that is open. */
  #block: RegExp | string | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  /** The quote that opened on the same line and is not yet closed. */
  quoteAt(offset: number): string | undefined {
    this.#advanceTo(offset);
    return this.#quote;
  }

  /** Whether it is in a string of several lines, such as a docstring. */
  isInBlock(offset: number): boolean {
    this.#advanceTo(offset);
    return this.#block !== undefined;
  }

  #advanceTo(offset: number): void {
    const start = this.#offset;
    if (offset <= start) return;
    for (const { 0: mark, index } of this.#text.slice(start, offset).matchAll(QUOTE_OR_LINE))
      this.#pass(mark, start + index);
    this.#offset = offset;
  }

  #pass(mark: string, at: number): void {
    const text = this.#text;
    if (mark === "\n") {
      if (this.#quote === "`") this.#block ??= "`";
      if (this.#block instanceof RegExp && endOfMatch(this.#block, text, at)) this.#block = undefined;
      this.#quote = undefined;
    } else if (mark === this.#quote) this.#quote = undefined;
    else if (mark === this.#block) this.#block = undefined;
    else if (this.#quote !== undefined || mark.startsWith("\\")) return;
    else if (mark.startsWith("<<")) this.#block ??= new RegExp(`\\n[ \\t]*${mark.replace(/\W/g, "")}\\b`, "y");
    else if (mark.length === 3) this.#block ??= mark;
    // An apostrophe in a comment, or a lifetime in Rust, opens nothing.
    else if (mark !== "'" || !/(?:\w\w|\b[^\Wrbfu]|[&<])$/.test(text.slice(Math.max(0, at - 2), at)))
      this.#quote = mark;
  }
}
