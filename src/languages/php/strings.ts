import type { SyntaxNode } from "../../syntax/parse/node.ts";

/** The text of a string literal that has no escapes and no variables. */
export function stringValue(node: SyntaxNode | undefined): string | undefined {
  if (node?.type !== "string" && node?.type !== "encapsed_string") return undefined;
  return node.children.every(({ type }) => type === "string_content") ? node.text.slice(1, -1) : undefined;
}
