/** Declares classes, interfaces, traits and enums, with their properties and constants. */
import {
  declared,
  type Expression,
  first,
  generic,
  instance,
  member,
  self,
  UNKNOWN,
  union,
} from "../../syntax/facts/expressions.ts";
import type { Declaration, DeclarationKind, Supertype } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { visitArguments } from "./calls.ts";
import { type DocTag, tagsAbove, tagsNamed } from "./doc-comments.ts";
import { documentedType } from "./doc-types.ts";
import { visitMethod } from "./functions.ts";
import { Locals } from "./locals.ts";
import { declareMagicMembers } from "./magic-members.ts";
import { isName, segmentsOf } from "./names.ts";
import { visitTemplates, visitTypeAliases } from "./templates.ts";
import { visitType } from "./types.ts";
import type { Owner, Walk } from "./walk.ts";

export const CLASS_KINDS = new Map<string, DeclarationKind>([
  ["class_declaration", "class"],
  ["trait_declaration", "class"],
  ["interface_declaration", "interface"],
  ["enum_declaration", "enum"],
]);

export function visitNamedClass(walk: Walk, node: SyntaxNode, kind: DeclarationKind): void {
  const [nameNode, body] = [node.field("name"), node.field("body")];
  if (!nameNode) return;
  const parent = walk.names.namespace;
  visitClassBody(walk, node, walk.facts.declare({ kind, name: nameNode.text, parent, node, nameNode, body }));
}

export function visitAnonymousClass(walk: Walk, node: SyntaxNode): Expression {
  const declaration = walk.facts.declare({ kind: "class", name: "", hidden: true, local: true, node });
  visitArguments(walk, declared(declaration), node);
  visitClassBody(walk, node, declaration);
  return instance(declared(declaration));
}

/** `const A = 1, B = 2;`, in a class or outside one. */
export function visitConstants(walk: Walk, node: SyntaxNode): void {
  const kind = walk.owner ? "field" : "variable";
  for (const element of node.childrenOfType("const_element")) {
    const [nameNode, value] = element.children;
    if (!nameNode) continue;
    const constant = walk.facts.declare({ kind, name: nameNode.text, static: kind === "field", node, nameNode });
    constant.value = first(instance(visitType(walk, node.field("type"))), walk.visit(value));
  }
}

function visitClassBody(outer: Walk, node: SyntaxNode, declaration: Declaration): void {
  const tags = tagsAbove(node);
  const parentName = declaration.kind === "class" ? node.child("base_clause")?.children[0] : undefined;
  const owner: Owner = {
    declaration,
    isTrait: node.type === "trait_declaration",
    parent: parentName ? outer.names.silentClass(parentName.text) : UNKNOWN,
    assigned: new Map(),
  };
  const walk: Walk = { ...outer, owner, locals: new Locals(), returned: [] };
  walk.facts.within(declaration, () => {
    walk.visit(node.field("attributes"));
    declaration.typeParameters = visitTemplates(walk, tags);
    visitTypeAliases(walk, tags);
    const members = node.field("body")?.children ?? [];
    // A member is sought in the traits, then in the parent, and last in the interfaces.
    declaration.supertypes = [
      ...members.filter(({ type }) => type === "use_declaration").flatMap((use) => visitTraitUse(walk, use)),
      ...visitSupertypes(walk, node.child("base_clause"), "inherits", tags),
      ...visitSupertypes(walk, node.child("class_interface_clause"), "implements", tags),
    ];
    const properties = members.flatMap((child) => visitMember(walk, child));
    declareMagicMembers(walk, node, tags);
    typeByAssignment(walk, node, properties);
    for (const hook of walk.hooks) hook.leaveClass?.(walk, node, owner);
  });
}

/** Assigning to a property makes it, unless a supertype may have declared it already. */
function typeByAssignment({ facts, owner }: Walk, node: SyntaxNode, properties: readonly Declaration[]): void {
  const byName = new Map(properties.map((property) => [property.name, property]));
  const inherits = owner?.declaration.supertypes?.some(({ relation }) => relation === "inherits");
  for (const [name, values] of owner?.assigned ?? []) {
    const value = union(values);
    if (value === UNKNOWN || (inherits && !byName.has(name))) continue;
    const property = byName.get(name) ?? facts.declare({ kind: "field", name, hidden: true, node });
    if (!property.type) property.value = value;
  }
}

/** Gives the properties that it declares. */
function visitMember(walk: Walk, node: SyntaxNode): Declaration[] {
  const nameNode = node.field("name");
  if (node.type === "property_declaration") return visitProperties(walk, node);
  if (node.type === "method_declaration") visitMethod(walk, node);
  else if (node.type === "enum_case" && nameNode) {
    const type = self(walk.owner?.declaration);
    walk.facts.declare({ kind: "field", name: nameNode.text, static: true, node, nameNode }).type = type;
    walk.visit(node.field("value"));
  } else if (node.type !== "use_declaration") walk.visit(node);
  return [];
}

function visitProperties(walk: Walk, node: SyntaxNode): Declaration[] {
  const type = first(documentedType(walk, tagsNamed(tagsAbove(node), /^var$/)), visitType(walk, node.field("type")));
  walk.visit(node.field("attributes"));
  for (const hook of node.child("property_hook_list")?.children ?? []) {
    const inHook: Walk = { ...walk, locals: new Locals() };
    inHook.locals.assign("$value", instance(type));
    inHook.visit(hook.field("body"));
  }
  return node.childrenOfType("property_element").map((element) => {
    const nameNode = element.field("name") ?? element;
    const name = nameNode.text.slice(1);
    const property = walk.facts.declare({ kind: "field", name, static: node.has("static_modifier"), node, nameNode });
    if (type !== UNKNOWN) property.type = type;
    walk.visit(element.field("default_value"));
    return property;
  });
}

/** `@extends Base<Shop>` and its like give the type arguments. */
function visitSupertypes(
  walk: Walk,
  list: SyntaxNode | undefined,
  relation: Supertype["relation"],
  tags: readonly DocTag[],
): Supertype[] {
  return (list?.children ?? []).filter(isName).map((name) => {
    const simpleName = segmentsOf(name.text).at(-1);
    const matching = tagsNamed(tags, /^(?:template-)?(?:extends|implements|use)$/).filter(
      ({ text }) => segmentsOf(text.split("<")[0] ?? "").at(-1) === simpleName,
    );
    const documented = documentedType(walk, matching);
    const type = walk.names.visit(name, "class");
    return { relation, type: generic(type, documented.kind === "generic" ? documented.args : []) };
  });
}

/** A trait that `insteadof` prefers goes first, and `as` gives one of its methods another name. */
function visitTraitUse(walk: Walk, node: SyntaxNode): Supertype[] {
  const traits = visitSupertypes(walk, node, "inherits", tagsAbove(node));
  const preferred = new Set<string | undefined>();
  for (const rule of node.child("use_list")?.children ?? []) {
    const [source, ...rest] = rule.children;
    const [trait, method = source] = source?.type === "class_constant_access_expression" ? source.children : [];
    const alias = rest.find(({ type }) => type === "name");
    if (rule.type === "use_instead_of_clause") preferred.add(trait?.text);
    else if (alias && method) {
      const sources = trait ? [walk.names.silentClass(trait.text)] : traits.map(({ type }) => type);
      declareForwarder(walk, rule, alias, first(...sources.map((type) => member(type, method.text, "function"))));
    }
  }
  const isPreferred = node.children.filter(isName).map(({ text }) => preferred.has(text));
  return [...traits.filter((_, index) => isPreferred[index]), ...traits.filter((_, index) => !isPreferred[index])];
}

/** The other name is a method of the class that does nothing but call the trait's. */
function declareForwarder({ facts }: Walk, node: SyntaxNode, nameNode: SyntaxNode, target: Expression): void {
  const method = facts.declare({ kind: "method", name: nameNode.text, node, nameNode });
  method.value = facts.within(method, () => facts.call(target, node, [], () => UNKNOWN, { spread: true }));
}
