/** Declares functions and methods. */
import { type Expression, instance, type Parameter, self, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { visitBlock } from "./expressions.ts";
import { bindPattern } from "./patterns.ts";
import { futureOf } from "./standard.ts";
import { visitType } from "./types.ts";
import type { Walk } from "./walk.ts";

export function takesSelf(node: SyntaxNode): boolean {
  return node.field("parameters")?.children.some(isReceiver) ?? false;
}

export function visitFunction(walk: Walk, node: SyntaxNode, declaration: Declaration): void {
  const { facts } = walk;
  const parameters: Parameter[] = [];
  for (const parameter of node.field("parameters")?.children ?? []) {
    if (isReceiver(parameter)) facts.variable("self", { type: receiverType(facts, parameter) });
    else if (parameter.type === "variadic_parameter") parameters.push({ name: "", variadic: true });
    else if (parameter.type !== "attribute_item") parameters.push(visitParameter(facts, parameter));
  }
  declaration.parameters = parameters;
  const result = visitType(facts, node.field("return_type"));
  declaration.type = node.child("function_modifiers")?.has("async") ? futureOf(result) : result;
  const body = node.field("body");
  if (body) visitBlock(walk, body, instance(result));
}

function isReceiver(parameter: SyntaxNode): boolean {
  return parameter.type === "self_parameter" || parameter.field("pattern")?.type === "self";
}

function receiverType(facts: FactsBuilder, parameter: SyntaxNode): Expression {
  const written = parameter.field("type");
  return written ? visitType(facts, written) : self(facts.enclosingType);
}

function visitParameter(facts: FactsBuilder, node: SyntaxNode): Parameter {
  const pattern = node.field("pattern");
  const type = visitType(facts, node.type === "parameter" ? node.field("type") : node);
  bindPattern(facts, pattern, instance(type));
  return { name: pattern?.type === "identifier" ? pattern.text : "", type: type === UNKNOWN ? undefined : type };
}
