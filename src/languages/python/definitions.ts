/** What `class` and `def` have in common: decorators, docstrings and binding a name. */
import { appendTo } from "../../base/collections.ts";
import { type Expression, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { DeclarationSpec } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { visitCallee } from "./calls.ts";
import { noteDefinition } from "./rebinding.ts";
import { dottedWords, plainNameOf, type Walk } from "./walk.ts";

/** The decorators that add to a property, with the tags that tell its functions apart. */
export const ACCESSOR_TAGS: ReadonlyMap<string, string> = new Map([
  ["setter", "[set]"],
  ["deleter", "[delete]"],
]);

export function declareDefinition(
  walk: Walk,
  definition: SyntaxNode,
  spec: Omit<DeclarationSpec, "node">,
): Declaration {
  const { facts, frame } = walk;
  const node = definition.parent?.type === "decorated_definition" ? definition.parent : definition;
  const body = definition.field("body");
  const opening = body?.children[0];
  const hasDoc = opening?.type === "expression_statement" && opening.children[0]?.type === "string";
  const declaration = facts.declare({
    ...spec,
    node,
    nameNode: definition.field("name"),
    body,
    doc: hasDoc ? opening : undefined,
    local: frame.kind === "function" || undefined,
    // What an `except` clause defines is a fallback.
    inactive: node.parent?.parent?.type === "except_clause" || undefined,
  });
  appendTo(frame.definitions, declaration.name, declaration);
  if (frame === walk.module) noteDefinition(walk, declaration, node);
  return declaration;
}

/** Comes last, since a definition's own header still sees what its name meant before. */
export function bindDefinition({ frame }: Walk, declaration: Declaration): void {
  const earlier = frame.members.get(declaration.name);
  // A placeholder, such as `handler = None`, gives way to the definition.
  if (earlier?.kind === "variable" && !earlier.value) earlier.inactive = true;
  frame.members.set(declaration.name, declaration);
  frame.flow.set(declaration.name, undefined);
}

export function decoratorNames(walk: Walk, definition: SyntaxNode): string[] {
  return decoratorsOf(definition).map((each) => plainNameOf(walk, dottedWords(each.field("function") ?? each)));
}

export function visitDecorators(walk: Walk, definition: SyntaxNode): void {
  for (const decorator of decoratorsOf(definition)) {
    const name = decorator.field("function") ?? decorator;
    const value = visitDecorator(walk, decorator);
    const type = value.kind === "call" ? value.callee : UNKNOWN;
    walk.facts.annotate(definition.parent, { name, type, args: decorator.field("arguments")?.children });
  }
}

function visitDecorator(walk: Walk, decorator: SyntaxNode): Expression {
  if (decorator.type === "call") return walk.expression(decorator);
  if (ACCESSOR_TAGS.has(decorator.field("attribute")?.text ?? "")) return UNKNOWN;
  return walk.facts.call(visitCallee(walk, decorator), decorator, [decorator], () => UNKNOWN);
}

export function decoratorsOf(definition: SyntaxNode): SyntaxNode[] {
  if (definition.parent?.type !== "decorated_definition") return [];
  return definition.parent.childrenOfType("decorator").flatMap((decorator) => decorator.children.slice(0, 1));
}
