/** Declares what a docblock says that `__get` and `__call` provide. They are no symbols, but types flow through them. */
import { DEREF_MEMBER } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { type DocTag, tagsNamed } from "./doc-comments.ts";
import { DocReader, documentedType, documentedVariables } from "./doc-types.ts";
import type { Walk } from "./walk.ts";

export function declareMagicMembers(walk: Walk, node: SyntaxNode, tags: readonly DocTag[]): void {
  const { facts } = walk;
  for (const [variable, type] of documentedVariables(walk, tagsNamed(tags, /^property(?:-read)?$/))) {
    facts.declare({ kind: "field", name: variable.slice(1), hidden: true, node }).type = type;
  }
  for (const tag of tagsNamed(tags, /^method$/)) {
    const reader = new DocReader(walk, tag);
    const isStatic = reader.take(/static\s+(?!\w+\()/y) !== undefined;
    const type = reader.type();
    const name = reader.take(/\w+(?=\s*[(<])/y);
    if (name) facts.declare({ kind: "method", name, static: isStatic, hidden: true, node }).type = type;
  }
  const mixins = tagsNamed(tags, /^(?:mixin|require-extends|require-implements)$/);
  if (mixins.length > 0) {
    facts.declare({ kind: "field", name: DEREF_MEMBER, hidden: true, node }).type = documentedType(walk, mixins);
  }
}
