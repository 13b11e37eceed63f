/** Decides where a declared name can be seen from. */
import { declared, type Expression } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { DeclarationSpec } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { keyOf } from "./nodes.ts";
import type { Walk } from "./walk.ts";

/** Declares what a statement names: a local inside a block, else a member of the file or namespace. */
export function declareNamed(walk: Walk, spec: DeclarationSpec): Declaration {
  const { facts, block } = walk;
  if (block.scope) {
    const local = facts.declare({ ...spec, local: true });
    facts.bind(spec.name, declared(local), block.scope);
    return local;
  }
  const isDefault = spec.node.type === "export_statement" && spec.node.has("default");
  const fileLocal = isDefault || !isExported(walk, spec.node);
  const declaration = facts.declare({ ...spec, fileLocal, static: facts.current.kind === "module" || undefined });
  if (isDefault) facts.alias("default", declared(declaration), "outside");
  if (facts.current === facts.file && spec.kind !== "interface") walk.topLevel.set(spec.name, declaration);
  return declaration;
}

/** Declares a symbol that is reached only as a value, never by its bare name, as a method of an object is. */
export function declareUnbound(walk: Walk, spec: DeclarationSpec): Declaration {
  return walk.facts.block(() => walk.facts.declare({ ...spec, local: true }));
}

/** Tells the linker that a call of this name, on an object that a package handed back, may run the repository's code. */
export function noteFunctionKey(walk: Walk, key: SyntaxNode, value: Expression): void {
  const name = keyOf(key).text;
  if ((value.kind !== "signature" && value.kind !== "name") || walk.functionKeys.has(name)) return;
  walk.functionKeys.add(name);
  declareUnbound(walk, { kind: "variable", name, node: key, parent: walk.facts.file, hidden: true });
}

export function declareMember(walk: Walk, spec: DeclarationSpec): Declaration {
  return walk.facts.declare(spec);
}

export type Declare = typeof declareNamed;

export function isExported(walk: Walk, statement: SyntaxNode): boolean {
  return statement.type === "export_statement" || walk.block.ambient === true;
}

/** The symbol that a name stands for here, if this file has declared it by now. */
export function symbolNamed(walk: Walk, name: string): Declaration | undefined {
  const local = walk.facts.localNamed(name);
  if (!local) return walk.topLevel.get(name);
  return local.kind === "declared" ? local.declaration : undefined;
}
