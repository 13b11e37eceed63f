/** Gives annotations one shape, whether they are written as expressions or quoted in strings. */
import type { Word } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { dottedWords } from "./walk.ts";

export type Annotation =
  | { readonly kind: "named"; readonly words: readonly Word[]; readonly args?: readonly Annotation[] }
  | { readonly kind: "union" | "list"; readonly parts: readonly Annotation[] }
  /** Only its place tells whether a string holds a type: in `Literal["Shop"]` it does not. */
  | { readonly kind: "quoted"; readonly node: SyntaxNode }
  | { readonly kind: "ellipsis" }
  | { readonly kind: "other"; readonly node?: SyntaxNode };

const MAX_QUOTED_LENGTH = 1000;
const TOKEN = /\.\.\.|[\p{ID_Continue}]+(?:\.[\p{ID_Continue}]+)*|[^\s"']/gu;

export function readAnnotation(node: SyntaxNode | undefined): Annotation {
  switch (node?.type) {
    case "type":
    case "parenthesized_expression":
      return readAnnotation(node.children[0]);
    case "none":
      return { kind: "named", words: [node] };
    case "string":
      return { kind: "quoted", node };
    case "ellipsis":
      return { kind: "ellipsis" };
    case "list":
    case "tuple":
      return { kind: "list", parts: node.children.map(readAnnotation) };
    case "binary_operator":
    case "union_type":
      return node.has("|") ? { kind: "union", parts: node.children.map(readAnnotation) } : { kind: "other", node };
    case "generic_type":
      return named(node, node.children[0], node.child("type_parameter")?.children);
    case "subscript":
      return named(node, node.field("value"), node.fields("subscript"));
    default:
      return named(node, node, undefined);
  }
}

/** Text that is not wholly a type, such as a remark, gives `other`. */
export function unquote(string: SyntaxNode): Annotation {
  const text = string.child("string_content")?.text ?? "";
  if (text.length > MAX_QUOTED_LENGTH) return { kind: "other" };
  const tokens = (text.match(TOKEN) ?? []).reverse();
  const annotation = parseUnion(tokens, string.line);
  return tokens.length === 0 ? annotation : { kind: "other" };
}

function named(
  node: SyntaxNode | undefined,
  base: SyntaxNode | undefined,
  args: readonly SyntaxNode[] | undefined,
): Annotation {
  const words = dottedWords(base);
  return words ? { kind: "named", words, args: args?.map(readAnnotation) } : { kind: "other", node };
}

/** The next token is the last. */
function parseUnion(tokens: string[], line: number): Annotation {
  const head = parseTerm(tokens, line);
  const parts = [head];
  while (accept(tokens, "|")) parts.push(parseTerm(tokens, line));
  return parts.length > 1 ? { kind: "union", parts } : head;
}

function parseTerm(tokens: string[], line: number): Annotation {
  const token = tokens.pop() ?? "";
  if (token === "...") return { kind: "ellipsis" };
  if (token === "[") return { kind: "list", parts: parseList(tokens, line) };
  if (!/^[\p{ID_Start}_]/u.test(token)) return { kind: "other" };
  const words = token.split(".").map((text) => ({ text, line }));
  return { kind: "named", words, args: accept(tokens, "[") ? parseList(tokens, line) : undefined };
}

function parseList(tokens: string[], line: number): Annotation[] {
  const parts: Annotation[] = [];
  while (tokens.length > 0 && !accept(tokens, "]")) {
    parts.push(parseUnion(tokens, line));
    accept(tokens, ",");
  }
  return parts;
}

function accept(tokens: string[], token: string): boolean {
  return tokens.at(-1) === token && tokens.pop() !== undefined;
}
