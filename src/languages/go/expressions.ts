/** Lowers expressions. Untyped constants are unknown: they have no methods, and Go has no overloads to choose by them. */
import { call, type Expression, first, generic, instance, item, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { noteReceive } from "../channels.ts";
import { fieldAt, noteStore } from "../tables.ts";
import { elementOf, keyOf, LIST_TYPES } from "./containers.ts";
import { lowerFunctionLiteral } from "./functions.ts";
import type { Walk } from "./walk.ts";

const COMPARISONS = new Set(["==", "!=", "<", "<=", ">", ">=", "&&", "||"]);

/** Gives nothing for a node that is not an expression. */
export function lowerExpression(walk: Walk, node: SyntaxNode): Expression | undefined {
  const { facts, visit } = walk;
  switch (node.type) {
    case "identifier":
      return node.text === "_" ? UNKNOWN : facts.name(node);
    case "selector_expression": {
      const [operand, field] = [visit(node.field("operand")), node.field("field")];
      return field ? facts.member(operand, field) : UNKNOWN;
    }
    case "call_expression":
      return lowerCall(walk, node);
    case "type_conversion_expression":
      return lowerConversion(walk, node);
    case "type_assertion_expression":
      visit(node.field("operand"));
      return instance(visit(node.field("type")));
    case "type_instantiation_expression": {
      const [base, ...args] = node.children;
      return generic(lowerAsValue(walk, base), args.map(visit));
    }
    case "composite_literal": {
      const type = node.field("type");
      return lowerLiteral(walk, node.field("body"), instance(visit(type)), type);
    }
    case "func_literal":
      return lowerFunctionLiteral(walk, node);
    case "index_expression": {
      const [operand = UNKNOWN] = node.children.map(visit);
      return elementOf(operand);
    }
    case "slice_expression":
    case "parenthesized_expression":
    case "literal_element":
      return node.children.map(visit)[0] ?? UNKNOWN;
    case "unary_expression": {
      const operand = visit(node.field("operand"));
      if (node.field("operator")?.type !== "<-") return operand;
      noteReceive(facts, operand, node);
      return elementOf(operand);
    }
    case "binary_expression": {
      const [left, right] = [visit(node.field("left")), visit(node.field("right"))];
      const operator = node.field("operator")?.type ?? "";
      if (COMPARISONS.has(operator)) return UNKNOWN;
      return operator === "<<" || operator === ">>" ? left : first(left, right);
    }
    case "interpreted_string_literal":
    case "raw_string_literal":
      return UNKNOWN;
    default:
      return undefined;
  }
}

/** The values for `count` names. One call gives them all; a map look-up, assertion or receive adds only a flag. */
export function lowerValues(walk: Walk, nodes: readonly SyntaxNode[], count: number): Expression[] {
  const values = nodes.map(walk.visit);
  const [only] = values;
  if (!only || values.length > 1 || count < 2 || !isCall(nodes[0])) return values;
  return Array.from({ length: count }, (_, index) => item(only, index));
}

function isCall(node: SyntaxNode | undefined): boolean {
  if (node?.type === "parenthesized_expression") return isCall(node.children[0]);
  return node?.type === "call_expression" || node?.type === "type_conversion_expression";
}

function lowerCall(walk: Walk, node: SyntaxNode): Expression {
  const { facts, visit } = walk;
  const target = node.field("function");
  const args = node.field("arguments")?.children ?? [];
  const typeArguments = node.field("type_arguments")?.children;
  if (typeArguments) return lowerBracketedCall(walk, node, target, typeArguments, args);
  if (target?.type === "index_expression") {
    return lowerBracketedCall(walk, node, target.field("operand"), target.fields("index"), args);
  }
  const callee = visit(target);
  const result = facts.call(callee, node, args, visit, args.at(-1)?.has("...") ? { spread: true } : undefined);
  const allocates = callee.kind === "name" && (callee.name === "new" || callee.name === "make");
  if (!allocates) return result;
  const [type = UNKNOWN] = result.args;
  result.args = [];
  return first(result, instance(type));
}

function lowerConversion(walk: Walk, node: SyntaxNode): Expression {
  const type = node.field("type");
  if (type?.type === "generic_type") {
    const brackets = type.field("type_arguments")?.children ?? [];
    return lowerBracketedCall(walk, node, type.field("type"), brackets, node.fields("operand"));
  }
  walk.visit(node.field("operand"));
  return instance(walk.visit(type));
}

/** Only the linker can tell whether `a[b](c)` calls a generic function or an element of a table. */
function lowerBracketedCall(
  walk: Walk,
  site: SyntaxNode,
  target: SyntaxNode | undefined,
  brackets: readonly SyntaxNode[],
  args: readonly SyntaxNode[],
): Expression {
  const callee = lowerAsValue(walk, target);
  if (target) walk.facts.lowered(target, callee);
  const typeArguments = brackets.map((node) => lowerAsValue(walk, node));
  return first(walk.facts.call(callee, site, args, walk.visit, { typeArguments }), call(elementOf(callee)));
}

/** Reads a name that the grammar took for a type, but that may as well be a value. */
function lowerAsValue(walk: Walk, node: SyntaxNode | undefined): Expression {
  const { facts } = walk;
  if (node?.type === "type_elem" && node.children.length === 1) return lowerAsValue(walk, node.children[0]);
  if (node?.type === "type_identifier") return facts.name(node);
  const [qualifier, name] = node?.type === "qualified_type" ? node.children : [];
  return qualifier && name ? facts.member(facts.name(qualifier), name) : walk.visit(node);
}

/** `value` is what the literal makes, and `type` its written type, which nested literals may leave out. */
function lowerLiteral(walk: Walk, body: SyntaxNode | undefined, value: Expression, type?: SyntaxNode): Expression {
  const isList = type !== undefined && LIST_TYPES.has(type.type);
  const elementType = isList ? (type.field("element") ?? type.field("value")) : undefined;
  const element = elementOf(value);
  const visitPart = (part: SyntaxNode | undefined, expected: Expression, written?: SyntaxNode): Expression => {
    const nested = part?.child("literal_value");
    return nested ? walk.facts.lowered(nested, lowerLiteral(walk, nested, expected, written)) : walk.visit(part);
  };

  for (const [position, entry] of body?.children.entries() ?? []) {
    const key = entry.field("key");
    const fieldName = isList ? undefined : key?.child("identifier");
    let field = isList || key ? UNKNOWN : fieldAt(value, position);
    if (fieldName) field = walk.facts.member(value, fieldName);
    else if (key) visitPart(key, keyOf(value));
    noteStore(walk.facts, field, visitPart(key ? entry.field("value") : entry, element, elementType));
  }
  return value;
}
