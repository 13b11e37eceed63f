/** Lowers expressions. */
import { type Expression, first, instance, self, UNKNOWN, union } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { assign, valueAt } from "./assignments.ts";
import {
  visitClass,
  visitClassConstant,
  visitFunctionCall,
  visitMethodCall,
  visitNew,
  visitProperty,
} from "./calls.ts";
import { assume, logicOf } from "./conditions.ts";
import { visitClosure } from "./functions.ts";
import { visitInclude } from "./includes.ts";
import { arrayHolding, classNameOf, elementOf, instanceNamedBy } from "./standard.ts";
import { stringValue } from "./strings.ts";
import { visitChildren, type Walk } from "./walk.ts";

interface Entry {
  readonly key: SyntaxNode | undefined;
  readonly node: SyntaxNode | undefined;
  readonly value: Expression;
}

const QUALIFIED_CLASS = /^'\\*[A-Z]\w*(?:\\+[A-Z]\w*)+'$/;
/** Larger array literals are tables of data, and their first entries tell as much as all of them. */
const MAX_ENTRIES = 8;

export function visitExpression(walk: Walk, node: SyntaxNode, expected: Expression): Expression {
  switch (node.type) {
    case "variable_name":
      return walk.locals.read(node.text, node.text === "$this" ? self(walk.owner?.declaration) : UNKNOWN);
    case "name":
    case "qualified_name":
    case "relative_name":
      return node.text.startsWith("__") ? UNKNOWN : walk.names.visit(node, "const");
    case "string":
      return QUALIFIED_CLASS.test(node.text)
        ? instance(classNameOf(walk.names.silentClass(`\\${node.text.slice(1, -1)}`)))
        : UNKNOWN;
    case "function_call_expression":
      return visitFunctionCall(walk, node);
    case "member_call_expression":
    case "nullsafe_member_call_expression":
    case "scoped_call_expression":
      return visitMethodCall(walk, node);
    case "member_access_expression":
    case "nullsafe_member_access_expression":
    case "scoped_property_access_expression":
      return visitProperty(walk, node);
    case "class_constant_access_expression":
      return visitClassConstant(walk, node);
    case "object_creation_expression":
      return visitNew(walk, node);
    case "attribute": {
      const [name, args = []] = [node.children[0], node.field("parameters")?.children];
      const type = name ? visitClass(walk, name) : UNKNOWN;
      walk.facts.annotate(node.parent?.parent?.parent, { name, type, args });
      for (const argument of args) walk.visit(argument.children.at(-1));
      return UNKNOWN;
    }
    case "subscript_expression":
      return valueAt(visitChildren(walk, node)[0] ?? UNKNOWN, node.children[1]);
    case "assignment_expression":
    case "reference_assignment_expression": {
      const value = walk.visit(node.field("right"));
      assign(walk, node.field("left"), value);
      return value;
    }
    case "augmented_assignment_expression":
      return visitAugmentedAssignment(walk, node);
    case "binary_expression":
      return visitBinary(walk, node);
    case "conditional_expression":
      return visitConditional(walk, node, expected);
    case "match_expression":
      return visitMatch(walk, node, expected);
    case "parenthesized_expression":
    case "clone_expression":
    case "error_suppression_expression":
    case "by_ref":
      return walk.visit(node.children[0], expected);
    case "array_creation_expression":
      return visitArray(walk, node);
    case "anonymous_function":
    case "arrow_function":
      return visitClosure(walk, node, expected);
    case "throw_expression":
      walk.visit(node.children[0]);
      walk.locals.exit();
      return UNKNOWN;
    case "include_expression":
    case "include_once_expression":
    case "require_expression":
    case "require_once_expression":
      visitInclude(walk.facts, node);
      walk.visit(node.children[0]);
      return UNKNOWN;
    default:
      visitChildren(walk, node);
      return UNKNOWN;
  }
}

function visitAugmentedAssignment(walk: Walk, node: SyntaxNode): Expression {
  const left = node.field("left");
  if (!node.has("??=")) return visitChildren(walk, node)[0] ?? UNKNOWN;
  const fallback = visitGuarded(walk, undefined, true, node.field("right"));
  const value = first(left?.type === "variable_name" ? walk.visit(left) : UNKNOWN, fallback);
  assign(walk, left, value);
  return value;
}

function visitBinary(walk: Walk, node: SyntaxNode): Expression {
  const [left, right] = [node.field("left"), node.field("right")];
  const value = walk.visit(left);
  const logic = logicOf(node);
  if (node.has("??")) return first(value, visitGuarded(walk, undefined, true, right));
  if (logic) visitGuarded(walk, left, logic === "and", right);
  else if (right && node.has("instanceof")) visitClass(walk, right);
  else walk.visit(right);
  return UNKNOWN;
}

function visitConditional(walk: Walk, node: SyntaxNode, expected: Expression): Expression {
  const [condition, body] = [node.field("condition"), node.field("body")];
  const tested = walk.visit(condition);
  const then = body ? visitGuarded(walk, condition, true, body, expected) : tested;
  const otherwise = visitGuarded(walk, condition, false, node.field("alternative"), expected);
  return body ? union([then, otherwise]) : first(then, otherwise);
}

function visitMatch(walk: Walk, node: SyntaxNode, expected: Expression): Expression {
  walk.visit(node.field("condition"));
  const results = (node.field("body")?.children ?? []).map((arm) => {
    const conditions = arm.field("conditional_expressions");
    walk.visit(conditions);
    const only = conditions?.children.length === 1 ? conditions.children[0] : undefined;
    return visitGuarded(walk, only, true, arm.field("return_expression"), expected);
  });
  return union(results);
}

/** Visits an operand that is evaluated only when a condition has the given truth. */
function visitGuarded(
  walk: Walk,
  condition: SyntaxNode | undefined,
  truth: boolean,
  operand: SyntaxNode | undefined,
  expected?: Expression,
): Expression {
  let value = UNKNOWN;
  walk.locals.maybe(() => {
    assume(walk, condition, truth);
    value = walk.visit(operand, expected);
  });
  return value;
}

function visitArray(walk: Walk, node: SyntaxNode): Expression {
  const entries = node.children.map((entry): Entry => {
    const [key, value] = entry.has("=>") ? entry.children : [undefined, entry.children[0]];
    walk.visit(key);
    const isSpread = value?.type === "variadic_unpacking";
    return { key, node: value, value: isSpread ? elementOf(walk.visit(value.children[0])) : walk.visit(value) };
  });
  visitCallableArray(walk, entries);
  const values = entries.slice(0, MAX_ENTRIES).map(({ value }) => value);
  return arrayHolding(union(values));
}

/** `[$this, "save"]` and `[Shop::class, "open"]` mention a method. */
function visitCallableArray(walk: Walk, entries: readonly Entry[]): void {
  const [owner, method] = entries;
  const name = stringValue(method?.node);
  if (entries.length !== 2 || !owner || owner.key || owner.value === UNKNOWN || !name || !method?.node) return;
  walk.facts.member(instanceNamedBy(owner.value), { text: name, line: method.node.line }, "function");
}
