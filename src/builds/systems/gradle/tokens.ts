/** Splits a Groovy or Kotlin script into tokens. Brackets become groups, so a misread construct harms only its own. */
import { Scanner, ScriptError } from "../../../syntax/text/scanner.ts";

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
  const scanner = new Scanner(text);

  function token(kind: Token["kind"], written: string, tokens: readonly Token[] = []): Token {
    return { kind, text: written, tokens, line: scanner.line, before: "nothing" };
  }

  function skipComment(): boolean {
    const { line } = scanner;
    if (!scanner.skip(/\/\*/y)) return false;
    if (dialect === "kotlin" ? scanner.skipNestedComment() : scanner.skip(/\*\//g)) return true;
    throw new ScriptError(line, "a comment is not closed");
  }

  function readGroup(opener: string, depth: number): Token[] {
    const opened = scanner.line;
    if (depth > MAX_NESTING) throw new ScriptError(opened, "brackets are nested too deeply");
    const tokens: Token[] = [];
    for (;;) {
      const start = scanner.at;
      while (scanner.skip(SPACE) || skipComment());
      if (scanner.isDone && opener) throw new ScriptError(opened, `${opener} is not closed`);
      if (scanner.isDone || text[scanner.at] === CLOSERS.get(opener)) break;
      const gap = text.slice(start, scanner.at).replaceAll("\\\n", " ");
      const before = gap.includes("\n") ? "newline" : gap ? "space" : "nothing";
      const { line } = scanner;
      tokens.push({ ...readToken(tokens.at(-1), depth), line, before });
    }
    scanner.at++;
    return tokens;
  }

  function readToken(previous: Token | undefined, depth: number): Token {
    const expectsValue = !previous || previous.kind === "symbol" || previous.text === "return";
    const slashy = dialect === "groovy" && expectsValue ? scanner.take(SLASHY) : undefined;
    if (slashy) return token("string", "", [token("symbol", slashy.slice(1, -1))]);
    const quote = scanner.take(QUOTE);
    if (quote) return token("string", "", readString(quote, depth));
    const word = scanner.take(WORD);
    if (word) return token("word", word.replaceAll("`", ""));
    const number = scanner.take(NUMBER);
    if (number) return token("number", number);
    const symbol = scanner.take(SYMBOL) ?? "";
    if (/[)\]}]/.test(symbol)) throw new ScriptError(scanner.line, `${symbol} closes nothing`);
    return CLOSERS.has(symbol) ? token("group", symbol, readGroup(symbol, depth + 1)) : token("symbol", symbol);
  }

  function readString(quote: string, depth: number): Token[] {
    const { line } = scanner;
    const isRaw = dialect === "kotlin" && quote === '"""';
    const interpolates = quote.startsWith('"');
    const pieces: Token[] = [];
    while (!scanner.sees(quote) || (isRaw && text[scanner.at + 3] === '"')) {
      if (scanner.isDone || (quote.length === 1 && text[scanner.at] === "\n")) {
        throw new ScriptError(line, "a string is not closed");
      }
      const name = interpolates ? scanner.take(INTERPOLATED[dialect]) : undefined;
      if (name) {
        const parts = name.slice(1).split(/(\.)/);
        const path = parts.map((part) => token(part === "." ? "symbol" : "word", part));
        pieces.push(token("group", "{", path));
      } else if (interpolates && scanner.take(/\$\{/y)) pieces.push(token("group", "{", readGroup("{", depth + 1)));
      else {
        const escaped = isRaw ? undefined : scanner.take(/\\[\s\S]/y)?.slice(1);
        pieces.push(token("symbol", escaped ?? scanner.take(/[^$"'\\\n]+|[\s\S]/y) ?? ""));
      }
    }
    scanner.at += quote.length;
    return pieces;
  }

  return readGroup("", 0);
}
