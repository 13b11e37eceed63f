/** What a CommonJS module exports. */
import { declared, type Expression, record } from "../../syntax/facts/expressions.ts";
import { type Declaration, WHOLE_MODULE } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { membersAddedTo } from "./assigned-members.ts";
import { declareClass } from "./classes.ts";
import { declareFunction } from "./functions.ts";
import { isRequired } from "./imports.ts";
import { argumentsOf, dottedNames, isFunction, unwrapped, wrapsCode } from "./nodes.ts";
import { declareUnbound } from "./symbols.ts";
import { leadsSomewhere } from "./values.ts";
import type { Naming, Walk } from "./walk.ts";

/** `exports` or `module.exports`, unless the file has a variable of that name. */
export function isModuleExports(walk: Walk, node: SyntaxNode): boolean {
  const isMember = node.type === "member_expression";
  if ((isMember ? node.field("property") : node)?.text !== "exports") return false;
  if (isMember) return node.field("object")?.text === "module";
  return !walk.facts.localNamed("exports") && !walk.topLevel.has("exports");
}

/** Makes a value the module itself, as `module.exports =` and `export =` do. */
export function exportWhole(walk: Walk, valueNode: SyntaxNode, node: SyntaxNode): Expression {
  const { facts } = walk;
  const nameNode = unwrapped(valueNode).field("name");
  const value = visitStored(walk, valueNode, { name: nameNode?.text ?? "default", node, nameNode });
  if (value.kind !== "record") facts.alias(WHOLE_MODULE, value, "outside", facts.file);
  else for (const member of value.members) facts.alias(member.name, member.value, "outside", facts.file);
  return value;
}

export function exportNamed(walk: Walk, valueNode: SyntaxNode, naming: Naming): Expression {
  const { facts } = walk;
  const code = unwrapped(valueNode);
  const isSpelling = code.type === "assignment_expression" || dottedNames(code) !== undefined || isRequired(code);
  let value: Expression;
  if (isSpelling || isFunction(code) || code.type === "class") value = visitStored(walk, valueNode, naming);
  // Compilers announce each export as `void 0` before they assign it.
  else if (code.has("void")) return walk.expression(code);
  else {
    const variable = declareUnbound(walk, { ...naming, kind: "variable", wrapsCode: wrapsCode(code) });
    variable.value = facts.within(variable, () => walk.expression(valueNode));
    value = declared(variable);
  }
  if (leadsSomewhere(value)) facts.alias(naming.name, value, "outside", facts.file);
  return value;
}

/** After `var app = module.exports = {}`, what is added to the variable is exported. */
export function exportIfShared(walk: Walk, variable: Declaration, value: SyntaxNode | undefined): void {
  const target = value?.type === "assignment_expression" ? value.field("left") : undefined;
  if (!target) return;
  if (isModuleExports(walk, target)) walk.facts.wildcard(record(membersAddedTo(walk, variable)), "outside");
  else exportIfShared(walk, variable, value?.field("right"));
}

/** `Object.assign(module.exports, …)`, given the values of its arguments. */
export function exportMerged(walk: Walk, call: SyntaxNode, values: readonly Expression[]): void {
  const [target] = argumentsOf(call);
  if (!target || !isModuleExports(walk, target) || call.field("function")?.text !== "Object.assign") return;
  for (const source of values.slice(1)) walk.facts.wildcard(source, "outside", walk.facts.file);
}

function visitStored(walk: Walk, valueNode: SyntaxNode, naming: Naming): Expression {
  const code = unwrapped(valueNode);
  if (code.type === "class") return declared(declareClass(walk, code, declareUnbound, naming));
  if (!isFunction(code)) return walk.expression(valueNode);
  return declared(declareFunction(walk, code, declareUnbound, { ...naming, kind: "function" }));
}
