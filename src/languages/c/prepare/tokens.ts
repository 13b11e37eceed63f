/** Splits C and C++ source into preprocessing tokens. Only what it takes to see the shape of declarations is told apart. */
import { Scanner } from "../../../syntax/text/scanner.ts";

export interface Token {
  readonly kind: "word" | "literal" | "punctuation" | "comment" | "directive";
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly line: number;
}

const SPACE = /(?:\s|\\\n)+/y;
const COMMENT = /\/\/(?:\\\n|[^\n])*|\/\*[\s\S]*?(?:\*\/|$)/y;
const RAW_STRING = /(?:u8|[uUL])?R"([^\s()\\]{0,16})\([\s\S]*?(?:\)\1"|$)/y;
// An unclosed quote ends with its line, as in `#error don't`.
const QUOTED = /(?:u8|[uUL])?(?:"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\[\s\S]|[^'\\\n])*'?)\w*/y;
const NUMBER = /\d(?:[eEpP][+-]|'\w|[\w.])*/y;
const WORD = /[A-Za-z_$\u00aa-\uffff][\w$\u00aa-\uffff]*/y;
// `>` always stands alone, since `>>` may close two lists of template arguments.
const PUNCTUATION = /::|->|\.\.\.|##|&&|\|\||<<|[<=!]=|[\s\S]/y;
const IN_DIRECTIVE = /[^\n\\"'/]+|\\[\s\S]?|\//y;

/** A directive is one token, from its `#` to the end of its last line. */
export function tokenize(text: string): Token[] {
  return scan(text, 1, true);
}

/** The tokens after the `#`, without comments. Their offsets are relative to the text after it. */
export function tokenizeDirective(directive: Token): Token[] {
  return scan(directive.text.slice(1), directive.line, false).filter((token) => token.kind !== "comment");
}

function scan(text: string, firstLine: number, findDirectives: boolean): Token[] {
  const tokens: Token[] = [];
  const scanner = new Scanner(text, firstLine);
  let lastCodeLine = 0;
  for (scanner.skip(SPACE); !scanner.isDone; scanner.skip(SPACE)) {
    const { at: start, line } = scanner;
    const isDirective = findDirectives && text[start] === "#" && line > lastCodeLine;
    const kind = isDirective ? skipDirective(scanner) : skipToken(scanner);
    tokens.push({ kind, text: text.slice(start, scanner.at), start, end: scanner.at, line });
    if (kind !== "comment") lastCodeLine = line;
  }
  return tokens;
}

function skipToken(scanner: Scanner): Token["kind"] {
  const start = scanner.at;
  if (scanner.skip(WORD) && !scanner.sees('"') && !scanner.sees("'")) return "word";
  // A word before a quote may be the prefix of a literal.
  scanner.at = start;
  if (scanner.skip(RAW_STRING) || scanner.skip(QUOTED) || scanner.skip(NUMBER)) return "literal";
  if (scanner.skip(WORD)) return "word";
  if (scanner.skip(COMMENT)) return "comment";
  scanner.skip(PUNCTUATION);
  return "punctuation";
}

function skipDirective(scanner: Scanner): "directive" {
  while (scanner.skip(COMMENT) || scanner.skip(IN_DIRECTIVE) || scanner.skip(QUOTED));
  return "directive";
}
