import { UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { ParserInput } from "../language.ts";
import { declareListedNames } from "./exports.ts";
import { visitExpression } from "./expressions.ts";
import { SCRIPT_STYLE } from "./modules.ts";
import { declareRebound } from "./rebinding.ts";
import { visitStatement } from "./statements.ts";
import { Frame, type PythonHooks, type Walk } from "./walk.ts";

export function extract(root: SyntaxNode, facts: FactsBuilder, _: ParserInput, hooks: readonly PythonHooks[]): void {
  const module = new Frame("module", facts.file);
  const walk: Walk = {
    facts,
    hooks,
    module,
    frame: module,
    earlyUses: new Map(),
    rebound: new Map(),
    origins: new Map(),
    typeVariables: new Map(),
    importStyle: isScript(root) ? SCRIPT_STYLE : undefined,
    expression: (node, expected = UNKNOWN) =>
      node ? facts.lowered(node, visitExpression(walk, node, expected)) : UNKNOWN,
    statement: (node) => node && visitStatement(walk, node),
  };
  walk.statement(root);
  declareListedNames(facts, root);
  for (const hook of hooks) hook.afterModule?.(walk, root);
  declareRebound(walk);
  // Each `import *` rebinds what those before it bound, so the last is searched first.
  facts.file.wildcards?.reverse();
}

/** A file with relative imports can only be run as part of its package. */
function isScript(root: SyntaxNode): boolean {
  const hasMain = root
    .childrenOfType("if_statement")
    .some((node) => node.field("condition")?.text.includes("__main__"));
  return hasMain && !root.children.some((node) => node.has("relative_import"));
}
