/** Lowers calls of functions, methods and macros. */
import {
  type Call,
  type Expression,
  first,
  instance,
  invoke,
  member,
  typeOf,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { filled, hasHole } from "./late-types.ts";
import { MACRO_MARK, QUOTING_MACROS } from "./macro-rewrite.ts";
import { visitTokens } from "./macro-tokens.ts";
import { callMacro } from "./macros.ts";
import { wordOf } from "./paths.ts";
import { elementOf, holding, STRING, vectorOf } from "./standard.ts";
import { visitPath, visitTypeArguments } from "./types.ts";
import type { Walk } from "./walk.ts";

/** By convention these give a value of their type, which is all that can be known of one in another crate. */
const MAKERS = new Set(["new", "default", "from", "with_capacity"]);

export type VisitExpression = (node: SyntaxNode | undefined, expected?: Expression) => Expression;

interface Site {
  /** What stands before the arguments, without its turbofish. */
  readonly target: SyntaxNode;
  readonly name: SyntaxNode;
  /** A value of the type that the context asks for. */
  readonly expected: Expression;
  /** Records the call, and visits its arguments. */
  call(callee: Expression): Call;
}

export function visitCall(walk: Walk, node: SyntaxNode, expected: Expression, visit: VisitExpression): Expression {
  const { facts } = walk;
  const written = node.field("function");
  const target = written?.type === "generic_function" ? written.field("function") : written;
  const args = node.field("arguments")?.children.filter(({ type }) => type !== "attribute_item") ?? [];
  if (!written || !target) return UNKNOWN;
  const name = target.field("field") ?? target.field("name") ?? target;
  if (name.type === "identifier" && name.text.endsWith(MACRO_MARK)) return visitMacroCall(facts, target, args, visit);
  const details = written === target ? undefined : { typeArguments: visitTypeArguments(facts, written) };
  const site: Site = { target, name, expected, call: (callee) => facts.call(callee, name, args, visit, details) };
  if (target.type === "field_expression") return visitMethodCall(walk, site, visit(target.field("value")));
  return visitPathCall(site, facts.lowered(target, visitCallee(facts, target, name, visit)));
}

function visitPathCall({ target, name, expected, call }: Site, callee: Expression): Expression {
  const qualifier = target.field("path")?.text ?? "";
  if (qualifier === "Default") return call(first(member(typeOf(expected), name.text, "function"), callee));
  const isMaker = callee.kind === "member" && MAKERS.has(name.text) && /(?:^|::)[A-Z]\w*$/.test(qualifier);
  return isMaker ? first(call(callee), instance(callee.of)) : call(callee);
}

function visitMethodCall(walk: Walk, { target, name, expected, call }: Site, receiver: Expression): Expression {
  const result = call(walk.facts.member(receiver, wordOf(name), "function"));
  walk.lateTypes.noteMethodCall(target.field("value"), name.text, result.args);
  // The projection that `pin_project` generates has the fields of the type itself.
  if (name.text === "project" || name.text === "project_ref") return first(result, receiver);
  if (name.text !== "collect") return result;
  const turbofish = target.parent?.field("type_arguments");
  if (!turbofish) return first(result, filled(expected, elementOf(receiver)));
  return hasHole(turbofish) ? filled(result, elementOf(receiver)) : result;
}

/** A macro whose arguments `rewriteMacros` left as tokens. */
export function visitMacroInvocation(facts: FactsBuilder, node: SyntaxNode): Expression {
  const path = node.field("macro");
  if (!path) return UNKNOWN;
  callMacro(facts, path);
  const name = (path.field("name") ?? path).text;
  if (!QUOTING_MACROS.test(name)) facts.block(() => visitTokens(facts, node.child("token_tree")));
  return resultOfMacro(name, []);
}

/** A module, a macro and a function may share a name, so one that is surely a function is sought as such. */
function visitCallee(facts: FactsBuilder, node: SyntaxNode, name: SyntaxNode, visit: VisitExpression): Expression {
  const isLocal = node === name && facts.localNamed(name.text)?.kind === "variable";
  const isFunction = name.type === "identifier" && /^[a-z_]/.test(name.text) && !isLocal;
  return isFunction ? visitPath(facts, node, "function") : visit(node);
}

function visitMacroCall(
  facts: FactsBuilder,
  path: SyntaxNode,
  args: readonly SyntaxNode[],
  visit: VisitExpression,
): Expression {
  callMacro(facts, path);
  // The left of `name = value` is a label, as in `format!`.
  const values = args.map((arg) => visit(isLabelled(arg) ? arg.field("right") : arg));
  const name = wordOf(path.field("name") ?? path).text;
  const isRepeated = args.length === 1 && args[0]?.has(";") === true;
  return resultOfMacro(name, isRepeated ? values.map(elementOf) : values);
}

function isLabelled(arg: SyntaxNode): boolean {
  return arg.type === "assignment_expression" && arg.field("left")?.type === "identifier";
}

function resultOfMacro(name: string, [value = UNKNOWN]: readonly Expression[]): Expression {
  switch (name) {
    case "vec":
      return holding(vectorOf, value);
    case "format":
      return STRING;
    case "dbg":
    case "pin":
      return value;
    case "try":
    case "ready":
      return invoke(value, "unwrap");
    default:
      return UNKNOWN;
  }
}
