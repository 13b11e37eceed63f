/** The parameter lists of Java's methods, constructors, records and lambdas. */
import { type Expression, type Parameter, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { visitAnnotations } from "./annotations.ts";
import { arrayOf } from "./jvm.ts";
import { erasedName, rankOf, typeNodeIn, visitType, withDimensions } from "./types.ts";

/** Leaves out a receiver parameter, which takes no argument. */
export function parameterNodes(list: SyntaxNode | undefined): SyntaxNode[] {
  return (list?.children ?? []).filter((node) => node.type === "formal_parameter" || isVariadic(node));
}

export function visitParameter(node: SyntaxNode, facts: FactsBuilder): Parameter {
  visitAnnotations(node, facts);
  const name = parameterNameNode(node)?.text ?? "";
  const type = withDimensions(visitType(typeNodeIn(node), facts), node);
  return isVariadic(node) ? { name, type, variadic: true } : { name, type };
}

export function parameterNameNode(node: SyntaxNode): SyntaxNode | undefined {
  return (node.child("variable_declarator") ?? node).field("name");
}

/** The type that a parameter has inside its method. */
export function localTypeOf({ type = UNKNOWN, variadic }: Parameter): Expression {
  return variadic ? arrayOf(type) : type;
}

/** Such as `(String,int[],Object...)`. */
export function overloadTag(list: SyntaxNode | undefined): string {
  const names = parameterNodes(list).map(
    (node) => erasedName(typeNodeIn(node)) + (isVariadic(node) ? "..." : "[]".repeat(rankOf(node))),
  );
  return `(${names.join(",")})`;
}

function isVariadic(node: SyntaxNode): boolean {
  return node.type === "spread_parameter";
}
