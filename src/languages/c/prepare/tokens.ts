/** Splits C and C++ source into preprocessing tokens. Only what it takes to see the shape of declarations is told apart. */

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

/** A directive is one token, from its `#` to the end of its last line. */
export function tokenize(text: string): Token[] {
  return scan(text, 1, true);
}

/** The tokens after the `#`, without comments. Their offsets are relative to the text after it. */
export function tokenizeDirective(directive: Token): Token[] {
  return scan(directive.text.slice(1), directive.line, false).filter((token) => token.kind !== "comment");
}

export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

function scan(text: string, firstLine: number, findDirectives: boolean): Token[] {
  const tokens: Token[] = [];
  let line = firstLine;
  let nextBreak = text.indexOf("\n");
  let lastCodeLine = 0;
  for (let start = endOf(SPACE, text, 0) ?? 0; start < text.length; ) {
    for (; nextBreak >= 0 && nextBreak < start; nextBreak = text.indexOf("\n", nextBreak + 1)) line++;
    const isDirective = findDirectives && text[start] === "#" && line > lastCodeLine;
    const [kind, end] = isDirective ? (["directive", endOfDirective(text, start)] as const) : tokenAt(text, start);
    tokens.push({ kind, text: text.slice(start, end), start, end, line });
    if (kind !== "comment") lastCodeLine = line;
    start = endOf(SPACE, text, end) ?? end;
  }
  return tokens;
}

function tokenAt(text: string, start: number): readonly [Token["kind"], number] {
  const word = endOf(WORD, text, start);
  if (word && text[word] !== '"' && text[word] !== "'") return ["word", word];
  const literal = endOf(RAW_STRING, text, start) ?? endOf(QUOTED, text, start) ?? endOf(NUMBER, text, start);
  if (literal) return ["literal", literal];
  if (word) return ["word", word];
  const comment = endOf(COMMENT, text, start);
  return comment ? ["comment", comment] : ["punctuation", endOf(PUNCTUATION, text, start) ?? start + 1];
}

function endOfDirective(text: string, start: number): number {
  let at = start;
  while (at < text.length && text[at] !== "\n") {
    if (text[at] === "\\") at += 2;
    else if (`"'/`.includes(text.charAt(at))) at = endOf(COMMENT, text, at) ?? endOf(QUOTED, text, at) ?? at + 1;
    else at++;
  }
  return Math.min(at, text.length);
}

function endOf(pattern: RegExp, text: string, start: number): number | undefined {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}
