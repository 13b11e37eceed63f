/** Lowers a TypeScript or JavaScript file to facts. */
import { UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { visitExpression } from "./expressions.ts";
import { visitReferenceDirectives } from "./imports.ts";
import { declareGlobals, visitStatement, visitStatements } from "./statements.ts";
import { visitType } from "./types.ts";
import type { Walk } from "./walk.ts";

const AMBIENT_STATEMENTS = new Set(["ambient_declaration", "interface_declaration", "type_alias_declaration"]);

/** Gives the finished walk, for what lies beside the code in the file. */
export function extract(
  root: SyntaxNode,
  facts: FactsBuilder,
  { dialect, hooks, readsStores }: Pick<Walk, "dialect" | "hooks" | "readsStores">,
): Walk {
  const walk: Walk = {
    facts,
    hooks,
    dialect,
    readsStores,
    topLevel: new Map(),
    memberNames: new Map(),
    addedMembers: new Map(),
    functionKeys: new Set(),
    wrappedFunctions: new Map(),
    narrowedPaths: new Map(),
    block: {},
    frame: { receiver: UNKNOWN, expectedResult: UNKNOWN, results: [] },
    expression: (node, expected = UNKNOWN) =>
      node ? facts.lowered(node, visitExpression(walk, node, expected)) : UNKNOWN,
    statement: (node) => node && visitStatement(walk, node),
    type: (node) => (node ? visitType(walk, node) : UNKNOWN),
  };
  visitReferenceDirectives(walk, root);
  if (declaresOnlyGlobals(root)) declareGlobals(walk, root, root);
  else visitStatements(walk, root);
  return walk;
}

/** A declaration file with no `import` or `export` is not a module. */
function declaresOnlyGlobals({ children }: SyntaxNode): boolean {
  return children.length > 0 && children.every(({ type }) => AMBIENT_STATEMENTS.has(type));
}
