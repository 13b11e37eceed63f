/** Keeps the syntax of a file's declarations and annotations, and completes the declarations once all have been seen. */
import { appendTo } from "../../base/collections.ts";
import type { SyntaxNode } from "../parse/node.ts";
import type { Extent } from "../parse/position.ts";
import type { Expression } from "./expressions.ts";
import type { Declaration } from "./facts.ts";
import { blockOf, modifiersOf, type Syntax } from "./syntax.ts";

/** An annotation, attribute or decorator. */
export interface WrittenAnnotation {
  /** The name, which may be qualified. */
  readonly name: SyntaxNode | undefined;
  /** The annotation's type or the decorator's function. */
  readonly type: Expression;
  /** A pair is a name and its value, where the grammar has no node for both. */
  readonly args?: readonly (SyntaxNode | readonly [SyntaxNode, SyntaxNode])[];
}

export interface Annotation extends Required<Pick<WrittenAnnotation, "type" | "args">> {
  /** The last word of its name: `route` for `@app.route("/")`. Only `type` tells namesakes apart. */
  readonly name: string;
  readonly nameNode: SyntaxNode | undefined;
  /** The parameter that it marks, if it does not mark the declaration itself. */
  readonly parameter?: string;
}

/** Type arguments may follow it. */
const LAST_WORD = /([\p{L}\p{N}_$]*)(?:<.*>)?$/u;
const NONE: readonly never[] = [];

export class WrittenFacts {
  readonly extents = new Map<Declaration, Extent>();
  /** By the node that they mark, each with the declaration that was being visited. */
  readonly annotations = new Map<SyntaxNode, { written: WrittenAnnotation; within: Declaration }[]>();

  complete(syntax: Syntax): void {
    const own = this.annotationsByDeclaration();
    for (const [declaration, extent] of this.extents) {
      if (declaration.hidden) continue;
      const { node, nameNode, body, doc } = extent;
      const annotations = own.get(declaration) ?? NONE;
      const written = { node, nameNode, body, doc, declaration, annotations, modifiers: modifiersOf(node) };
      const { position } = declaration;
      declaration.visibility = syntax.visibilityOf(written);
      declaration.test ??= syntax.testMarkOf(written);
      if (written.modifiers.includes("override") || annotations.some(({ name }) => name.toLowerCase() === "override"))
        declaration.overrides = true;
      position.bodyKind = syntax.bodyKindOf(written);
      const block = blockOf(extent);
      if (block?.line === position.signatureEndLine) position.bodyColumn = block.column;
    }
  }

  annotationsByDeclaration(): Map<Declaration, Annotation[]> {
    const owners = new Map<SyntaxNode, Declaration[]>();
    for (const [declaration, { node }] of this.annotations.size > 0 ? this.extents : NONE) {
      if (!declaration.hidden && this.annotations.has(node)) appendTo(owners, node, declaration);
    }
    const found = new Map<Declaration, Annotation[]>();
    for (const [node, noted] of this.annotations) {
      const parameter = parameterNameOf(node);
      for (const { written, within } of noted) {
        const { name: nameNode, type, args = NONE } = written;
        const annotation = { name: LAST_WORD.exec(nameNode?.text.slice(-100) ?? "")?.[1] ?? "", nameNode, type, args };
        for (const on of owners.get(node) ?? NONE) appendTo(found, on, annotation);
        if (parameter !== undefined) appendTo(found, within, { ...annotation, parameter });
      }
    }
    return found;
  }
}

function parameterNameOf(node: SyntaxNode): string | undefined {
  if (!node.type.endsWith("parameter")) return undefined;
  const name = node.field("name") ?? node.field("pattern") ?? node.child("identifier");
  return name?.text.replace(/^\$/, "") ?? "";
}
