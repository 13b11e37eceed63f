/** Walks a C# file, handing each node to the part of the extractor that knows it. */
import { type Expression, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { declareEnumMember, declareNamespace, declareType, TYPE_DECLARATIONS, visitFile } from "./declarations.ts";
import { lowerExpression } from "./expressions.ts";
import { declareExtensionBlock, declareFields, declareFunction, declareProperty } from "./members.ts";
import { visitStatement } from "./statements.ts";
import { visitAttribute } from "./types.ts";
import { declareUsing } from "./usings.ts";
import type { Walk } from "./walk.ts";

const DECLARATIONS = new Map<string, (walk: Walk, node: SyntaxNode) => void>([
  ...[...TYPE_DECLARATIONS.keys()].map((type) => [type, declareType] as const),
  ["using_directive", declareUsing],
  ["namespace_declaration", declareNamespace],
  ["enum_member_declaration", declareEnumMember],
  ["method_declaration", declareFunction],
  ["constructor_declaration", declareFunction],
  ["destructor_declaration", declareFunction],
  ["operator_declaration", declareFunction],
  ["conversion_operator_declaration", declareFunction],
  ["local_function_statement", declareFunction],
  ["property_declaration", declareProperty],
  ["indexer_declaration", declareProperty],
  ["event_declaration", declareProperty],
  ["field_declaration", declareFields],
  ["event_field_declaration", declareFields],
  ["extension_declaration", declareExtensionBlock],
  ["attribute", visitAttribute],
]);

export function extract(root: SyntaxNode, facts: FactsBuilder): void {
  visitFile(startWalk(facts), root);
}

export function startWalk(facts: FactsBuilder): Walk {
  const walk: Walk = {
    facts,
    result: { expected: UNKNOWN, returned: [] },
    visit: (node, expected = UNKNOWN) => (node ? visit(walk, node, expected) : UNKNOWN),
  };
  return walk;
}

function visit(walk: Walk, node: SyntaxNode, expected: Expression): Expression {
  const lowered = lowerExpression(walk, node, expected);
  if (!lowered) (DECLARATIONS.get(node.type) ?? visitStatement)(walk, node);
  return walk.facts.lowered(node, lowered ?? UNKNOWN);
}
