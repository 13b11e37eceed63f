/**
 * Reads from a function's text what its line ranges cannot tell: where a body starts within a line, whether there is
 * one, and how many parameters come before it. Where the text is not understood, more of it is shown rather than less.
 */
import type { SymbolNode } from "../../graph/model.ts";

export interface Anatomy {
  readonly signature: string;
  /** `none` is abstract or only declared; `empty` has nothing but comments. */
  readonly body: "none" | "empty" | "code";
  readonly arity: number;
}

/** A quote after `&` or `<` starts a Rust lifetime. */
const STRING = /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|(?<![&<])'(?:\\.|[^'\\\n])*'(?!\w)/.source;
const SLASH_COMMENTS = new RegExp(`(${STRING})|//.*|/\\*[\\s\\S]*?\\*/`, "g");
const HASH_COMMENTS = new RegExp(`(${STRING})|#.*`, "g");
const WITHOUT_BRACES = new Set(["python", "ruby"]);

const EMPTY_BODY = /^\{\s*\}|^[\s;]*(?:pass|end)?$/;
/** How Python and Ruby write an abstract method. */
const PLACEHOLDER = /^(?:\.\.\.|raise NotImplementedError\b.*)(?:\s+end)?$/;
/** What comes before braces that are no body: a type such as `interface{}`, or a C++ initialiser such as `: size{0}`. */
const BEFORE_OTHER_BRACES = /(?:[:|&<[(,]\s*|\b(?:interface|struct) ?|(?:\) ?:|^\s*:|,)\s*\w+)$/;
/** After `=` or `=>`. But `= 0;` marks a pure virtual function, and `): (a) => B` has a function for its return type. */
const EXPRESSION_BODY = /^[^(;]*=(?!\s*0\s*;)/;
const LOOK_BACK = 80;

export function anatomyOf(node: SymbolNode, lines: readonly string[], language = ""): Anatomy {
  const { signature, doc, endLine } = node;
  const hasBraces = !WITHOUT_BRACES.has(language);
  const isDoc = (line: number): boolean => doc !== undefined && line >= doc.startLine && line <= doc.endLine;
  const headLines = lines.slice(signature.startLine - 1, signature.endLine);
  const tailLines = lines.slice(signature.endLine, endLine).filter((_, at) => !isDoc(signature.endLine + at + 1));
  const head = headLines.join("\n");
  const code = blanked([head, ...tailLines].join("\n"), hasBraces ? SLASH_COMMENTS : HASH_COMMENTS);

  const fromNameLine = code.slice(headLines.slice(0, node.line - signature.startLine).join("\n").length, head.length);
  const nameAt = columnOf(node.name, fromNameLine);
  const { arity, rest } = parametersIn(fromNameLine.slice(nameAt === undefined ? 0 : nameAt + node.name.length));
  const brace = hasBraces ? bodyBraceIn(rest) : undefined;
  const bodyAt = brace === undefined ? head.length : head.length - rest.length + brace;
  const anatomy = (body: Anatomy["body"]): Anatomy => ({ signature: head.slice(0, bodyAt).trimEnd(), body, arity });

  let body = code.slice(bodyAt).trim();
  if (signature.endLine >= endLine && brace === undefined) {
    if (hasBraces) return anatomy(node.kind === "macro" || EXPRESSION_BODY.test(rest) ? "code" : "none");
    // Where nothing follows the name, as with Ruby's `attr_reader`, the declaration is all the code there is.
    body = rest.replace(/^[^:;\n]*:/, "").trim() || head;
  }
  if (PLACEHOLDER.test(body)) return anatomy("none");
  if (!EMPTY_BODY.test(body)) return anatomy("code");
  // A constructor can do all its work in its signature, with initialisers or parameters that declare fields.
  return anatomy(/@[\w.]*abstractmethod/.test(head) || (node.kind === "constructor" && arity > 0) ? "none" : "empty");
}

/** Where a name first stands as a whole word. */
export function columnOf(name: string, text: string): number | undefined {
  for (let at = text.indexOf(name); at >= 0 && name !== ""; at = text.indexOf(name, at + 1)) {
    if (!/[\p{L}\p{N}_]/u.test(text.charAt(at - 1) + text.charAt(at + name.length))) return at;
  }
  return undefined;
}

/** Of the same length, with spaces for comments and nothing but quotes for strings. */
function blanked(text: string, pattern: RegExp): string {
  return text.replace(pattern, (match, string?: string) => (string ? '"' : " ").repeat(match.length));
}

/** Counts what the round brackets after a name hold, and gives the code that follows them. */
function parametersIn(code: string): { readonly arity: number; readonly rest: string } {
  const opener = /[({]|\w\s?=>/.exec(code);
  if (opener?.[0] !== "(") return { arity: opener?.[0].endsWith("=>") ? 1 : 0, rest: code };
  let [depth, outermost, end] = [0, "", code.length];
  for (const { 0: token, index } of code.slice(opener.index).matchAll(/[-=]>|\S/g)) {
    if ("([{<".includes(token)) depth++;
    else if (!")]}>".includes(token)) outermost += depth === 1 ? token : "x";
    else if (--depth === 0) {
      end = opener.index + index + 1;
      break;
    }
  }
  return { arity: outermost.split(",").filter(Boolean).length, rest: code.slice(end) };
}

/** In the code after a function's parameters. Another declaration may follow on the same line. */
function bodyBraceIn(code: string): number | undefined {
  let depth = 0;
  for (const { 0: token, index } of code.matchAll(/[{}]|;(?![^\S\n]*\n)/g)) {
    if (depth === 0 && token !== "{") return undefined;
    if (depth === 0 && !BEFORE_OTHER_BRACES.test(code.slice(Math.max(0, index - LOOK_BACK), index))) return index;
    if (token !== ";") depth += token === "{" ? 1 : -1;
  }
  return undefined;
}
