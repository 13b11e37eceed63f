/** Lowers expressions, blocks and statements. `expected` is a value of the type that the context asks for. */

import {
  type Expression,
  first,
  instance,
  invoke,
  item,
  member,
  parameterOf,
  signature,
  tuple,
  typeArgument,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import { DEREF_MEMBER } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { noteStore } from "../tables.ts";
import { visitCall, visitMacroInvocation } from "./calls.ts";
import { hasHole } from "./late-types.ts";
import { wordOf } from "./paths.ts";
import { bindPattern } from "./patterns.ts";
import { awaited, BOOLEAN, elementOf, futureOf, holding, POINTEE, primitive, rangeOf, sliceOf } from "./standard.ts";
import { visitPath, visitType, visitTypeArguments } from "./types.ts";
import type { Walk } from "./walk.ts";

const TEXT = instance(primitive("str"));
const BYTES = instance(sliceOf(primitive("u8")));
const CHARACTER = instance(primitive("char"));
const OPERATOR_METHODS = new Map([
  ["+", "add"],
  ["-", "sub"],
  ["*", "mul"],
  ["/", "div"],
  ["%", "rem"],
  ["|", "bitor"],
  ["&", "bitand"],
  ["^", "bitxor"],
  ["<<", "shl"],
  [">>", "shr"],
]);

export function visitExpression(walk: Walk, node: SyntaxNode | undefined, expected = UNKNOWN): Expression {
  return node ? walk.facts.lowered(node, lower(walk, node, expected)) : UNKNOWN;
}

function lower(walk: Walk, node: SyntaxNode, expected: Expression): Expression {
  const { facts } = walk;
  switch (node.type) {
    case "attribute_item":
    case "inner_attribute_item":
    case "label":
      return UNKNOWN;
    case "identifier":
    case "scoped_identifier":
      return visitPath(facts, node, "value");
    case "self":
      return facts.silentName(node);
    case "generic_function":
      visitTypeArguments(facts, node);
      return visitExpression(walk, node.field("function"));
    case "field_expression":
      return visitField(walk, node);
    case "call_expression":
      return visitCall(walk, node, expected, (child, wanted) => visitExpression(walk, child, wanted));
    case "macro_invocation":
      return visitMacroInvocation(facts, node);
    case "struct_expression":
      return visitStruct(walk, node);
    case "closure_expression":
      return facts.block(() => visitClosure(walk, node, expected));
    case "block":
      return visitBlock(walk, node, expected);
    case "parenthesized_expression":
    case "reference_expression":
    case "unsafe_block":
    case "const_block":
    case "else_clause":
    case "expression_statement":
      return visitExpression(walk, node.children.at(-1), expected);
    case "async_block":
      return holding(futureOf, visitExpression(walk, node.child("block")));
    case "await_expression":
      return awaited(visitExpression(walk, node.children[0]));
    case "try_expression":
      return typeArgument(visitExpression(walk, node.children[0]), 0);
    case "unary_expression":
      return visitUnary(walk, node);
    case "binary_expression":
      return visitBinary(walk, node);
    case "assignment_expression":
      walk.lateTypes.noteAssignment(
        node.field("left"),
        visitExpression(walk, node.field("right"), visitExpression(walk, node.field("left"))),
      );
      return UNKNOWN;
    case "type_cast_expression":
      visitExpression(walk, node.field("value"));
      return instance(visitType(facts, node.field("type")));
    case "index_expression": {
      const [container = UNKNOWN, index = UNKNOWN] = visitChildren(walk, node);
      return node.children[1]?.type === "range_expression" ? container : invoke(container, "index", [index]);
    }
    case "range_expression":
      return holding(rangeOf, first(...visitChildren(walk, node)));
    case "array_expression":
      return holding(sliceOf, visitChildren(walk, node)[0]);
    case "tuple_expression":
      return tuple(visitChildren(walk, node));
    case "string_literal":
    case "raw_string_literal":
      return node.text.startsWith("b") ? BYTES : TEXT;
    case "char_literal":
      return node.text.startsWith("b") ? UNKNOWN : CHARACTER;
    case "integer_literal":
    case "float_literal": {
      const suffix = /(?:[iu](?:\d+|size)|(?<!^0x\w*)f\d\d)$/.exec(node.text)?.[0];
      return suffix ? instance(primitive(suffix)) : UNKNOWN;
    }
    case "boolean_literal":
      return BOOLEAN;
    case "return_expression":
      visitExpression(walk, node.children[0], instance(facts.current.type ?? UNKNOWN));
      return UNKNOWN;
    default:
      return visitControlFlow(walk, node, expected);
  }
}

/** Items are visible in the whole of a block, and variables from their `let` on. */
export function visitBlock(walk: Walk, node: SyntaxNode, expected: Expression): Expression {
  return walk.facts.block(() => {
    const statements = node.children.filter((child) => child.type === "macro_invocation" || !walk.visitItem(child));
    const last = statements.at(-1);
    return walk.facts.block(() => {
      for (const statement of statements.slice(0, -1)) visitExpression(walk, statement);
      if (!last?.has(";")) return visitExpression(walk, last, expected);
      visitExpression(walk, last);
      return UNKNOWN;
    });
  }, "hoisted");
}

function visitControlFlow(walk: Walk, node: SyntaxNode, expected: Expression): Expression {
  const { facts } = walk;
  switch (node.type) {
    case "let_declaration":
    case "let_condition":
      visitLet(walk, node);
      return UNKNOWN;
    case "if_expression": {
      const then = facts.block(() => {
        visitExpression(walk, node.field("condition"));
        return visitExpression(walk, node.field("consequence"), expected);
      });
      return first(then, visitExpression(walk, node.field("alternative"), expected));
    }
    case "while_expression":
      facts.block(() => visitChildren(walk, node));
      return UNKNOWN;
    case "for_expression":
      facts.block(() => {
        bindPattern(facts, node.field("pattern"), elementOf(visitExpression(walk, node.field("value"))));
        visitExpression(walk, node.field("body"));
      });
      return UNKNOWN;
    case "match_expression": {
      const subject = visitExpression(walk, node.field("value"));
      const arms = node.field("body")?.children ?? [];
      return first(...arms.map((arm) => facts.block(() => visitArm(walk, arm, subject, expected))));
    }
    default:
      if (!walk.visitItem(node)) visitChildren(walk, node);
      return UNKNOWN;
  }
}

function visitChildren(walk: Walk, node: SyntaxNode): Expression[] {
  return node.children.filter(({ type }) => type !== "attribute_item").map((child) => visitExpression(walk, child));
}

function visitLet(walk: Walk, node: SyntaxNode): void {
  const annotated = instance(visitType(walk.facts, node.field("type")));
  const value = visitExpression(walk, node.field("value"), annotated);
  visitExpression(walk, node.field("alternative"));
  const known = hasHole(node.field("type")) ? first(value, annotated) : annotated === UNKNOWN ? value : annotated;
  bindPattern(walk.facts, node.field("pattern"), known);
  walk.lateTypes.noteLet(node);
}

function visitArm(walk: Walk, arm: SyntaxNode, subject: Expression, expected: Expression): Expression {
  const pattern = arm.field("pattern");
  bindPattern(walk.facts, pattern, subject);
  visitExpression(walk, pattern?.field("condition"));
  return visitExpression(walk, arm.field("value"), expected);
}

function visitClosure(walk: Walk, node: SyntaxNode, expected: Expression): Expression {
  const { facts } = walk;
  const written = node.field("parameters")?.parts.filter((part) => part.isNamed || part.type === "_") ?? [];
  const parameters = written.map((parameter, index) => {
    const isTyped = parameter.type === "parameter";
    const type = isTyped ? visitType(facts, parameter.field("type")) : UNKNOWN;
    bindPattern(
      facts,
      isTyped ? parameter.field("pattern") : parameter,
      first(instance(type), parameterOf(expected, index)),
    );
    return { name: "", type: isTyped ? type : undefined };
  });
  const type = visitType(facts, node.field("return_type"));
  const value = visitExpression(walk, node.field("body"), instance(type));
  return signature(type === UNKNOWN ? { parameters, value } : { parameters, type });
}

function visitField(walk: Walk, node: SyntaxNode): Expression {
  const owner = visitExpression(walk, node.field("value"));
  const field = node.field("field");
  if (!field) return UNKNOWN;
  if (field.type !== "integer_literal") return walk.facts.member(owner, wordOf(field), "data");
  return first(item(owner, Number(field.text)), member(owner, field.text, "data"));
}

/** `Shape::Disc { radius }` is a value of the enum, which the variant's declaration stands for. */
function visitStruct(walk: Walk, node: SyntaxNode): Expression {
  const { facts } = walk;
  const path = node.field("name");
  const isPath = path?.type === "scoped_type_identifier" || (path?.type === "type_identifier" && path.text !== "Self");
  const named = isPath ? visitPath(facts, path, "data") : visitType(facts, path);
  const value = first(instance(named), named);
  for (const initializer of node.field("body")?.children ?? []) {
    const name = initializer.field("field") ?? initializer.child("identifier");
    if (!name || initializer.type === "base_field_initializer") visitExpression(walk, initializer.children[0], value);
    else {
      const field = facts.member(value, wordOf(name), "data");
      noteStore(facts, field, visitExpression(walk, initializer.field("value") ?? name, field));
    }
  }
  return value;
}

/** References are not modelled, so one `*` is taken to undo a `&`, and only a second to go through a pointer. */
function visitUnary(walk: Walk, node: SyntaxNode): Expression {
  const operand = node.children[0];
  const value = visitExpression(walk, operand);
  if (!node.has("*")) return value;
  const pointee = member(value, operand?.has("*") ? DEREF_MEMBER : POINTEE, "data");
  return first(pointee, value);
}

function visitBinary(walk: Walk, node: SyntaxNode): Expression {
  const [left = UNKNOWN, right = UNKNOWN] = visitChildren(walk, node);
  const method = OPERATOR_METHODS.get(node.field("operator")?.type ?? "");
  return method ? first(invoke(left, method, [right]), left) : BOOLEAN;
}
