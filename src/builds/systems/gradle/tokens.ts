/** Splits a Groovy or Kotlin script into tokens. Brackets become groups, so a misread construct harms only its own. */
import { lineFinder } from "../../../scan/text.ts";

export type Dialect = "groovy" | "kotlin";

export interface Token {
  readonly kind: "word" | "number" | "symbol" | "string" | "group";
  /** Of a group, its opening bracket. Of a string, nothing. */
  readonly text: string;
  /** What a group holds. A string holds `symbol`s for its literal pieces, and a group for each interpolation. */
  readonly tokens: readonly Token[];
  readonly line: number;
  readonly before: "nothing" | "space" | "newline";
}

export class ScriptError extends Error {
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.line = line;
  }
}

export const MAX_NESTING = 200;

const CLOSERS = new Map([
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
]);
const SPACE = /\s+|\/\/.*|^#!.*|\\\n/y;
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*|`[^`\n]+`/uy;
const NUMBER = /\d\w*(\.\d\w*)*/y;
const QUOTE = /"""|'''|["']/y;
const SLASHY = /\/(?:\\.|[^/\\\n])+\/|\$\/[\s\S]*?\/\$/y;
const SYMBOL = /[=!]==?|==?~|&&|\|\||\?[.:]|\*\.|->|::|!!|<<|[-+]=|[\s\S]/y;
const INTERPOLATED = { groovy: /\$[A-Za-z_]\w*(\.[A-Za-z_]\w*)*/y, kotlin: /\$[A-Za-z_]\w*/y };

export function tokenize(text: string, dialect: Dialect): readonly Token[] {
  const lineAt = lineFinder(text);
  let at = 0;

  function take(pattern: RegExp): string | undefined {
    pattern.lastIndex = at;
    const match = pattern.exec(text)?.[0];
    at += match?.length ?? 0;
    return match;
  }

  function token(kind: Token["kind"], written: string, tokens: readonly Token[] = []): Token {
    return { kind, text: written, tokens, line: lineAt(at), before: "nothing" };
  }

  function skipComment(): boolean {
    if (!text.startsWith("/*", at)) return false;
    const line = lineAt(at);
    const marks = dialect === "kotlin" ? /\/\*|\*\//g : /\*\//g;
    marks.lastIndex = at + 2;
    for (let open = 1; open > 0; at = marks.lastIndex) {
      const mark = marks.exec(text)?.[0];
      if (!mark) throw new ScriptError(line, "a comment is not closed");
      open += mark === "/*" ? 1 : -1;
    }
    return true;
  }

  function readGroup(opener: string, depth: number): Token[] {
    const opened = lineAt(at);
    if (depth > MAX_NESTING) throw new ScriptError(opened, "brackets are nested too deeply");
    const tokens: Token[] = [];
    for (;;) {
      const start = at;
      while (take(SPACE) || skipComment());
      if (at >= text.length && opener) throw new ScriptError(opened, `${opener} is not closed`);
      if (at >= text.length || text[at] === CLOSERS.get(opener)) break;
      const gap = text.slice(start, at).replaceAll("\\\n", " ");
      const before = gap.includes("\n") ? "newline" : gap ? "space" : "nothing";
      const line = lineAt(at);
      tokens.push({ ...readToken(tokens.at(-1), depth), line, before });
    }
    at++;
    return tokens;
  }

  function readToken(previous: Token | undefined, depth: number): Token {
    const expectsValue = !previous || previous.kind === "symbol" || previous.text === "return";
    const slashy = dialect === "groovy" && expectsValue ? take(SLASHY) : undefined;
    if (slashy) return token("string", "", [token("symbol", slashy.slice(1, -1))]);
    const quote = take(QUOTE);
    if (quote) return token("string", "", readString(quote, depth));
    const word = take(WORD);
    if (word) return token("word", word.replaceAll("`", ""));
    const number = take(NUMBER);
    if (number) return token("number", number);
    const symbol = take(SYMBOL) ?? "";
    if (/[)\]}]/.test(symbol)) throw new ScriptError(lineAt(at), `${symbol} closes nothing`);
    return CLOSERS.has(symbol) ? token("group", symbol, readGroup(symbol, depth + 1)) : token("symbol", symbol);
  }

  function readString(quote: string, depth: number): Token[] {
    const line = lineAt(at);
    const isRaw = dialect === "kotlin" && quote === '"""';
    const interpolates = quote.startsWith('"');
    const pieces: Token[] = [];
    while (!text.startsWith(quote, at) || (isRaw && text[at + 3] === '"')) {
      if (at >= text.length || (quote.length === 1 && text[at] === "\n")) {
        throw new ScriptError(line, "a string is not closed");
      }
      const name = interpolates ? take(INTERPOLATED[dialect]) : undefined;
      if (name) {
        const parts = name.slice(1).split(/(\.)/);
        const path = parts.map((part) => token(part === "." ? "symbol" : "word", part));
        pieces.push(token("group", "{", path));
      } else if (interpolates && take(/\$\{/y)) pieces.push(token("group", "{", readGroup("{", depth + 1)));
      else {
        const escaped = isRaw ? undefined : take(/\\[\s\S]/y)?.slice(1);
        pieces.push(token("symbol", escaped ?? take(/[^$"'\\\n]+|[\s\S]/y) ?? ""));
      }
    }
    at += quote.length;
    return pieces;
  }

  return readGroup("", 0);
}
