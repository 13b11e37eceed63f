/** Small questions about syntax nodes, answered alike for the JavaScript and TypeScript grammars. */
import type { Word } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

const FUNCTIONS = new Set(["arrow_function", "function_expression", "generator_function"]);
const WRAPPERS = new Set(["parenthesized_expression", "as_expression", "satisfies_expression"]);
const STATEMENT_WRAPPERS = new Set(["export_statement", "ambient_declaration", "expression_statement"]);

export function isFunction(node: SyntaxNode): boolean {
  return FUNCTIONS.has(node.type);
}

/** Whether this is a call that is given a function literal, perhaps through other calls. */
export function wrapsCode(node: SyntaxNode | undefined): boolean {
  const call = node && unwrapped(node);
  return call?.type === "call_expression" && argumentsOf(call).some((each) => isFunction(each) || wrapsCode(each));
}

/** The expression inside any parentheses, casts and `satisfies` checks. */
export function unwrapped(node: SyntaxNode): SyntaxNode {
  const inner = WRAPPERS.has(node.type) ? node.children[0] : undefined;
  return inner ? unwrapped(inner) : node;
}

/** A declaration with the `export` or `declare` around it. */
export function wholeStatement(node: SyntaxNode): SyntaxNode {
  return node.parent && STATEMENT_WRAPPERS.has(node.parent.type) ? wholeStatement(node.parent) : node;
}

/** The text of a string, or of a template without substitutions. */
export function stringValue(node: SyntaxNode | undefined): string | undefined {
  const isPlain = node?.type === "string" || (node?.type === "template_string" && !node.has("template_substitution"));
  return isPlain ? node.text.slice(1, -1) : undefined;
}

/** The name of a property or an export, which may be quoted. A computed one keeps its brackets. */
export function keyOf(node: SyntaxNode): Word {
  const computed = node.type === "computed_property_name";
  const quoted = stringValue(computed ? node.children[0] : node);
  return { text: quoted ?? (computed ? node.text.replace(/\s+/g, "") : node.text), line: node.line };
}

/** The names in `a.b.c`; nothing for an expression of any other shape. */
export function dottedNames(node: SyntaxNode | undefined): string[] | undefined {
  if (node?.type === "identifier" || node?.type === "this") return [node.text];
  if (node?.type !== "member_expression" && node?.type !== "nested_identifier") return undefined;
  const owners = dottedNames(node.field("object"));
  const property = node.field("property");
  return owners && property && [...owners, property.text];
}

/** The name that a call's callee ends in, if it has one. */
export function calledName(call: SyntaxNode): string {
  const callee = call.field("function");
  const name = callee?.type === "identifier" ? callee : callee?.field("property");
  return name?.text ?? "";
}

export function argumentsOf(call: SyntaxNode): readonly SyntaxNode[] {
  const list = call.field("arguments");
  return list?.type === "template_string" ? [list] : (list?.children ?? []);
}
