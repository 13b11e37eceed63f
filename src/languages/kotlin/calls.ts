/** Kotlin's calls, and the lambdas that are passed to them. */
import {
  type Expression,
  first,
  generic,
  instance,
  LAST_PARAMETER,
  type Parameter,
  parameterOf,
  RECEIVER,
  type Space,
  signature,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { resultOf } from "../java/jvm.ts";
import { visitExpression, visitOperand, withoutPrefix } from "./expressions.ts";
import { visitFunctionBody } from "./functions.ts";
import { visitParameters } from "./parameters.ts";
import { FILLER } from "./repair.ts";
import { bindVariables, visitStatements } from "./statements.ts";
import { primitiveType, visitDeclaredType, visitType } from "./types.ts";
import { nameOf, visitMemberName, visitName, type Walk, withReceiver, wordOf } from "./walk.ts";

/** Standard functions whose lambda has no parameter, so that `it` inside still belongs to the lambda around. */
const WITHOUT_IT = new Set(["apply", "run", "with", "lazy", "synchronized", "runCatching", "buildString", "buildList"]);

/** Nothing but its spelling tells the constructor of a class outside the repository from a function. */
const CLASS_NAME = /^\p{Lu}/u;

const IMPLICIT_PARAMETER: readonly Parameter[] = [{ name: "it", optional: true }];

interface WrittenCall {
  readonly target: SyntaxNode | undefined;
  readonly typeNodes: readonly SyntaxNode[] | undefined;
  readonly list: SyntaxNode | undefined;
  readonly trailing: SyntaxNode | undefined;
  readonly args: readonly SyntaxNode[];
}

export function partsOfCall(node: SyntaxNode): WrittenCall {
  const trailing = node.child("annotated_lambda");
  // The grammar reads `f(a) { … }` as two calls.
  const [inner] = node.children;
  const head =
    inner?.has("value_arguments") && !node.has("value_arguments") && !inner.has("annotated_lambda") ? inner : node;
  let target = head.children[0];
  let typeNodes = head.child("type_arguments")?.children;
  if (target?.type === "index_expression" && target.children[1]?.field("left")?.text === FILLER) {
    typeNodes = target.children.slice(1).flatMap((cast) => cast.field("right") ?? []);
    target = target.children[0];
  }
  const list = head.child("value_arguments");
  const args = [...(list?.children ?? []), ...(trailing ? [trailing] : [])];
  return { target: withoutPrefix(target), typeNodes, list, trailing, args };
}

export function visitCall(node: SyntaxNode, walk: Walk): Expression {
  const { target, typeNodes, list, trailing, args } = partsOfCall(node);
  const primitive = target?.type === "identifier" ? primitiveType(target.text) : undefined;
  if (primitive) {
    for (const part of [list, trailing]) visitArguments(part, walk);
    return instance(primitive);
  }
  const callee = walk.facts.lowered(target ?? node, visitCallee(target, walk));
  const typeArguments = typeNodes?.map((type) => visitType(type, walk));
  const result = recordCall(callee, list ?? node, args, walk, typeArguments);
  const mayConstruct = "name" in callee && CLASS_NAME.test(callee.name);
  return mayConstruct ? first(result, instance(generic(callee, typeArguments ?? []))) : result;
}

/** `node` holds the arguments. */
export function visitConstructorCall(type: Expression, node: SyntaxNode, walk: Walk): void {
  recordCall(type, node, node.child("value_arguments")?.children ?? [], walk);
}

export function visitInfixCall(node: SyntaxNode, walk: Walk): Expression {
  const [left, name, right] = node.children;
  const receiver = visitExpression(left, walk);
  if (!name || !right) return UNKNOWN;
  const callee = visitMemberName(receiver, name, "function", walk);
  return walk.facts.call(callee, name, [right], (argument, expected) => visitExpression(argument, walk, expected));
}

/** For arguments that go to no function. */
export function visitArguments(list: SyntaxNode | undefined, walk: Walk): void {
  for (const argument of list?.children ?? []) {
    visitExpression(argument.type === "value_argument" ? argument.children.at(-1) : argument, walk);
  }
}

/** `label` names the lambda's receiver, as in `this@apply`. */
export function visitLambda(node: SyntaxNode, outer: Walk, expected: Expression, label = ""): Expression {
  const { facts } = outer;
  const walk = withReceiver(outer, parameterOf(expected, RECEIVER), label);
  return facts.block(() => {
    const written = node.child("lambda_parameters")?.children ?? [];
    for (const [index, target] of written.entries()) bindVariables(target, parameterOf(expected, index), walk);
    const isImplicit = !node.has("->");
    if (isImplicit && !WITHOUT_IT.has(label)) facts.variable("it", { value: parameterOf(expected, 0) });
    const statements = node.children.filter((child) => child.type !== "lambda_parameters");
    const value = visitStatements(statements, walk, resultOf(expected));
    return signature({ parameters: isImplicit ? IMPLICIT_PARAMETER : written.map(() => ({ name: "" })), value });
  });
}

export function visitAnonymousFunction(node: SyntaxNode, walk: Walk): Expression {
  return walk.facts.block(() => {
    const parameters = visitParameters(node.child("function_value_parameters"), walk);
    const type = visitDeclaredType(node, walk);
    return signature({ parameters, type, value: visitFunctionBody(node.child("function_body"), type, walk) });
  });
}

function visitCallee(node: SyntaxNode | undefined, walk: Walk): Expression {
  if (node?.type === "identifier") {
    const word = wordOf(node);
    return visitName(word, isCallable(walk.facts.localNamed(word.text)) ? "value" : calleeSpace(node), walk);
  }
  const name = node?.type === "navigation_expression" ? node.children[1] : undefined;
  if (!name) return visitExpression(node, walk);
  return visitMemberName(visitOperand(node?.children[0], walk), name, calleeSpace(name), walk);
}

/** A local hides a function only if it can be called itself: `fun url(url: String) = url(parse(url))`. */
function isCallable(local: Expression | undefined): boolean {
  return local?.kind === "variable" && (local.type ?? local.value)?.kind === "signature";
}

function calleeSpace(name: SyntaxNode): Space {
  return CLASS_NAME.test(nameOf(name)) ? "value" : "function";
}

function recordCall(
  callee: Expression,
  site: SyntaxNode,
  args: readonly SyntaxNode[],
  walk: Walk,
  typeArguments?: readonly Expression[],
): Expression {
  const labels = args.map(labelOf);
  const calleeName = callee.kind === "name" || callee.kind === "member" ? callee.name : "";
  const visitArgument = (argument: SyntaxNode, expected: Expression): Expression => {
    const value = argument.children.at(-1);
    if (value?.type !== "lambda_literal") return visitExpression(value, walk, expected);
    return visitLambda(value, walk, expected, argument.child("label")?.text.slice(0, -1) ?? calleeName);
  };
  const local = callee.kind === "name" && callee.space === "function" ? walk.facts.localNamed(callee.name) : undefined;
  return walk.facts.call(callee, site, args, visitArgument, {
    ...(local?.kind === "variable" && { local }),
    ...(typeArguments && { typeArguments }),
    ...(labels.some(Boolean) && { labels }),
    ...(args.some((argument) => argument.has("*") || argument.has("spread_expression")) && { spread: true }),
  });
}

function labelOf(argument: SyntaxNode): string {
  if (argument.type === "annotated_lambda") return LAST_PARAMETER;
  return argument.has("=") ? nameOf(argument.children[0]) : "";
}
