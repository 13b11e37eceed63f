/** How C and C++ write visibility, tests and bodies. */

import { derived } from "../../base/derived.ts";
import type { Visibility } from "../../graph/model.ts";
import { bracedBodyKind, type Syntax } from "../../syntax/facts/syntax.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

/** The label that each member of a class stands under. */
const labelsIn = derived((body: SyntaxNode) => {
  let label: Visibility = body.parent?.type === "class_specifier" ? "private" : "public";
  const labels = new Map<SyntaxNode, Visibility>();
  for (const member of body.children) {
    const word = member.type === "access_specifier" ? member.text : "";
    if (word === "public" || word === "protected" || word === "private") label = word;
    labels.set(member, label);
  }
  return labels;
});

export const SYNTAX: Syntax = {
  visibilityOf({ declaration, node }) {
    // What is `static` in a header is open to all that include it.
    if (declaration.parent?.kind !== "class") return "public";
    return (node.parent && labelsIn(node.parent).get(node)) ?? "public";
  },
  // The extractor marks what a macro such as `TEST` declares.
  testMarkOf: () => undefined,
  bodyKindOf: bracedBodyKind,
};
