/** Cuts Groovy into statements of tokens and bracketed groups. It survives any mistake. */
import { MAX_NESTING } from "../../syntax/parse/copy-tree.ts";
import { Scanner } from "../../syntax/text/scanner.ts";
import { wordSet } from "../conventions.ts";
import { type Draft, draft } from "../markup/tree.ts";

const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|^#!.*/y;
const STRING =
  /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|\$\/[\s\S]*?(?:\/\$|$)|"(?:\$\{[^{}\n]{0,500}\}|\\[\s\S]|[^"\\\n])*"?|'(?:\\[\s\S]|[^'\\\n])*'?/y;
const SLASHY = /\/(?:\\.|[^/\\\n]){1,2000}\//y;
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/uy;
const SIGN = /\.\.[.<]?|[?*]?\.[&@]?|->|\+\+|--|[=!<>]=+|[\s\S]/y;
const KEYWORDS = wordSet(`
  abstract as assert break case catch class continue def default do else enum extends false final finally for if implements
  import in instanceof interface new null package private protected public return static super switch synchronized this
  throw throws true try void while`);
const GROUPS = new Map([
  ["(", { type: "parentheses", closer: ")" }],
  ["[", { type: "brackets", closer: "]" }],
  ["{", { type: "braces", closer: "}" }],
]);
const VALUE = /^(identifier|string|number|parentheses|brackets|braces|\+\+|--)$/;
/** A line goes on after these, and before those. */
const UNFINISHED = /^([-+,.=?&|<]|&&|\?\.|extends|implements|new|throws)$/;
const CONTINUATION = /^([.?]|[?*]\.|\{|extends|implements|throws)$/;

/** Braces hold statements and comments, as the file does. Other brackets hold tokens. A keyword or sign is its own type. */
export function statementsOf(text: string): Draft[] {
  const scanner = new Scanner(text);

  function readGroup(closer: string, depth: number): Draft[] {
    const hasStatements = closer === "}" || depth === 0;
    const statements: Draft[] = [];
    let tokens: Draft[] = [];
    const endStatement = (): void => {
      const [first, last] = [tokens[0], tokens.at(-1)];
      if (first && last) statements.push(draft("statement", { start: first.start, end: last.end }, tokens));
      tokens = [];
    };
    for (scanner.skip(/\s+/y); !scanner.isDone; scanner.skip(/\s+/y)) {
      const [start, last] = [scanner.at, tokens.at(-1)];
      // A brace also closes the brackets that were left open inside it.
      if (depth > 0 && (scanner.sees(closer) || scanner.sees("}"))) {
        if (scanner.sees(closer)) scanner.at++;
        break;
      }
      const type = readToken(last);
      const isOnNewLine = last !== undefined && text.slice(last.end, start).includes("\n");
      const goesOn = UNFINISHED.test(last?.type ?? "") || CONTINUATION.test(type) || endsInAnnotation(tokens);
      if (hasStatements && (type === ";" || (isOnNewLine && !goesOn))) endStatement();
      const group = depth < MAX_NESTING / 4 ? GROUPS.get(type) : undefined;
      const children = group ? readGroup(group.closer, depth + 1) : [];
      const token = draft(group?.type ?? type, { start, end: scanner.at }, children);
      if (type !== "comment" && type !== ";") tokens.push(token);
      else if (type === "comment" && hasStatements && tokens.length === 0) statements.push(token);
    }
    if (!hasStatements) return tokens;
    endStatement();
    return statements;
  }

  function readToken(last: Draft | undefined): string {
    if (scanner.skip(COMMENT)) return "comment";
    if (scanner.skip(STRING) || (!VALUE.test(last?.type ?? "") && scanner.skip(SLASHY))) return "string";
    if (scanner.skip(/@(?!interface\b)[\w.]+/y)) return "annotation";
    const word = scanner.take(WORD);
    if (word) return KEYWORDS.has(word) && last?.type !== "." ? word : "identifier";
    return scanner.skip(/\d\w*(\.\d\w*)?/y) ? "number" : (scanner.take(SIGN) ?? "");
  }

  return readGroup("", 0);
}

function endsInAnnotation(tokens: readonly Draft[]): boolean {
  return tokens.at(tokens.at(-1)?.type === "parentheses" ? -2 : -1)?.type === "annotation";
}
