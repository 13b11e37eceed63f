/** Splits Rust source into token trees, the form in which a macro sees its arguments. Comments are dropped. */
import { MAX_NESTING } from "../../syntax/parse/copy-tree.ts";
import { Scanner } from "../../syntax/text/scanner.ts";

export interface Token {
  /** For a group, `text` is the opening bracket and `end` lies after the closing one. */
  readonly kind: "word" | "literal" | "lifetime" | "punctuation" | "group";
  readonly text: string;
  readonly start: number;
  end: number;
  readonly inside: Token[];
}

const RAW_STRING = /[bc]?r(?<fence>#*)"[\s\S]*?(?:"\k<fence>|$)/;
const STRING = /[bc]?"[^"\\]*(?:\\[\s\S][^"\\]*)*"?/;
const CHARACTER = /b?'(?:[^'\\]|\\.[^'\n]{0,8})'/;
const NUMBER = /\d\w*(?:\.\d\w*)?/;
const WORD = /(?:r#)?[\p{XIDS}_]\p{XIDC}*/u;
const OTHER = /\/\/.*|\/\*|'\w+|::|=>|->|[=!<>]=|\.\.[.=]?|\S/;
const LITERAL = [RAW_STRING, STRING, CHARACTER, NUMBER].map(({ source }) => source).join("|");
const TOKEN = new RegExp(`(${LITERAL})|(${WORD.source})|${OTHER.source}`, "gu");
const CLOSERS = new Map([
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
]);
const NOTHING: Token[] = [];

/** Gives nothing when brackets do not balance or nest too deep. */
export function tokenize(source: string): Token[] | undefined {
  const top: Token[] = [];
  const open: Token[] = [];
  const scanner = new Scanner(source);
  for (let match = scanner.match(TOKEN); match; match = scanner.match(TOKEN)) {
    const [text, literal, , word] = match;
    const group = open.at(-1);
    if (text === "/*") scanner.skipNestedComment();
    else if (text === ")" || text === "]" || text === "}") {
      if (!group || CLOSERS.get(group.text) !== text) return undefined;
      group.end = scanner.at;
      open.pop();
    } else if (!text.startsWith("//")) {
      const kind = literal ? "literal" : word ? "word" : symbolKind(text);
      const inside = kind === "group" ? [] : NOTHING;
      const token: Token = { kind, text, start: match.index, end: scanner.at, inside };
      (group?.inside ?? top).push(token);
      if (kind === "group" && open.push(token) > MAX_NESTING) return undefined;
    }
  }
  return open.length === 0 ? top : undefined;
}

function symbolKind(text: string): Token["kind"] {
  if (CLOSERS.has(text)) return "group";
  return text.startsWith("'") ? "lifetime" : "punctuation";
}
