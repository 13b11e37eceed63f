/** Walks a file namespace by namespace, and sends each node to the code that knows it. */
import { type Expression, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { ParserInput } from "../language.ts";
import { CLASS_KINDS, visitAnonymousClass, visitConstants, visitNamedClass } from "./classes.ts";
import { visitExpression } from "./expressions.ts";
import { visitFunction } from "./functions.ts";
import { Locals } from "./locals.ts";
import { Names, segmentsOf } from "./names.ts";
import { STATEMENTS } from "./statements.ts";
import type { PhpHooks, Walk } from "./walk.ts";

export function visitFile(root: SyntaxNode, facts: FactsBuilder, _: ParserInput, hooks: readonly PhpHooks[]): void {
  let walk: Walk = { facts, hooks, names: new Names(facts, facts.file), locals: new Locals(), returned: [], visit };
  for (const node of root.children) {
    // With or without braces, a namespace lasts until the next one.
    if (node.type === "namespace_definition") walk = enterNamespace(walk, node);
    facts.within(walk.names.namespace, () =>
      walk.visit(node.type === "namespace_definition" ? node.field("body") : node),
    );
  }
}

function enterNamespace(walk: Walk, node: SyntaxNode): Walk {
  const { facts } = walk;
  const nameNode = node.field("name");
  const name = segmentsOf(nameNode?.text ?? "").join(".");
  const namespace = name ? facts.declare({ kind: "namespace", name, node, nameNode }) : facts.file;
  return { ...walk, names: new Names(facts, namespace) };
}

function visit(this: Walk, node: SyntaxNode | undefined, expected = UNKNOWN): Expression {
  if (!node) return UNKNOWN;
  const visitStatement = STATEMENTS.get(node.type);
  const classKind = CLASS_KINDS.get(node.type);
  if (visitStatement) visitStatement(this, node);
  else if (classKind) visitNamedClass(this, node, classKind);
  else if (node.type === "function_definition") visitFunction(this, node);
  else if (node.type === "const_declaration") visitConstants(this, node);
  else if (node.type === "namespace_use_declaration") this.names.visitUse(node);
  else if (node.type === "anonymous_class") return visitAnonymousClass(this, node);
  else return this.facts.lowered(node, visitExpression(this, node, expected));
  return UNKNOWN;
}
