/** Splits Kotlin into just enough tokens to repair it. Joining every token's `gap` and `text` gives the source back. */
import { Scanner } from "../../syntax/text/scanner.ts";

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
const COMMENT_START = /\/\*/y;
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
  for (const scanner = new Scanner(source); !scanner.isDone; ) {
    const gapStart = scanner.at;
    while (scanner.skip(GAP) || (scanner.skip(COMMENT_START) && scanner.skipNestedComment()));
    const start = scanner.at;
    const head = scanner.take(TOKEN) ?? "";
    if (head.endsWith('"')) skipString(scanner, head);
    const token: Token = { gap: source.slice(gapStart, start), text: source.slice(start, scanner.at) };
    const opener = tokens[open.at(-1) ?? -1];
    if (head === "(" || head === "[" || head === "{") open.push(tokens.length);
    else if (opener && opener.text === OPENERS.get(head)) {
      opener.partner = tokens.length;
      token.partner = open.pop();
    }
    tokens.push(token);
  }
  return tokens;
}

export function startsLine(token: Token | undefined): boolean {
  return token?.gap.includes("\n") ?? false;
}

export function isWord(token: Token | undefined): boolean {
  return token !== undefined && /^[\p{L}_`]/u.test(token.text);
}

/** `opening` is the quote, after as many dollar signs as it takes to start a template. */
function skipString(scanner: Scanner, opening: string): void {
  const template = `${opening.replaceAll('"', "") || "$"}{`;
  const contexts = [opening.endsWith('"""') ? IN_RAW_STRING : IN_LINE_STRING];
  for (let context = contexts.at(-1); context; context = contexts.at(-1)) {
    const mark = scanner.take(context);
    if (!mark) {
      scanner.at = scanner.text.length;
      return;
    }
    if (context !== IN_TEMPLATE) {
      if (mark.endsWith(template)) contexts.push(IN_TEMPLATE);
      else if (mark === "\n" || mark.startsWith('"')) contexts.pop();
    } else if (mark === "{") contexts.push(IN_TEMPLATE);
    else if (mark === "}") contexts.pop();
    else if (mark.startsWith('"')) contexts.push(mark === '"' ? IN_LINE_STRING : IN_RAW_STRING);
  }
}
