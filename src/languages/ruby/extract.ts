import { UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { ParserInput } from "../language.ts";
import { visitNode } from "./expressions.ts";
import { isConstant, type RubyHooks, topLevel, type Walk } from "./walk.ts";

export function extract(
  root: SyntaxNode,
  facts: FactsBuilder,
  _: ParserInput,
  hooks: readonly RubyHooks[],
  place = topLevel(),
): void {
  const walk: Walk = {
    facts,
    hooks,
    place,
    functions: new Set(root.childrenOfType("method").flatMap((method) => method.field("name")?.text ?? [])),
    isScript: root.text.startsWith("#!") || root.children.some(doesWork),
    passed: new Map(),
    members: new Map(),
    visit: (node) => (node ? facts.lowered(node, visitNode(walk, node)) : UNKNOWN),
  };
  walk.visit(root);
}

/** A file that is meant to be required only loads, defines and configures. */
function doesWork(statement: SyntaxNode): boolean {
  if (statement.type === "assignment") return statement.field("left")?.type === "identifier";
  if (statement.type !== "call") return statement.type === "identifier" || statement.text.includes("$0");
  const method = statement.field("method")?.text ?? "";
  return (
    method === "describe" || !(isConstant(statement.field("receiver")) || /^(?:require|include|unshift)/.test(method))
  );
}
