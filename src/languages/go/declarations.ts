/** Declares imports, types, variables and constants. */
import { type Expression, instance, UNKNOWN } from "../../syntax/facts/expressions.ts";
import { CALL_MEMBER, DEREF_MEMBER, type Declaration, OWN_NAME, type Supertype } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { lowerValues } from "./expressions.ts";
import { declareFunction } from "./functions.ts";
import { baseNameOf, bindTypeParameters, fieldsOf, lowerFunctionType } from "./types.ts";
import type { Walk } from "./walk.ts";

export function declareImport({ facts }: Walk, node: SyntaxNode): void {
  const path = node.field("path")?.text.slice(1, -1);
  if (!path) return;
  const module = facts.module(path);
  const name = node.field("name")?.text ?? OWN_NAME;
  facts.import(module, node);
  if (name === ".") facts.wildcard(module, "inside");
  else if (name !== "_") facts.alias(name, module, "inside");
}

export function declareType(walk: Walk, spec: SyntaxNode): void {
  const { facts, inactive } = walk;
  const [nameNode, type] = [spec.field("name"), spec.field("type")];
  if (!nameNode || !type) return;
  const isAlias = spec.type === "type_alias" && type.type !== "struct_type" && type.type !== "interface_type";
  const declaration = facts.declare({
    kind: type.type === "struct_type" ? "class" : type.type === "interface_type" ? "interface" : "type",
    name: nameNode.text,
    node: extentOf(spec),
    nameNode,
    body: type.child("field_declaration_list") ?? type.child("{"),
    local: !isAtTopLevel(spec) || undefined,
    inactive,
  });
  facts.within(declaration, () => {
    declaration.typeParameters = bindTypeParameters(walk, spec);
    if (isAlias) declaration.type = walk.visit(type);
    else if (type.type === "struct_type") declaration.supertypes = declareFields(walk, type);
    else if (type.type === "interface_type") declaration.supertypes = declareInterfaceMembers(walk, type);
    else declareUnderlyingType(walk, type);
  });
}

/** Reads a `var` or `const` declaration. */
export function declareValues(walk: Walk, node: SyntaxNode): void {
  const isGlobal = isAtTopLevel(node);
  let values: readonly Expression[] = [];
  let type: Expression | undefined;
  for (const spec of (node.child("var_spec_list") ?? node).children) {
    const names = spec.fields("name").filter((name) => name.isNamed);
    const [typeNode, valueList] = [spec.field("type"), spec.field("value")];
    const literal = names.length === 1 && !typeNode ? valueList?.child("func_literal") : undefined;
    if (isGlobal && literal && names[0]?.text !== "_") {
      declareFunction(walk, literal, { node: extentOf(spec), nameNode: names[0] });
      continue;
    }
    // A constant with neither type nor value repeats the one before it.
    if (typeNode || valueList) {
      type = typeNode && walk.visit(typeNode);
      values = lowerValues(walk, valueList?.children ?? [], names.length);
    }
    for (const [index, name] of names.entries()) {
      const value = type || values[index] === UNKNOWN ? undefined : values[index];
      if (!isGlobal) walk.facts.variable(name.text, { type, value });
      else if (name.text !== "_") Object.assign(declareGlobal(walk, spec, name), { type, value });
    }
  }
}

function declareGlobal({ facts, inactive }: Walk, spec: SyntaxNode, nameNode: SyntaxNode): Declaration {
  const body = spec.field("value");
  return facts.declare({ kind: "variable", name: nameNode.text, node: extentOf(spec), nameNode, body, inactive });
}

/** Gives the embedded types. */
function declareFields(walk: Walk, struct: SyntaxNode): Supertype[] {
  const { facts } = walk;
  const embedded: Supertype[] = [];
  for (const node of fieldsOf(struct)) {
    const type = walk.visit(node.field("type"));
    const names = node.fields("name");
    for (const nameNode of names) {
      if (nameNode.text !== "_") facts.declare({ kind: "field", name: nameNode.text, node, nameNode }).type = type;
    }
    const implied = names.length === 0 ? baseNameOf(node.field("type")) : undefined;
    if (!implied) continue;
    embedded.push({ relation: "inherits", type });
    facts.declare({ kind: "field", name: implied.text, node, hidden: true }).value = instance(type);
  }
  return embedded;
}

/** Gives the embedded interfaces. */
function declareInterfaceMembers(walk: Walk, node: SyntaxNode): Supertype[] {
  const embedded: Supertype[] = [];
  for (const member of node.children) {
    if (member.type === "method_elem") {
      declareFunction(walk, member, { kind: "method", abstract: true });
      continue;
    }
    const type = walk.visit(member);
    if (type !== UNKNOWN) embedded.push({ relation: "inherits", type });
  }
  return embedded;
}

/** `type A B` has the fields and elements of `B`, or is called like it, but is no subtype of it. */
function declareUnderlyingType(walk: Walk, node: SyntaxNode): void {
  const { facts } = walk;
  if (node.type !== "function_type") {
    facts.declare({ kind: "field", name: DEREF_MEMBER, node, hidden: true }).value = instance(walk.visit(node));
    return;
  }
  const { parameters, type } = lowerFunctionType(walk, node);
  Object.assign(facts.declare({ kind: "method", name: CALL_MEMBER, node, hidden: true }), { parameters, type });
}

/** A spec that stands alone takes in its keyword, and so the doc comment above that. */
function extentOf(spec: SyntaxNode): SyntaxNode {
  return spec.parent && !spec.parent.has("(") ? spec.parent : spec;
}

function isAtTopLevel(node: SyntaxNode): boolean {
  for (let outer = node.parent; outer; outer = outer.parent) if (outer.type === "block") return false;
  return true;
}
