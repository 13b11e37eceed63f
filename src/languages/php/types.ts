/** Lowers the types that are written in code. Scalars have no members, so they are simply unknown. */
import { declared, type Expression, intersection, self, UNKNOWN, union } from "../../syntax/facts/expressions.ts";
import type { Word } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { Walk } from "./walk.ts";

const BUILT_IN =
  /^(?:array|bool|boolean|callable|double|false|float|int|integer|iterable|list|mixed|never|null|numeric|object|resource|scalar|string|true|void|.*-.*)$/i;

export function visitType(walk: Walk, node: SyntaxNode | undefined): Expression {
  if (!node) return UNKNOWN;
  if (node.type === "named_type" || node.type === "primitive_type") return visitTypeName(walk, node);
  const parts = node.children.map((child) => visitType(walk, child));
  return node.type === "intersection_type" ? intersection(parts) : union(parts);
}

export function visitTypeName(walk: Walk, word: Word): Expression {
  const relative = relativeType(walk, word.text);
  if (relative) return relative;
  if (BUILT_IN.test(word.text)) return UNKNOWN;
  const local = walk.facts.localNamed(word.text, "type");
  return local ?? walk.names.visit(word, "class");
}

/** What `self`, `static`, `$this` or `parent` means as a type. */
export function relativeType({ owner }: Walk, name: string): Expression | undefined {
  switch (name.toLowerCase()) {
    case "self":
      return owner && !owner.isTrait ? declared(owner.declaration) : self(owner?.declaration);
    case "static":
    case "$this":
      return self(owner?.declaration);
    case "parent":
      return owner?.parent ?? UNKNOWN;
    default:
      return undefined;
  }
}
