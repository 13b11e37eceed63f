import { ScriptError } from "../../../syntax/text/scanner.ts";
import { type Dialect, MAX_NESTING, type Token } from "./tokens.ts";

/** A position among the tokens of one group. */
export class Cursor {
  readonly dialect: Dialect;
  private readonly tokens: readonly Token[];
  private depth: number;
  at = 0;

  constructor(tokens: readonly Token[], dialect: Dialect, depth = 0) {
    this.tokens = tokens;
    this.dialect = dialect;
    this.depth = depth;
  }

  get line(): number {
    return (this.peek() ?? this.tokens.at(-1))?.line ?? 1;
  }

  peek(ahead = 0): Token | undefined {
    return this.tokens[this.at + ahead];
  }

  /** The next token, unless the statement has ended. */
  onLine(ahead = 0): Token | undefined {
    const token = this.peek(ahead);
    return token?.before === "newline" || token?.text === ";" ? undefined : token;
  }

  next(): Token | undefined {
    return this.tokens[this.at++];
  }

  take(...texts: readonly string[]): Token | undefined {
    const token = this.peek();
    return token && texts.includes(token.text) ? this.next() : undefined;
  }

  /** Stops before any of these tokens, or at the end of the statement. */
  skipTo(...texts: readonly string[]): void {
    for (let token = this.onLine(); token && !texts.includes(token.text); token = this.onLine()) this.next();
  }

  inside(group: Token | undefined): Cursor {
    return new Cursor(group?.tokens ?? [], this.dialect, this.depth);
  }

  /** Bounds the parser's recursion. */
  nested<T>(parse: () => T): T {
    if (++this.depth > MAX_NESTING) throw new ScriptError(this.line, "expressions are nested too deeply");
    const result = parse();
    this.depth--;
    return result;
  }
}
