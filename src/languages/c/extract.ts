/** Lowers a C or C++ file to facts. One walk serves both grammars, which name their nodes alike. */
import { UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { readDeclarations, readTypeDefinition } from "./declarations.ts";
import { readExpression } from "./expressions.ts";
import { Notes } from "./notes.ts";
import type { PreparedSource } from "./prepare/index.ts";
import { readStatement } from "./statements.ts";
import type { Walker } from "./walker.ts";

export function extract(root: SyntaxNode, facts: FactsBuilder, source: PreparedSource): void {
  const walker: Walker = {
    facts,
    source,
    notes: new Notes(facts, source),
    prototypes: new Map(),
    constness: new Map(),
    expression: (node, expected) => (node ? facts.lowered(node, readExpression(walker, node, expected)) : UNKNOWN),
    statement: (node) => (node ? readStatement(walker, node) : UNKNOWN),
    typeDefinition: (node) => readTypeDefinition(walker, node),
  };
  readDeclarations(walker, root);
  walker.notes.catchUp(Number.POSITIVE_INFINITY);
}
