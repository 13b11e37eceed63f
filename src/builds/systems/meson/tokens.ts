/** Splits a Meson file into tokens. */
import { Scanner, ScriptError } from "../../../syntax/text/scanner.ts";

export interface Token {
  /** `format` is an f-string. */
  readonly kind: "word" | "number" | "string" | "format" | "symbol" | "newline" | "end";
  /** Of a string, its value. */
  readonly text: string;
  readonly line: number;
}

const TOKEN =
  /(?<space>[ \t]+|#[^\n]*|\\[ \t]*(?:#[^\n]*)?\n)|(?<newline>\n)|f?'''(?<raw>[\s\S]*?)'''|f?'(?<quoted>[^'\\]*(?:\\[\s\S][^'\\]*)*)'|(?<word>[A-Za-z_]\w*)|(?<number>\d\w*)|[+=!<>]=|[-+*/%=<>()[\]{},.:?]/y;
const ESCAPES = new Map([
  ["\\n", "\n"],
  ["\\t", "\t"],
  ["\\'", "'"],
  ["\\\\", "\\"],
]);

/** Lazy, so that what stands before a fault is still read. Line ends inside brackets are left out. */
export function* tokensOf(text: string): Generator<Token, Token> {
  const scanner = new Scanner(text);
  let depth = 0;
  while (!scanner.isDone) {
    const { line, at } = scanner;
    const match = scanner.match(TOKEN);
    if (!match) throw new ScriptError(line, text[at] === "'" ? "a string is not closed" : `unexpected ${text[at]}`);
    const [whole] = match;
    const { space, newline, raw, quoted, word, number } = match.groups ?? {};
    const string = raw ?? quoted?.replace(/\\./g, (sequence) => ESCAPES.get(sequence) ?? sequence);
    if (string !== undefined) yield { kind: whole.startsWith("f") ? "format" : "string", text: string, line };
    else if (newline) {
      if (depth === 0) yield { kind: "newline", text: "the end of the line", line };
    } else if (!space) {
      depth += Number("([{".includes(whole)) - Number(")]}".includes(whole));
      yield { kind: word ? "word" : number ? "number" : "symbol", text: whole, line };
    }
  }
  return { kind: "end", text: "the end of the file", line: scanner.line };
}
