/** Cuts code into tokens without a grammar, so that a file which stops halfway is read like any other. */
import { countLineBreaks } from "../../scan/text.ts";

/** The little that must be known of a language to read its layout. */
export interface Notation {
  /** With `//` come block comments and strings in backticks. */
  readonly lineComment: "//" | "#" | "--";
  /** What makes a whole statement of the header of a branch or loop. */
  readonly emptyBlock: string;
  /** The word that closes a block without braces. */
  readonly blockEnd?: string;
  /** Single quotes hold one character, and a lone one opens nothing. */
  readonly hasLoneQuotes?: boolean;
}

export const BRACE_NOTATION: Notation = { lineComment: "//", emptyBlock: " {}" };

/** A line with code on it. One that holds a long string goes on to the line where that ends. */
export interface TokenLine {
  readonly startLine: number;
  endLine: number;
  readonly indent: number;
  /** Names, literals and operators. */
  readonly tokens: string[];
}

const TAB = "    ";
const NAME = String.raw`[\p{L}_$][\p{L}\p{M}\p{N}_$]*`;
const NAME_START = /^[\p{L}_$]/u;
const OPERATOR = String.raw`[-=]>|::|[?&]\.|&&|\|\||[-+*/%&|^<>=!:]==?|\S`;
const OPENERS = ["(", "[", "{"];
const CLOSERS = [")", "]", "}"];

export function tokenLinesOf(text: string, notation: Notation): TokenLine[] {
  const lines: TokenLine[] = [];
  let current: TokenLine | undefined;
  let [line, indent] = [0, 0];
  for (const token of `\n${text}`.match(patternFor(notation)) ?? []) {
    if (token[0] === "\n") {
      line++;
      indent = token.replaceAll("\t", TAB).length - 1;
      current = undefined;
      continue;
    }
    const isCode = !token.startsWith(notation.lineComment) && !token.startsWith("/*");
    if (isCode) {
      if (!current) {
        current = { startLine: line, endLine: line, indent, tokens: [] };
        lines.push(current);
      }
      current.tokens.push(token);
    }
    line += countLineBreaks(token);
    if (current && isCode) current.endLine = line;
  }
  return lines;
}

export function isName(token: string | undefined): token is string {
  return token !== undefined && NAME_START.test(token);
}

/** 1 for an opening bracket, -1 for a closing one, and otherwise 0. */
export function depthChange(token: string | undefined = ""): number {
  return OPENERS.includes(token) ? 1 : CLOSERS.includes(token) ? -1 : 0;
}

export function closerOf(opener: string): string {
  return CLOSERS[OPENERS.indexOf(opener)] ?? "";
}

/** A line break with the margin after it, a comment or a token. A stray quote spoils one line at most. */
function patternFor({ lineComment, hasLoneQuotes }: Notation): RegExp {
  const isLikeC = lineComment === "//";
  const patterns = [
    String.raw`\n[ \t]*`,
    NAME,
    isLikeC ? String.raw`//.*|/\*[^]*?(?:\*/|$)` : `${lineComment}.*`,
    '"""[^]*?(?:"""|$)',
    isLikeC ? String.raw`\x60(?:\\[^]|[^\x60\\])*\x60` : "'''[^]*?(?:'''|$)",
    String.raw`"(?:\\.|[^"\\\n])*"`,
    hasLoneQuotes ? String.raw`'(?:\\.[^'\n]{0,8}|[^'\\\n])'` : String.raw`'(?:\\.|[^'\\\n])*'`,
    String.raw`\d\w*(?:\.\d\w*)?`,
    OPERATOR,
  ];
  return new RegExp(patterns.join("|"), "gu");
}
