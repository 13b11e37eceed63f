/** Reads parameter lists, and the bodies that the parameters are in scope for. */
import {
  type Expression,
  instance,
  type Parameter,
  parameterOf,
  typeOf,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { elementOf } from "./builtins.ts";
import { lowerType, typeLabel } from "./types.ts";
import { hasModifier, operandAfter, operandsOf, type Walk, wordOf } from "./walk.ts";

export interface WrittenParameter {
  readonly node: SyntaxNode;
  readonly nameNode: SyntaxNode;
  readonly typeNode: SyntaxNode | undefined;
  readonly isVariadic: boolean;
}

export function parametersIn(list: SyntaxNode | undefined): WrittenParameter[] {
  if (list?.type === "implicit_parameter")
    return [{ node: list, nameNode: list, typeNode: undefined, isVariadic: false }];
  return (list?.children ?? []).flatMap((node): WrittenParameter[] => {
    // The grammar leaves the parts of a `params` parameter loose in the list.
    if (node.fieldName === "name") return [{ node, nameNode: node, typeNode: list?.field("type"), isVariadic: true }];
    const nameNode = node.type === "parameter" ? node.field("name") : undefined;
    return nameNode ? [{ node, nameNode, typeNode: node.field("type"), isVariadic: false }] : [];
  });
}

/** Such as `(List<Order>,int&)`, where `&` stands for `ref` or `out`. */
export function parameterTag(parameters: readonly WrittenParameter[]): string {
  const isReference = (node: SyntaxNode): boolean => hasModifier(node, "ref") || hasModifier(node, "out");
  return `(${parameters.map(({ node, typeNode }) => typeLabel(typeNode) + (isReference(node) ? "&" : "")).join()})`;
}

/** `expected` is the delegate that a lambda is converted to, which types the parameters that it leaves untyped. */
export function bindParameters(walk: Walk, written: readonly WrittenParameter[], expected = UNKNOWN): Parameter[] {
  return written.map(({ node, nameNode, typeNode, isVariadic }, index) => {
    const name = wordOf(nameNode).text;
    const type = typeNode && lowerType(walk.facts, typeNode);
    const fallback = operandAfter(node, "=");
    visitAttributes(walk, node);
    walk.visit(fallback, type && instance(type));
    walk.facts.variable(name, type ? { type } : { value: parameterOf(expected, index) });
    if (isVariadic) return { name, type: type && variadicElement(type), variadic: true, collection: type };
    return { name, type, optional: fallback && true };
  });
}

export function visitAttributes(walk: Walk, node: SyntaxNode): void {
  for (const list of node.childrenOfType("attribute_list")) walk.visit(list);
}

/** Reads a block or an expression body, and gives the values that it returns. */
export function visitBody(walk: Walk, body: SyntaxNode | undefined, expected: Expression): readonly Expression[] {
  const outer = walk.result;
  const returned: Expression[] = [];
  walk.result = { expected, returned };
  if (body?.type === "block") walk.visit(body);
  else if (body)
    returned.push(walk.visit(body.type === "arrow_expression_clause" ? operandsOf(body)[0] : body, expected));
  walk.result = outer;
  return returned;
}

function variadicElement(collection: Expression): Expression {
  const written = collection.kind === "generic" ? collection.args[0] : undefined;
  return written ?? typeOf(elementOf(instance(collection)));
}
