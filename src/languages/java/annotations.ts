/** Java's modifiers and annotations. */
import { instance } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { visitExpression } from "./expressions.ts";
import { visitType } from "./types.ts";
import { startWalk } from "./walk.ts";

export function hasModifier(node: SyntaxNode, keyword: string): boolean {
  return node.child("modifiers")?.has(keyword) ?? false;
}

export function isAnnotation(node: SyntaxNode): boolean {
  return node.type === "annotation" || node.type === "marker_annotation";
}

/** Visits the annotations that stand directly in a node or among its modifiers. */
export function visitAnnotations(node: SyntaxNode, facts: FactsBuilder): void {
  for (const child of node.children) {
    if (child.type === "modifiers") visitAnnotations(child, facts);
    else if (isAnnotation(child)) visitAnnotation(child, facts);
  }
}

export function visitAnnotation(node: SyntaxNode, facts: FactsBuilder): void {
  const name = node.field("name");
  const type = visitType(name, facts);
  const annotation = instance(type);
  const args = node.field("arguments")?.children ?? [];
  if (node.parent?.type === "modifiers") facts.annotate(node.parent.parent, { name, type, args });
  for (const argument of args) {
    const element = argument.field("key");
    if (element) facts.member(annotation, element, "function");
    // Its values are constants, in which no hook has a say.
    visitExpression(element ? argument.field("value") : argument, startWalk({ facts, hooks: [] }));
  }
}
