/** Kotlin's expressions. Each gives what is known of its value. */
import {
  type Expression,
  first,
  generic,
  global,
  instance,
  invoke,
  NULL,
  superOf,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { BOOLEAN, CHAR, DOUBLE, FLOAT, INT, LONG, STRING } from "../java/jvm.ts";
import { visitAnnotation } from "./annotations.ts";
import { visitAnonymousFunction, visitCall, visitInfixCall, visitLambda } from "./calls.ts";
import { visitObjectLiteral } from "./classes.ts";
import { assume, narrow, rememberTest } from "./smart-casts.ts";
import { visitIf, visitStatement, visitTry, visitWhen } from "./statements.ts";
import { isType, visitType } from "./types.ts";
import { nameOf, thisValue, visitMemberName, visitName, type Walk, wordOf } from "./walk.ts";

const CLASS_TYPE = global("kotlin.reflect.KClass");

/** The grammar has no node of their own for these. */
const KEYWORD_VALUES = new Map([
  ["true", BOOLEAN],
  ["false", BOOLEAN],
  ["null", NULL],
  ["break", UNKNOWN],
  ["continue", UNKNOWN],
]);

const OPERATOR_METHODS = new Map([
  ["+", "plus"],
  ["-", "minus"],
  ["*", "times"],
  ["/", "div"],
  ["%", "rem"],
]);

const POSTFIX_TYPES = new Set(["call_expression", "navigation_expression", "index_expression"]);

/** `expected` is a value of the type that the context wants, which is all that types a lambda. */
export function visitExpression(node: SyntaxNode | undefined, walk: Walk, expected = UNKNOWN): Expression {
  const value = visitOperand(node, walk, expected);
  return isNegated(node) ? BOOLEAN : value;
}

/** The grammar reads `!a.b()` as `(!a).b()`, so this looks through a prefix, and `visitExpression` applies it last. */
export function visitOperand(node: SyntaxNode | undefined, walk: Walk, expected = UNKNOWN): Expression {
  return node ? walk.facts.lowered(node, lower(node, walk, expected)) : UNKNOWN;
}

function lower(node: SyntaxNode, walk: Walk, expected: Expression): Expression {
  const { facts } = walk;
  switch (node.type) {
    case "identifier":
      return KEYWORD_VALUES.get(node.text) ?? visitName(wordOf(node), "data", walk);
    case "this_expression":
      return thisValue(nameOf(node.children[0]), walk);
    case "super_expression": {
      const named = node.children.find(isType);
      return named ? instance(visitType(named, walk)) : superOf(facts.enclosingType);
    }
    case "navigation_expression":
    case "callable_reference":
      return visitNavigation(node, walk);
    case "call_expression":
      return visitCall(node, walk);
    case "infix_expression":
      return visitInfixCall(node, walk);
    case "index_expression": {
      const target = visitOperand(node.children[0], walk);
      const indices = node.children.slice(1).map((index) => visitExpression(index, walk));
      return invoke(target, "get", indices);
    }
    case "range_expression": {
      const [start, end] = node.children.map((bound) => visitExpression(bound, walk));
      return invoke(start ?? UNKNOWN, "rangeTo", [end ?? UNKNOWN]);
    }
    case "unary_expression":
      return visitOperand(node.field("argument"), walk);
    case "binary_expression":
      return visitBinary(node, walk, expected);
    case "is_expression":
      visitExpression(node.field("left"), walk);
      rememberTest(node, visitType(node.field("right"), walk));
      return BOOLEAN;
    case "as_expression": {
      visitExpression(node.field("left"), walk);
      const type = visitType(node.field("right"), walk);
      if (node.has("as")) narrow(node.field("left"), type, walk);
      return instance(type);
    }
    case "annotated_expression":
    case "labeled_expression":
    case "parenthesized_expression": {
      const annotation = node.child("annotation");
      if (annotation) visitAnnotation(annotation, walk);
      const isJump = /^(break|continue)@$/.test(node.child("label")?.text ?? "");
      return isJump ? UNKNOWN : visitExpression(node.children.at(-1), walk, expected);
    }
    case "if_expression":
      return visitIf(node, walk, expected);
    case "when_expression":
      return facts.block(() => visitWhen(node, walk, expected));
    case "try_expression":
      return visitTry(node, walk, expected);
    case "return_expression": {
      const value = node.children.find((child) => child.fieldName !== "label");
      visitExpression(value, walk, node.field("label") ? UNKNOWN : walk.returns);
      return UNKNOWN;
    }
    case "lambda_literal":
      return visitLambda(node, walk, expected);
    case "anonymous_function":
      return visitAnonymousFunction(node, walk);
    case "object_literal":
      return visitObjectLiteral(node, walk);
    case "string_literal":
    case "multiline_string_literal":
      visitTemplates(node, walk);
      return STRING;
    case "character_literal":
      return CHAR;
    case "number_literal":
      return /l$/i.test(node.text) ? LONG : INT;
    case "float_literal":
      return /f$/i.test(node.text) ? FLOAT : DOUBLE;
    default:
      for (const child of node.children) visitStatement(child, walk);
      return node.type === "in_expression" ? BOOLEAN : UNKNOWN;
  }
}

export function withoutPrefix(node: SyntaxNode | undefined): SyntaxNode | undefined {
  return node?.type === "unary_expression" ? withoutPrefix(node.field("argument")) : node;
}

/** Whether a call, a member or an index follows it. */
export function isHead(node: SyntaxNode): boolean {
  return node.parent !== undefined && POSTFIX_TYPES.has(node.parent.type) && node.parent.children[0] === node;
}

export function isNegated(node: SyntaxNode | undefined): boolean {
  if (node && POSTFIX_TYPES.has(node.type)) return isNegated(node.children[0]);
  return node?.type === "unary_expression" && node.parts[0]?.type === "!";
}

/** `a.b`, `a?.b`, `a::b`, `::b` or `A::class`. */
function visitNavigation(node: SyntaxNode, walk: Walk): Expression {
  const name = node.parts.at(-1);
  const target = node.children.find((child) => child !== name);
  const space = node.has("::") ? "value" : "data";
  if (!name) return UNKNOWN;
  if (!target) return visitName(wordOf(name), space, walk);
  const receiver = isType(target) ? visitType(target, walk) : visitOperand(target, walk);
  if (name.text === "class") return instance(generic(CLASS_TYPE, [receiver]));
  // `A::f` may name a member of A's instances.
  return visitMemberName(node.has("::") ? instance(receiver) : receiver, name, space, walk);
}

function visitBinary(node: SyntaxNode, walk: Walk, expected: Expression): Expression {
  const operator = node.field("operator")?.type ?? "";
  const [leftNode, rightNode] = [node.field("left"), node.field("right")];
  if (operator === "?:") {
    return first(visitExpression(leftNode, walk, expected), visitExpression(rightNode, walk, expected));
  }
  const left = visitExpression(leftNode, walk);
  if (operator === "&&" || operator === "||") {
    walk.facts.block(() => visitExpression(rightNode, assume(leftNode, operator === "&&", walk)));
    return BOOLEAN;
  }
  const right = visitExpression(rightNode, walk);
  const method = OPERATOR_METHODS.get(operator);
  if (!method) return BOOLEAN;
  return left === STRING ? STRING : first(invoke(left, method, [right]), left);
}

/** In a one-line string the grammar leaves `$name` as text. This gives the name that starts such a part. */
export function templateNameOf(part: SyntaxNode): string | undefined {
  if (part.type === "interpolation" || part.previous?.text !== "$") return undefined;
  return /^[\p{L}_][\p{L}\p{N}_]*/u.exec(part.text)?.[0];
}

function visitTemplates(string: SyntaxNode, walk: Walk): void {
  for (const part of string.children) {
    if (part.type === "interpolation") visitExpression(part.children[0], walk);
    const name = templateNameOf(part);
    if (name && name !== "this") walk.facts.lowered(part, visitName({ text: name, line: part.line }, "data", walk));
  }
}
