/** Splits Kotlin into just enough tokens to repair it. Joining every token's `gap` and `text` gives the source back. */

export interface Token {
  /** The space and comments before it. */
  gap: string;
  text: string;
  /** What a repair adds after it. */
  suffix?: string;
  /** The index of the matching bracket. */
  partner?: number;
}

const TOKEN = /\${0,9}"(?:"")?|'(?:\\.|[^'\\\n]){1,5}'|`[^`\n]+`|[\p{L}\p{N}_]+|->|::|[!=<>]==?|&&|./suy;
const GAP = /\s+|\/\/.*/y;
const COMMENT_MARK = /\/\*|\*\//g;
const IN_LINE_STRING = /\\.|\$+\{?|["\n]/g;
const IN_RAW_STRING = /\$+\{?|"{3,}/g;
const IN_TEMPLATE = /'(?:\\.|[^'\\\n]){1,5}'|"(?:"")?|[{}]/g;
const OPENERS = new Map([
  [")", "("],
  ["]", "["],
  ["}", "{"],
]);

/** A string is one token, with its templates. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  const open: number[] = [];
  for (let at = 0; at < source.length; ) {
    const start = gapEnd(source, at);
    const head = matchAt(TOKEN, source, start)?.[0] ?? "";
    const end = head.endsWith('"') ? stringEnd(source, start + head.length, head) : start + head.length;
    const token: Token = { gap: source.slice(at, start), text: source.slice(start, end) };
    const opener = tokens[open.at(-1) ?? -1];
    if (head === "(" || head === "[" || head === "{") open.push(tokens.length);
    else if (opener && opener.text === OPENERS.get(head)) {
      opener.partner = tokens.length;
      token.partner = open.pop();
    }
    tokens.push(token);
    at = end;
  }
  return tokens;
}

export function startsLine(token: Token | undefined): boolean {
  return token?.gap.includes("\n") ?? false;
}

export function isWord(token: Token | undefined): boolean {
  return token !== undefined && /^[\p{L}_`]/u.test(token.text);
}

function gapEnd(source: string, start: number): number {
  for (let at = start; ; ) {
    const end = source.startsWith("/*", at) ? commentEnd(source, at) : at + (matchAt(GAP, source, at)?.[0].length ?? 0);
    if (end === at) return at;
    at = end;
  }
}

/** Kotlin's block comments nest. */
function commentEnd(source: string, start: number): number {
  let at = start;
  let depth = 0;
  do {
    const mark = matchAt(COMMENT_MARK, source, at);
    if (!mark) return source.length;
    depth += mark[0] === "/*" ? 1 : -1;
    at = mark.index + 2;
  } while (depth > 0);
  return at;
}

/** `opening` is the quote, after as many dollar signs as it takes to start a template. */
function stringEnd(source: string, start: number, opening: string): number {
  const template = `${opening.replaceAll('"', "") || "$"}{`;
  const contexts = [opening.endsWith('"""') ? IN_RAW_STRING : IN_LINE_STRING];
  let at = start;
  for (let context = contexts.at(-1); context; context = contexts.at(-1)) {
    const match = matchAt(context, source, at);
    if (!match) return source.length;
    const [mark] = match;
    at = match.index + mark.length;
    if (context !== IN_TEMPLATE) {
      if (mark.endsWith(template)) contexts.push(IN_TEMPLATE);
      else if (mark === "\n" || mark.startsWith('"')) contexts.pop();
    } else if (mark === "{") contexts.push(IN_TEMPLATE);
    else if (mark === "}") contexts.pop();
    else if (mark.startsWith('"')) contexts.push(mark === '"' ? IN_LINE_STRING : IN_RAW_STRING);
  }
  return at;
}

function matchAt(pattern: RegExp, source: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(source);
}
