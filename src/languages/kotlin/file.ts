/** The top of a Kotlin file: its package and imports. */
import { global, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { visitAnnotation } from "./annotations.ts";
import { visitMember } from "./classes.ts";
import { childAfter, nameOf, type Walk } from "./walk.ts";

export function visitFile(root: SyntaxNode, facts: FactsBuilder): void {
  const walk: Walk = { facts, receivers: [], labels: [], returns: UNKNOWN };
  for (const node of root.children) {
    if (node.type === "package_header") facts.packageName = pathIn(node).join(".");
    else if (node.type === "import") visitImport(node, facts);
    else if (node.type === "file_annotation") visitAnnotation(node, walk);
    else if (node.type === "ERROR") visitFile(node, facts);
    else visitMember(node, walk);
  }
}

function visitImport(node: SyntaxNode, facts: FactsBuilder): void {
  const path = pathIn(node);
  const name = nameOf(childAfter(node, "as")) || path.at(-1);
  if (!name) return;
  const target = global(path.join("."));
  facts.import(target, node);
  if (node.has("*")) facts.wildcard(target, "inside");
  else facts.alias(name, target, "inside");
}

function pathIn(node: SyntaxNode): string[] {
  return node.child("qualified_identifier")?.children.map(nameOf) ?? [];
}
