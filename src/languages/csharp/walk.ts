import type { Expression } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder, Word } from "../../syntax/facts/facts-builder.ts";
import { isCommentType, type SyntaxNode } from "../../syntax/parse/node.ts";

/** What the parts of the extractor share while they read one file. */
export interface Walk {
  readonly facts: FactsBuilder;
  /** Of the innermost function, accessor or lambda. */
  result: Result;
  /** Reads a declaration, statement or expression. `expected` is a value of the type that its place calls for. */
  visit(node: SyntaxNode | undefined, expected?: Expression): Expression;
}

export interface Result {
  readonly expected: Expression;
  readonly returned: Expression[];
}

/** The named children, with `this` and `base`, which the grammar treats as mere keywords. */
export function operandsOf(node: SyntaxNode | undefined): SyntaxNode[] {
  const isOperand = ({ isNamed, type }: SyntaxNode): boolean =>
    isNamed ? !isCommentType(type) : type === "this" || type === "base";
  return node?.parts.filter(isOperand) ?? [];
}

/** The operand that follows a keyword or sign, such as the `=` of a declarator. */
export function operandAfter(node: SyntaxNode, token: string): SyntaxNode | undefined {
  const mark = node.child(token);
  return mark && operandsOf(node).find((operand) => operand.start >= mark.end);
}

export function hasModifier(node: SyntaxNode, modifier: string): boolean {
  return node.children.some((child) => child.type === "modifier" && child.text === modifier);
}

/** An identifier without the `@` that lets it spell a keyword. */
export function wordOf(node: SyntaxNode): Word {
  const { text, line } = node;
  return { text: text.startsWith("@") ? text.slice(1) : text, line };
}
