/** Lowers expressions. */
import {
  type Expression,
  first,
  instance,
  invoke,
  NULL,
  self,
  signature,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { fieldAt, notePaste, noteStore } from "../tables.ts";
import { construct, readCall } from "./calls.ts";
import { readParameters } from "./declarators.ts";
import { BOOLEAN, CHARACTER, numberValue, SIZE, STRING } from "./primitives.ts";
import { pathOf, readName, readSegment, readType } from "./types.ts";
import type { Walker } from "./walker.ts";

const COMPARISONS = new Set(["==", "!=", "<", ">", "<=", ">=", "&&", "||", "!"]);

export function readExpression(walker: Walker, node: SyntaxNode, expected: Expression = UNKNOWN): Expression {
  switch (node.type) {
    case "identifier":
    case "qualified_identifier":
    case "template_function":
      return readName(walker, node, "value");
    case "this":
      return self(walker.facts.enclosingType);
    case "number_literal":
      return numberValue(node.text);
    case "string_literal":
    case "raw_string_literal":
    case "concatenated_string":
      return STRING;
    case "char_literal":
      return CHARACTER;
    case "true":
    case "false":
      return BOOLEAN;
    case "null":
      return NULL;
    case "call_expression":
      return readCall(walker, node);
    case "field_expression":
      return readMember(walker, node);
    case "new_expression":
      return readNew(walker, node);
    case "compound_literal_expression":
      return readCompoundLiteral(walker, node);
    case "initializer_list":
      return readInitializerList(walker, node, expected);
    case "lambda_expression":
      return readLambda(walker, node);
    case "cast_expression": {
      const type = readType(walker, node.field("type"));
      walker.expression(node.field("value"));
      return instance(type);
    }
    case "pointer_expression": {
      const operand = walker.expression(node.field("argument"));
      return node.has("*") ? throughOperator(walker, operand, "operator*") : operand;
    }
    case "subscript_expression":
      return throughOperator(walker, readChildren(walker, node)[0] ?? UNKNOWN, "operator[]", [UNKNOWN]);
    case "parenthesized_expression":
    case "comma_expression":
      return readChildren(walker, node).at(-1) ?? UNKNOWN;
    case "assignment_expression": {
      const [target = UNKNOWN, value = UNKNOWN] = readChildren(walker, node);
      noteStore(walker.facts, target, value);
      return target;
    }
    case "update_expression":
      return readChildren(walker, node)[0] ?? UNKNOWN;
    case "conditional_expression":
      return first(...readChildren(walker, node).filter((value, index) => index > 0 && value !== NULL));
    case "binary_expression":
    case "unary_expression":
      return readOperation(walker, node);
    case "sizeof_expression":
      readChildren(walker, node);
      return SIZE;
    case "type_descriptor":
      readType(walker, node);
      return UNKNOWN;
    case "compound_statement":
    case "declaration":
    case "ERROR":
      walker.statement(node);
      return UNKNOWN;
    case "requires_expression":
      return UNKNOWN;
    default:
      readChildren(walker, node);
      return UNKNOWN;
  }
}

/** What an operator gives on a class that overloads it. On a pointer or array it gives the same class. */
export function throughOperator(
  { source }: Walker,
  operand: Expression,
  operator: string,
  args: readonly Expression[] = [],
): Expression {
  return source.isCpp && operand.kind !== "self" ? first(invoke(operand, operator, args), operand) : operand;
}

/** Only the results that are plain to see: a truth value, a joined string, or a number or pointer moved by a constant. */
function readOperation(walker: Walker, node: SyntaxNode): Expression {
  const operator = node.field("operator")?.type ?? "";
  const [left = UNKNOWN, right] = readChildren(walker, node);
  if (COMPARISONS.has(operator)) return BOOLEAN;
  if (!walker.source.isCpp || (operator !== "+" && operator !== "-")) return UNKNOWN;
  if (!right) return left;
  const name = `operator${operator}`;
  if (/^\d+$/.test(node.field("right")?.text ?? "")) return throughOperator(walker, left, name, [right]);
  return left === STRING ? invoke(right, name, [left]) : invoke(left, name, [right]);
}

function readMember(walker: Walker, node: SyntaxNode): Expression {
  const operand = walker.expression(node.field("argument"));
  const field = node.field("field");
  if (!field) return UNKNOWN;
  if (field.type === "qualified_identifier") return readName(walker, field, "value");
  const owner = node.has("->") ? throughOperator(walker, operand, "operator->") : operand;
  return readSegment(walker, owner, pathOf(field).segments.at(-1) ?? field, "value");
}

function readNew(walker: Walker, node: SyntaxNode): Expression {
  walker.expression(node.field("placement"));
  const type = readType(walker, node.field("type"));
  const length = node.field("declarator");
  if (!length) return construct(walker, type, node, node.field("arguments"));
  walker.expression(length);
  return UNKNOWN;
}

function readCompoundLiteral(walker: Walker, node: SyntaxNode): Expression {
  const type = readType(walker, node.field("type"));
  if (!node.has("(")) return construct(walker, type, node, node.field("value"));
  walker.expression(node.field("value"), instance(type));
  return instance(type);
}

/** A designator, as in `{ .open = open_file }`, names a field of the type that is expected. */
function readInitializerList(walker: Walker, node: SyntaxNode, expected: Expression): Expression {
  const { facts, source } = walker;
  for (const include of node.parent?.type === "init_declarator" ? source.includes : []) {
    if (include.line > node.line && include.line < node.endLine)
      notePaste(facts, facts.module(include.path, include.style), include);
  }
  let isInOrder = true;
  for (const [position, entry] of node.children.entries()) {
    const designators = entry.fields("designator");
    isInOrder &&= designators.length === 0;
    let target = designators.length > 0 || entry.type === "initializer_list" ? expected : UNKNOWN;
    for (const designator of designators) {
      const field = designator.child("field_identifier");
      if (field && target !== UNKNOWN) target = facts.member(target, field, "data");
      else walker.expression(designator);
    }
    const value = walker.expression(designators.length > 0 ? entry.field("value") : entry, target);
    if (isInOrder || designators.length > 0) noteStore(facts, isInOrder ? fieldAt(expected, position) : target, value);
  }
  return UNKNOWN;
}

function readLambda(walker: Walker, node: SyntaxNode): Expression {
  const { facts } = walker;
  return facts.block(() => {
    for (const capture of node.field("captures")?.childrenOfType("lambda_capture_initializer") ?? []) {
      facts.variable(capture.field("left")?.text ?? "", { value: walker.expression(capture.field("right")) });
    }
    for (const parameter of node.field("template_parameters")?.children ?? []) {
      facts.typeParameter(parameter.child("type_identifier")?.text ?? "");
    }
    const declarator = node.field("declarator");
    const parameters = readParameters(walker, declarator);
    const type = readType(walker, declarator?.child("trailing_return_type"));
    const value = walker.statement(node.field("body"));
    return signature(type === UNKNOWN ? { parameters, value } : { parameters, type });
  });
}

function readChildren(walker: Walker, node: SyntaxNode): Expression[] {
  return node.children.map((child) => walker.expression(child));
}
