/** Java's expressions. Each gives what is known of its value. */
import {
  CONSTRUCTOR_REFERENCE,
  declared,
  type Expression,
  first,
  generic,
  global,
  instance,
  type Parameter,
  parameterOf,
  self,
  signature,
  superOf,
  typeArgument,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { FactsBuilder, Word } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { visitAnnotation } from "./annotations.ts";
import { visitAnonymousClass } from "./declarations.ts";
import { BOOLEAN, INT, oneOf, resultOf, STRING, VOID_TYPE } from "./jvm.ts";
import { binaryResult, literalValue, unaryResult } from "./operators.ts";
import { localTypeOf, parameterNodes, visitParameter } from "./parameters.ts";
import { visitChildren, visitPattern, visitStatement, visitSwitch } from "./statements.ts";
import { visitCastType, visitType, visitTypes, withDimensions } from "./types.ts";
import { exitExpecting, type Walk } from "./walk.ts";

const CLASS_TYPE = global("java.lang.Class");
const ANY_ARGUMENTS: readonly Parameter[] = [{ name: "", variadic: true }];
const ARRAY_LENGTH: readonly Parameter[] = [{ name: "" }];

/** What these methods of `Object` give without arguments, whatever the receiver. */
const OBJECT_RESULTS = new Map([
  ["toString", STRING],
  ["hashCode", INT],
  ["getClass", instance(CLASS_TYPE)],
]);

/** The expressions that may stand as statements, and so as the body of a lambda that gives nothing. */
const STATEMENT_EXPRESSIONS = new Set([
  "assignment_expression",
  "method_invocation",
  "object_creation_expression",
  "update_expression",
]);

/** `expected` is a value of the type that the context wants, which is all that types a lambda. */
export function visitExpression(node: SyntaxNode | undefined, walk: Walk, expected = UNKNOWN): Expression {
  return node ? walk.facts.lowered(node, lower(node, walk, expected)) : UNKNOWN;
}

function lower(node: SyntaxNode, walk: Walk, expected: Expression): Expression {
  const { facts } = walk;
  const visit = (field: string, wanted?: Expression) => visitExpression(node.field(field), walk, wanted);
  switch (node.type) {
    case "identifier":
      return facts.name(node, "data");
    case "this":
      return self(facts.enclosingType);
    case "super":
      return superOf(facts.enclosingType);
    case "parenthesized_expression":
      return visitExpression(node.children[0], walk, expected);
    case "field_access":
      return visitFieldAccess(node, walk);
    case "method_invocation":
      return visitInvocation(node, walk);
    case "object_creation_expression":
      return visitCreation(node, walk);
    case "explicit_constructor_invocation":
      return visitConstructorCall(node, walk);
    case "lambda_expression":
      return facts.block(() => visitLambda(node, walk, expected));
    case "method_reference":
      return visitMethodReference(node, walk, expected);
    case "cast_expression": {
      const value = visitCastType(node, facts);
      visit("value", value);
      return value;
    }
    case "instanceof_expression":
      return visitTypeTest(node, walk);
    case "class_literal":
      return instance(
        generic(CLASS_TYPE, [facts.lowered(node.children[0] ?? node, visitType(node.children[0], facts))]),
      );
    case "assignment_expression": {
      const target = visit("left");
      visit("right", target);
      return target;
    }
    case "binary_expression":
      return binaryResult(node.field("operator")?.type, visit("left"), visit("right"));
    case "unary_expression":
      return unaryResult(node.field("operator")?.type, visit("operand"));
    case "update_expression":
      return visitExpression(node.children[0], walk);
    case "ternary_expression":
      visit("condition");
      return oneOf([visit("consequence", expected), visit("alternative", expected)]);
    case "switch_expression":
      return oneOf(visitSwitch(node, walk, expected));
    case "array_access":
      visit("index");
      return typeArgument(visit("array"), 0);
    case "array_creation_expression": {
      for (const size of node.fields("dimensions")) visitChildren(size, walk);
      const array = instance(withDimensions(visitType(node.field("type"), facts), node));
      visit("value", array);
      return array;
    }
    case "array_initializer":
      for (const element of node.children) visitExpression(element, walk, typeArgument(expected, 0));
      return expected;
    case "annotation":
    case "marker_annotation":
      visitAnnotation(node, facts);
      return UNKNOWN;
    default: {
      const literal = literalValue(node);
      if (!literal) visitChildren(node, walk);
      return literal ?? UNKNOWN;
    }
  }
}

/** `node` holds the arguments and type arguments. */
export function visitCall(callee: Expression, node: SyntaxNode, site: Word, walk: Walk): Expression {
  const written = node.field("type_arguments");
  return walk.facts.call(
    callee,
    site,
    node.field("arguments")?.children ?? [],
    (argument, expected) => visitExpression(argument, walk, expected),
    written && { typeArguments: visitTypes(written, walk.facts) },
  );
}

function visitFieldAccess(node: SyntaxNode, walk: Walk): Expression {
  const field = node.field("field");
  if (field?.type === "this") return self(enclosingTypeNamed(node.field("object"), walk.facts));
  const receiver = visitReceiver(node, walk);
  return field ? walk.facts.member(receiver, field, "data") : UNKNOWN;
}

function visitInvocation(node: SyntaxNode, walk: Walk): Expression {
  const name = node.field("name");
  if (!name) return UNKNOWN;
  const callee = node.field("object")
    ? walk.facts.member(visitReceiver(node, walk), name, "function")
    : walk.facts.name(name, "function");
  const result = visitCall(callee, node, name, walk);
  const fixed = OBJECT_RESULTS.get(name.text);
  return fixed && node.field("arguments")?.children.length === 0 ? first(result, fixed) : result;
}

/** In `A.super.f()`, `A` is either an enclosing class or an interface that supplies a default method. */
function visitReceiver(node: SyntaxNode, walk: Walk): Expression {
  const object = node.field("object");
  if (object?.type === "super" || !node.has("super")) return visitExpression(object, walk);
  const outer = enclosingTypeNamed(object, walk.facts);
  return outer ? superOf(outer) : instance(visitType(object, walk.facts));
}

function visitCreation(node: SyntaxNode, walk: Walk): Expression {
  const written = node.field("type");
  if (!written) return UNKNOWN;
  const outer = node.parts[0]?.type === "new" ? undefined : node.children[0];
  const type = outer
    ? visitInnerType(visitExpression(outer, walk), written, walk.facts)
    : visitType(written, walk.facts);
  const created = visitCall(type, node, written, walk);
  const body = node.child("class_body");
  return body ? visitAnonymousClass(body, type, walk) : created;
}

/** The class in `outer.new Inner()` is a member of the outer value's type, in scope or not. */
function visitInnerType(outer: Expression, node: SyntaxNode, facts: FactsBuilder): Expression {
  const name = node.child("type_identifier") ?? node;
  return generic(facts.member(outer, name, "type"), visitTypes(node.child("type_arguments"), facts));
}

function visitConstructorCall(node: SyntaxNode, walk: Walk): Expression {
  visitExpression(node.field("object"), walk);
  const keyword = node.field("constructor");
  const owner = walk.facts.enclosingType;
  if (!keyword || !owner) return UNKNOWN;
  return visitCall(keyword.type === "this" ? declared(owner) : superOf(owner), node, keyword, walk);
}

function visitLambda(node: SyntaxNode, outer: Walk, expected: Expression): Expression {
  const { facts } = outer;
  const parameters = lambdaParameters(node.field("parameters"), facts);
  for (const [index, parameter] of parameters.entries()) {
    const known = parameter.type ? { type: localTypeOf(parameter) } : { value: parameterOf(expected, index) };
    facts.variable(parameter.name, known);
  }
  const returns = exitExpecting(resultOf(expected));
  const body = node.field("body");
  if (body?.type === "block") visitStatement(body, { ...outer, returns });
  else returns.values.push(visitExpression(body, outer, returns.expected));
  if (returns.values.length === 0) return signature({ parameters, type: mayNeverEnd(body) ? undefined : VOID_TYPE });
  const givesValue = !STATEMENT_EXPRESSIONS.has(body?.type ?? "");
  const needsContext = parameters.some(({ type }) => !type);
  return signature({ parameters, value: oneOf(returns.values), givesValue, needsContext });
}

/** A block that cannot reach its end fits a function type with any result. */
function mayNeverEnd(block: SyntaxNode | undefined): boolean {
  const last = block?.children.at(-1);
  const condition = last?.field("condition")?.text ?? "true";
  const isEndless = /^(while|do|for)_statement$/.test(last?.type ?? "") && /^\(?true\)?$/.test(condition);
  return isEndless || last?.type === "throw_statement";
}

function lambdaParameters(list: SyntaxNode | undefined, facts: FactsBuilder): Parameter[] {
  if (!list) return [];
  if (list.type === "identifier") return [{ name: list.text }];
  if (list.type === "inferred_parameters") return list.children.map((name) => ({ name: name.text }));
  return parameterNodes(list)
    .map((node) => visitParameter(node, facts))
    .map((parameter) => (parameter.type === UNKNOWN ? { name: parameter.name } : parameter));
}

function visitMethodReference(node: SyntaxNode, walk: Walk, expected: Expression): Expression {
  const { facts } = walk;
  const [target] = node.children;
  const name = node.parts.at(-1);
  visitTypes(node.child("type_arguments"), facts);
  const constructs = name?.type === CONSTRUCTOR_REFERENCE;
  const receiver =
    constructs || target?.type.endsWith("_type") ? visitType(target, facts) : visitExpression(target, walk);
  if (!name) return UNKNOWN;
  if (constructs && target?.type === "array_type") return signature({ parameters: ARRAY_LENGTH, type: receiver });
  const reference = facts.member(receiver, name, "function");
  reference.target = expected;
  return constructs ? signature({ parameters: ANY_ARGUMENTS, type: receiver, value: reference }) : reference;
}

function visitTypeTest(node: SyntaxNode, walk: Walk): Expression {
  const tested = visitExpression(node.field("left"), walk);
  const type = visitType(node.field("right"), walk.facts);
  const name = node.field("name");
  if (name) walk.facts.variable(name.text, { type });
  visitPattern(node.field("pattern"), tested, walk);
  return BOOLEAN;
}

function enclosingTypeNamed(node: SyntaxNode | undefined, facts: FactsBuilder): Declaration | undefined {
  const name = (node?.field("field") ?? node)?.text;
  let owner = facts.enclosingType;
  while (owner && (owner.name !== name || owner.kind === "constructor")) owner = owner.parent;
  return owner;
}
