/** How Ruby writes visibility, tests and bodies. */

import { derived } from "../../base/derived.ts";
import { isCallableKind } from "../../graph/model.ts";
import type { Syntax } from "../../syntax/facts/syntax.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

const HIDING = /^(?:private|protected|private_class_method)$/;
/** How an abstract method is written. */
const PLACEHOLDER = /^raise NotImplementedError\b/;

/** Whether a statement of a class body stands below a bare `private`, or its name is given to one. */
const hiddenIn = derived((body: SyntaxNode) => {
  const hidden = new Set<SyntaxNode | string>();
  let isHiding = false;
  for (const statement of body.children) {
    const word = statement.type === "identifier" ? statement.text : "";
    if (word === "public" || HIDING.test(word)) isHiding = word !== "public";
    if (isHiding) hidden.add(statement);
    if (statement.type !== "call" || !HIDING.test(statement.field("method")?.text ?? "")) continue;
    for (const { text } of statement.field("arguments")?.childrenOfType("simple_symbol") ?? []) hidden.add(text);
  }
  return (statement: SyntaxNode, name: string) => hidden.has(statement) || hidden.has(`:${name}`);
});

export const SYNTAX: Syntax = {
  // A private method may be called by subclasses too, which makes it protected.
  visibilityOf({ declaration, node }) {
    const inline = node.type === "call" ? node.field("method")?.text : undefined;
    if (inline === "public" || !isCallableKind(declaration.kind)) return "public";
    if (inline && HIDING.test(inline)) return "protected";
    return node.type !== "singleton_method" && node.parent && hiddenIn(node.parent)(node, declaration.name)
      ? "protected"
      : "public";
  },
  testMarkOf: ({ declaration: { kind, name } }) =>
    kind === "method" && name.startsWith("test_") ? "named" : undefined,
  bodyKindOf({ body, nameNode }) {
    // With `attr_reader` and its like, the declaration is all the code there is.
    if (!body) return nameNode?.parent?.has("end") ? "empty" : "code";
    return body.children.length === 1 && PLACEHOLDER.test(body.text) ? "none" : "code";
  },
};
