/** What the builder must be told of a language to read the facts that all languages share. */
import type { BodyKind, Visibility } from "../../graph/model.ts";
import type { SyntaxNode } from "../parse/node.ts";
import type { Extent } from "../parse/position.ts";
import type { Declaration, TestMark } from "./facts.ts";
import type { Annotation } from "./written-facts.ts";

export interface Syntax {
  /** Its grammar does not name the types of nodes as most do, so any leaf may be a name, and any line a statement. */
  readonly hasUnusualNodes?: boolean;
  visibilityOf(written: WrittenDeclaration): Visibility;
  testMarkOf(written: WrittenDeclaration): TestMark | undefined;
  bodyKindOf(written: WrittenDeclaration): BodyKind;
}

export interface WrittenDeclaration extends Extent {
  readonly declaration: Declaration;
  /** Keywords such as `public` and `override`. */
  readonly modifiers: readonly string[];
  readonly annotations: readonly Annotation[];
}

export function modifiersOf(node: SyntaxNode): string[] {
  const words: string[] = [];
  for (const child of node.children) {
    if (child.type.endsWith("modifier")) words.push(child.text);
    if (child.type !== "modifiers") continue;
    for (const part of child.parts) if (!part.type.endsWith("annotation")) words.push(part.text);
  }
  return words;
}

/** Of two, as in `protected internal`, the one that lets more code in. */
export function writtenVisibility({ modifiers }: WrittenDeclaration): Visibility | undefined {
  return ACCESS_MODIFIERS.find((modifier) => modifiers.includes(modifier));
}

const ACCESS_MODIFIERS = ["public", "protected", "internal", "private"] as const;

export function isAnnotated({ annotations }: WrittenDeclaration, name: RegExp): boolean {
  return annotations.some((annotation) => annotation.parameter === undefined && name.test(annotation.name));
}

/** For a language whose blocks stand in braces. */
export function bracedBodyKind(written: WrittenDeclaration): BodyKind {
  const block = blockOf(written);
  if (block) return block.children.length === 0 ? "empty" : "code";
  const { kind } = written.declaration;
  const hasValue = (kind === "field" || kind === "variable") && initialValueOf(written) !== undefined;
  return written.body || hasValue || kind === "macro" ? "code" : "none";
}

/** The braces of a body. They may follow a constructor's initialisers, or be all that the body holds. */
export function blockOf({ body }: Extent): SyntaxNode | undefined {
  if (body?.type === "{") return body;
  const block = body?.type === "field_initializer_list" ? body.parent?.children.at(-1) : body;
  const inner = block?.type === "function_body" ? block.parts[0] : block;
  return inner?.parts[0]?.type === "{" ? inner : undefined;
}

/** What follows the `=` after the name. */
export function initialValueOf({ node, nameNode }: Extent): SyntaxNode | undefined {
  for (let holder = nameNode?.parent; nameNode && holder; holder = holder === node ? undefined : holder.parent) {
    // Such a name gets only a part of the value.
    if (/pattern|assignment_list/.test(holder.type)) return undefined;
    const sign = holder.child("=");
    if (sign && sign.start >= nameNode.end) return holder.children.find(({ start }) => start >= sign.end);
  }
  return undefined;
}
