/** Dispatches on the kind of node, and lowers literals, operators and assignments. */

import {
  type Expression,
  first,
  global,
  instance,
  invoke,
  NULL,
  tuple,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import { sampleOf } from "../../syntax/facts/flow.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { visitBlock } from "./blocks.ts";
import { visitCase, visitConditional, visitPattern, visitRescue } from "./branches.ts";
import { send, visitCall, visitIdentifier, visitSuper } from "./calls.ts";
import { arrayOf, elementOf, hashOf, likelyResult } from "./collections.ts";
import { makesClass, visitMadeClass, visitMethod, visitNamespace, visitSingletonClass } from "./definitions.ts";
import { visitAlias } from "./macros.ts";
import { noteLoadPath } from "./requires.ts";
import { assign, visitConstant, visitField } from "./variables.ts";
import { isConstant, type Walk } from "./walk.ts";

type Visitor = (walk: Walk, node: SyntaxNode) => Expression;

const A_STRING = instance(global("String"));
const LITERALS = new Map([
  ["string", A_STRING],
  ["chained_string", A_STRING],
  ["heredoc_beginning", A_STRING],
  ["string_array", arrayOf(A_STRING)],
  ["simple_symbol", instance(global("Symbol"))],
  ["integer", instance(global("Integer"))],
  ["float", instance(global("Float"))],
  ["regex", instance(global("Regexp"))],
  ["nil", NULL],
]);

const VISITORS = new Map<string, Visitor>([
  ...each("program body_statement block_body then else begin parenthesized_statements", visitSequence),
  ...each("if unless elsif if_modifier unless_modifier conditional", visitConditional),
  ...each("case case_match", visitCase),
  ...each("match_pattern test_pattern", visitMatch),
  ...each("class module", visitNamespace),
  ...each("method singleton_method", visitMethod),
  ...each("constant scope_resolution", visitConstant),
  ...each("instance_variable class_variable", visitField),
  ...each("assignment operator_assignment", visitAssignment),
  ["singleton_class", visitSingletonClass],
  ["call", visitCall],
  ["identifier", visitIdentifier],
  ["super", visitSuper],
  ["self", ({ place }) => place.self],
  ["binary", visitBinary],
  ["element_reference", visitIndex],
  ["for", visitFor],
  ["return", visitReturn],
  ["yield", visitYield],
  ["pair", visitPair],
  ["array", (walk, node) => arrayOf(sampleOf(visitChildren(walk, node)))],
  ["hash", (walk, node) => hashOf(sampleOf(visitChildren(walk, node)))],
  ["right_assignment_list", (walk, node) => tuple(visitChildren(walk, node))],
]);

export function visitNode(walk: Walk, node: SyntaxNode): Expression {
  const visit = VISITORS.get(node.type);
  if (visit) return visit(walk, node);
  if (node.type === "lambda") visitBlock(walk, node);
  else if (node.type === "alias") visitAlias(walk, node, node.children);
  else if (node.type !== "undef" && !node.has("defined?")) visitChildren(walk, node);
  return LITERALS.get(node.type) ?? UNKNOWN;
}

function each(types: string, visit: Visitor): [string, Visitor][] {
  return types.split(" ").map((type) => [type, visit]);
}

function visitChildren(walk: Walk, node: SyntaxNode): Expression[] {
  return node.children.map((child) => walk.visit(child));
}

function visitSequence(walk: Walk, node: SyntaxNode): Expression {
  let last = UNKNOWN;
  for (const child of node.children) {
    if (child.type === "rescue") visitRescue(walk, child);
    else if (child.type === "ensure" || child.type === "heredoc_body") visitChildren(walk, child);
    else last = walk.visit(child);
  }
  return last;
}

function visitAssignment(walk: Walk, node: SyntaxNode): Expression {
  const left = node.field("left");
  const right = node.field("right");
  if (isConstant(left) && right && makesClass(right)) return visitMadeClass(walk, right, left, node);
  if (node.type === "assignment") {
    const value = walk.visit(right);
    assign(walk, left, value, node);
    return value;
  }
  const isUnset = left?.type === "constant" || (left?.type === "identifier" && !walk.place.flow.get(left.text));
  const before = isUnset || left?.type.endsWith("_variable") ? UNKNOWN : walk.visit(left);
  const operand = walk.visit(right);
  const value = node.has("||=") ? sampleOf([before, operand]) : before;
  if (left?.type !== "element_reference") assign(walk, left, value, node);
  return value;
}

function visitBinary(walk: Walk, node: SyntaxNode): Expression {
  const left = walk.visit(node.field("left"));
  const right = walk.visit(node.field("right"));
  const operator = node.field("operator")?.type ?? "";
  if (operator === "||" || operator === "or") return sampleOf([left, right]);
  if (operator === "&&" || operator === "and") return right;
  if (operator === "<<") noteLoadPath(walk, node.field("left"), node.field("right"));
  return /^(?:[-+*/%|&]|<<)$/.test(operator) ? invoke(left, operator) : UNKNOWN;
}

function visitIndex(walk: Walk, node: SyntaxNode): Expression {
  const [container = UNKNOWN] = visitChildren(walk, node);
  return first(invoke(container, "[]"), likelyResult(walk, container, "[]", UNKNOWN));
}

function visitFor(walk: Walk, node: SyntaxNode): Expression {
  assign(walk, node.field("pattern"), elementOf(walk, walk.visit(node.field("value")?.children[0])), node);
  walk.visit(node.field("body"));
  return UNKNOWN;
}

function visitMatch(walk: Walk, node: SyntaxNode): Expression {
  visitPattern(walk, node.field("pattern"), walk.visit(node.field("value")));
  return UNKNOWN;
}

function visitReturn(walk: Walk, node: SyntaxNode): Expression {
  const values = node.children[0] ? visitChildren(walk, node.children[0]) : [];
  walk.place.returned.push(values.length > 1 ? tuple(values) : (values[0] ?? NULL));
  return UNKNOWN;
}

function visitYield(walk: Walk, node: SyntaxNode): Expression {
  const values = node.children[0] ? visitChildren(walk, node.children[0]) : [];
  walk.place.yielded.push(...values.slice(0, 1));
  return UNKNOWN;
}

/** `total:` alone stands for `total: total`. */
function visitPair(walk: Walk, node: SyntaxNode): Expression {
  const key = node.field("key");
  const value = node.field("value");
  walk.visit(key);
  if (value || !key) return walk.visit(value);
  return walk.place.flow.get(key.text) ?? send(walk, undefined, key);
}
