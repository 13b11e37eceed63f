/** Lowers names, member access, calls, object creation and lambdas. */
import {
  call,
  type Expression,
  first,
  generic,
  instance,
  invoke,
  member,
  NULL,
  signature,
  typeOf,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { ASYNC_ACTION, asyncResult, awaited, elementOf, INDEXER, STRING, VOID } from "./builtins.ts";
import { bindParameters, parametersIn, visitBody } from "./parameters.ts";
import { identifierOf, lowerType, typeArgumentsOf } from "./types.ts";
import { hasModifier, operandsOf, type Walk, wordOf } from "./walk.ts";

const STATEMENT_EXPRESSIONS = new Set([
  "assignment_expression",
  "await_expression",
  "invocation_expression",
  "object_creation_expression",
  "postfix_unary_expression",
  "prefix_unary_expression",
]);

/** Reads `Name` or `a.Name`, with any type arguments. */
export function lowerName(walk: Walk, node: SyntaxNode): Expression {
  const { facts } = walk;
  const receiver = node.field("expression") ?? node.field("qualifier");
  const owner = receiver && walk.visit(receiver);
  const simpleName = node.field("name") ?? node;
  const identifier = identifierOf(simpleName);
  if (identifier?.type !== "identifier") return UNKNOWN;
  const word = wordOf(identifier);
  return generic(owner ? facts.member(owner, word) : facts.name(word), typeArgumentsOf(facts, simpleName));
}

export function lowerInvocation(walk: Walk, node: SyntaxNode): Expression {
  const [target, args] = [node.field("function"), node.field("arguments")];
  if (target?.type === "identifier" && target.text === "nameof") {
    walk.visit(args);
    return STRING;
  }
  const written = walk.visit(target);
  const [callee, typeArguments] = written.kind === "generic" ? [written.base, written.args] : [written];
  const result = callWith(walk, callee, node, args, typeArguments);
  return callee.kind === "member" && callee.name === "Invoke" ? first(result, call(callee.of)) : result;
}

export function callWith(
  walk: Walk,
  callee: Expression,
  site: SyntaxNode,
  list: SyntaxNode | undefined,
  typeArguments?: readonly Expression[],
): Expression {
  const args = list?.childrenOfType("argument") ?? [];
  const labels = args.map((argument) => argument.field("name")?.text.replace(/^@/, "") ?? "");
  const details = { typeArguments, labels: labels.some(Boolean) ? labels : undefined };
  return walk.facts.call(callee, site, args, (argument, expected) => walk.visit(argument, expected), details);
}

export function lowerIndexing(walk: Walk, target: Expression, list: SyntaxNode | undefined): Expression {
  const args = list?.children.map((argument) => walk.visit(argument)) ?? [];
  return list?.children[0]?.has("range_expression") ? target : invoke(target, INDEXER, args);
}

/** Reads `new T(…) { … }`, or `new(…)`, whose type is the one expected. */
export function lowerCreation(walk: Walk, node: SyntaxNode, expected: Expression): Expression {
  const written = node.field("type");
  const type = written ? lowerType(walk.facts, written) : typeOf(expected);
  walk.facts.lowered(written ?? node.child("new") ?? node, type);
  callWith(walk, type, node, node.child("argument_list"));
  visitInitializer(walk, node.child("initializer_expression"), instance(type));
  // Without a type it fits any parameter, and must not depend on the overload that it helps to choose.
  return written ? instance(type) : UNKNOWN;
}

/** Reads the braces that set the members of `target`, or add its elements. */
export function visitInitializer(walk: Walk, node: SyntaxNode | undefined, target: Expression): void {
  const element = elementOf(target);
  for (const entry of operandsOf(node)) {
    const left = entry.type === "assignment_expression" ? entry.field("left") : undefined;
    if (left?.type === "identifier") walk.visit(entry.field("right"), walk.facts.member(target, wordOf(left)));
    else if (left) walk.visit(entry.field("right"), lowerIndexing(walk, target, left));
    else if (entry.type !== "initializer_expression") walk.visit(entry, element);
    else {
      const [key, ...values] = operandsOf(entry);
      walk.visit(key, member(element, "Key"));
      for (const value of values) walk.visit(value, member(element, "Value"));
    }
  }
}

export function lowerLambda(walk: Walk, node: SyntaxNode, expected: Expression): Expression {
  const list = node.fields("parameters").find((part) => part.type !== "modifier");
  const body = node.field("body") ?? node.child("block");
  const isAsync = hasModifier(node, "async");
  return walk.facts.block(() => {
    const parameters = bindParameters(walk, parametersIn(list), expected);
    const result = expected === UNKNOWN ? UNKNOWN : call(expected);
    const returned = visitBody(walk, body, isAsync ? awaited(result) : result);
    // `delegate { … }` fits a delegate with any parameters.
    if (!list) return UNKNOWN;
    if (neverReturns(body)) return signature({ parameters });
    if (returned.length === 0) return signature({ parameters, type: isAsync ? ASYNC_ACTION : VOID });
    const value = first(...returned.filter((each) => each !== NULL));
    const givesValue = !STATEMENT_EXPRESSIONS.has(body?.type ?? "");
    const words = new Set(body?.text.split(/[^\p{L}\p{N}_]+/u));
    const needsContext = parameters.some(({ name, type }) => !type && words.has(name));
    return signature({ parameters, value: isAsync ? asyncResult(value) : value, givesValue, needsContext });
  });
}

function neverReturns(body: SyntaxNode | undefined): boolean {
  return body?.type === "throw_expression" || (body?.children.length === 1 && body.has("throw_statement"));
}
