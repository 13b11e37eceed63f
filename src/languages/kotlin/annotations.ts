/** Kotlin's modifiers and annotations. */
import type { DeclarationTraits } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { visitArguments } from "./calls.ts";
import { isType, visitType } from "./types.ts";
import type { Walk } from "./walk.ts";

export function hasModifier(node: SyntaxNode, keyword: string): boolean {
  return node.child("modifiers")?.children.some((modifier) => modifier.has(keyword)) ?? false;
}

/** What the modifiers and the place of a declaration say about it. */
export function traitsOf(node: SyntaxNode, { facts }: Walk): DeclarationTraits {
  const isPrivate = hasModifier(node, "private");
  const isTopLevel = facts.current.kind === "file";
  return {
    sealed: isPrivate && !isTopLevel && !node.has("class") && !node.has("interface"),
    fileLocal: isPrivate && isTopLevel,
    // Every platform's code is written against the `expect` declaration.
    inactive: hasModifier(node, "actual"),
  };
}

/** `marked` is the declaration or parameter. */
export function visitAnnotations(modifiers: SyntaxNode | undefined, walk: Walk, marked = modifiers?.parent): void {
  for (const annotation of modifiers?.childrenOfType("annotation") ?? []) visitAnnotation(annotation, walk, marked);
}

export function visitAnnotation(node: SyntaxNode, walk: Walk, marked?: SyntaxNode): void {
  const args = node.child("value_arguments")?.children;
  for (const part of node.children) {
    if (part.type === "constructor_invocation") visitAnnotation(part, walk, marked);
    else if (part.type === "value_arguments") visitArguments(part, walk);
    else if (isType(part)) {
      const type = visitType(part, walk);
      walk.facts.annotate(marked, { name: part, type, args });
    }
  }
}
