/** Walks a Go file, handing each node to the part of the extractor that knows it. */

import { isExcludedByComments } from "../../builds/systems/go/constraints.ts";
import { type Expression, UNKNOWN } from "../../syntax/facts/expressions.ts";
import { CONCRETE } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { declareImport, declareType, declareValues } from "./declarations.ts";
import { lowerExpression } from "./expressions.ts";
import { declareFunction, declareMethod } from "./functions.ts";
import { visitStatement } from "./statements.ts";
import { lowerType } from "./types.ts";
import type { Walk } from "./walk.ts";

const DECLARATIONS = new Map<string, (walk: Walk, node: SyntaxNode) => void>([
  ["import_spec", declareImport],
  ["type_spec", declareType],
  ["type_alias", declareType],
  ["var_declaration", declareValues],
  ["const_declaration", declareValues],
  ["function_declaration", declareFunction],
  ["method_declaration", declareMethod],
]);

export function extract(root: SyntaxNode, facts: FactsBuilder): void {
  const walk: Walk = {
    facts,
    inactive: isExcludedByComments(leadingComments(root)) || undefined,
    extensions: new Map(),
    concreteTypes: new Set(),
    visit: (node) => (node ? visit(walk, node) : UNKNOWN),
  };
  facts.packageName = root.child("package_clause")?.children[0]?.text;
  walk.visit(root);
  for (const name of [...walk.concreteTypes].sort())
    facts.declare({ kind: "type", name: CONCRETE + name, node: root, hidden: true, local: true });
}

function visit(walk: Walk, node: SyntaxNode): Expression {
  const lowered = lowerExpression(walk, node) ?? lowerType(walk, node);
  if (!lowered) (DECLARATIONS.get(node.type) ?? visitStatement)(walk, node);
  return walk.facts.lowered(node, lowered ?? UNKNOWN);
}

function leadingComments({ parts }: SyntaxNode): string[] {
  const end = parts.findIndex(({ type }) => type !== "comment");
  return parts.slice(0, end).map(({ text }) => text);
}
