/** Declares structs, unions and enums. */
import { type Expression, member, self, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Declaration, Supertype } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { derivedTraits, extentOf, isInactive, noteAttributes } from "./attributes.ts";
import { visitExpression } from "./expressions.ts";
import { keywordModule, wordOf } from "./paths.ts";
import { variantField } from "./patterns.ts";
import { visitType } from "./types.ts";
import type { Walk } from "./walk.ts";

export function visitStruct({ facts, hooks }: Walk, node: SyntaxNode, owner: Declaration): void {
  for (const hook of hooks) hook.visitDataType(facts, node);
  owner.supertypes = derivedSupertypes(facts, node);
  const body = node.field("body");
  if (body?.type === "ordered_field_declaration_list") {
    const types = declarePositions(facts, body, (index) => index);
    declareMaker(facts, node, "constructor", types, owner);
  }
  for (const field of body?.childrenOfType("field_declaration") ?? []) {
    const name = field.field("name");
    if (!name) continue;
    const declaration = facts.declare({
      kind: "field",
      name: wordOf(name).text,
      inactive: isInactive(field),
      ...extentOf(field),
    });
    noteAttributes(facts, field);
    declaration.type = visitType(facts, field.field("type"));
  }
}

/** A variant that takes arguments is a constructor, and any other a constant. Its fields are hidden ones of the enum. */
export function visitEnum(walk: Walk, node: SyntaxNode, owner: Declaration): void {
  const { facts, hooks } = walk;
  for (const hook of hooks) hook.visitDataType(facts, node);
  owner.supertypes = derivedSupertypes(facts, node);
  for (const variant of node.field("body")?.childrenOfType("enum_variant") ?? []) {
    const name = variant.field("name")?.text;
    const body = variant.field("body");
    if (!name) continue;
    noteAttributes(facts, variant);
    if (body?.type === "ordered_field_declaration_list") {
      const types = declarePositions(facts, body, (index) => variantField(name, index));
      const shown = facts.declare({ kind: "constructor", name, ...extentOf(variant), body: undefined });
      declareMaker(facts, variant, "function", types, shown);
      continue;
    }
    facts.declare({ kind: "field", name, static: true, ...extentOf(variant) }).type = self(owner);
    for (const field of body?.childrenOfType("field_declaration") ?? []) {
      const fieldName = wordOf(field.field("name") ?? field).text;
      declareHiddenField(facts, variantField(name, fieldName), field.field("type") ?? field);
    }
    visitExpression(walk, variant.field("value"));
  }
}

function declarePositions(facts: FactsBuilder, list: SyntaxNode, nameAt: (index: string) => string): Expression[] {
  return list.fields("type").map((type, index) => declareHiddenField(facts, nameAt(String(index)), type));
}

function declareHiddenField(facts: FactsBuilder, name: string, type: SyntaxNode): Expression {
  const field = facts.declare({ kind: "field", name, hidden: true, node: type });
  field.standsFor = facts.current;
  field.type = visitType(facts, type);
  return field.type;
}

/** What a call of a tuple struct or variant finds by its name. */
function declareMaker(
  facts: FactsBuilder,
  node: SyntaxNode,
  kind: "constructor" | "function",
  types: readonly Expression[],
  shown: Declaration,
): void {
  const maker = facts.declare({ kind, name: shown.name, hidden: true, static: true, node });
  maker.standsFor = shown;
  maker.parameters = types.map((type) => ({ name: "", type }));
  maker.type = self(facts.current);
}

function derivedSupertypes(facts: FactsBuilder, node: SyntaxNode): Supertype[] {
  return derivedTraits(node).map(([head, ...rest]) => {
    const root = head ? (keywordModule(facts, [head.text]) ?? facts.silentName(head, "type")) : UNKNOWN;
    return { relation: "implements", type: rest.reduce((of, { text }) => member(of, text, "type"), root) };
  });
}
