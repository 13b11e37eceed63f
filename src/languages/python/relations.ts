/** What the hooks of object-relational mappers share: reading a field's arguments, and giving its target a way back. */
import { type Expression, member, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { dottedWords, type Walk } from "./walk.ts";

/** The class that a field leads to. */
export interface Related {
  /** As it is declared. */
  readonly name: string;
  readonly type: Expression;
}

export function keywordArgument(call: SyntaxNode, keyword: string): SyntaxNode | undefined {
  const given = call.field("arguments")?.childrenOfType("keyword_argument");
  return given?.find((argument) => argument.field("name")?.text === keyword)?.field("value");
}

export function firstArgument(call: SyntaxNode, keyword: string): SyntaxNode | undefined {
  const head = call.field("arguments")?.children[0];
  return head?.type === "keyword_argument" ? keywordArgument(call, keyword) : head;
}

export function plainString(node: SyntaxNode | undefined): string | undefined {
  return node?.type === "string" && !node.has("interpolation") ? node.child("string_content")?.text : undefined;
}

/** What a dotted name denotes. The walk has already recorded its use. */
export function denoted({ facts }: Walk, node: SyntaxNode | undefined): Expression {
  const [head, ...rest] = dottedWords(node) ?? [];
  return head ? rest.reduce<Expression>((of, { text }) => member(of, text), facts.silentName(head)) : UNKNOWN;
}

/** Adds an attribute to the class that `field` leads to. Its uses are references to `field`. */
export function declareReverse(
  { facts }: Walk,
  field: Declaration,
  target: Related,
  node: SyntaxNode,
  { name, value }: { readonly name: string; readonly value: Expression },
): void {
  const parent = facts.declare({ kind: "extension", name: target.name, node, parent: facts.file, hidden: true });
  parent.type = target.type;
  Object.assign(facts.declare({ kind: "field", name, node, parent, hidden: true }), { value, standsFor: field });
}
