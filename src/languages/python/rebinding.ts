/** Settles a name that a module both defines and imports. What binds it last wins, and a branch may not run. */
import { appendTo } from "../../base/collections.ts";
import { declared, type Expression, record } from "../../syntax/facts/expressions.ts";
import { type Declaration, REBOUND } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { Walk } from "./walk.ts";

/** After an import that is sure to run, what the module had under that name is known only to the code in between. */
export function replaceDefinition(walk: Walk, name: string, statement: SyntaxNode): void {
  const { module, rebound } = walk;
  const earlier = module.members.get(name);
  if (!earlier || !isSureToRun(statement)) return;
  bindEarlyUses(walk, earlier);
  module.members.delete(name);
  rebound.delete(name);
  for (const declaration of [earlier, ...(module.definitions.get(name) ?? [])]) declaration.local = true;
}

/** For an import that may not run, or a `*` that may not bring the name. */
export function mayRebind(walk: Walk, name: string, value: Expression, statement: SyntaxNode): void {
  const earlier = walk.frame === walk.module ? walk.module.members.get(name) : undefined;
  // A type has to be one declaration, for others to inherit from it.
  if (earlier?.kind !== "function" && !(earlier?.kind === "class" && isSureToRun(statement))) return;
  bindEarlyUses(walk, earlier);
  if (!isSureToRun(statement)) appendTo(walk.rebound, name, declared(earlier));
  appendTo(walk.rebound, name, value);
}

/** A function that is defined in a branch, such as `except ImportError`, stands beside the one that was imported. */
export function noteDefinition({ module, rebound }: Walk, definition: Declaration, statement: SyntaxNode): void {
  const imported = module.imported.get(definition.name);
  if (isSureToRun(statement)) rebound.delete(definition.name);
  else if (imported && definition.kind === "function") rebound.set(definition.name, [imported, declared(definition)]);
}

export function declareRebound({ facts, rebound }: Walk): void {
  const members = [...rebound].flatMap(([name, values]) => values.map((value) => ({ name, value })));
  if (members.length > 0) facts.alias(REBOUND, record(members), "outside");
}

function bindEarlyUses({ earlyUses }: Walk, definition: Declaration): void {
  for (const use of earlyUses.get(definition.name) ?? [])
    if (use.line > definition.position.line) use.bound = declared(definition);
  earlyUses.delete(definition.name);
}

function isSureToRun(statement: SyntaxNode): boolean {
  return statement.parent?.type === "module";
}
