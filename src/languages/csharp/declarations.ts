/** Declares namespaces and types. */
import type { SymbolKind } from "../../graph/model.ts";
import { declared, instance, self, signature, superOf, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Declaration, Supertype } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { positionName } from "./builtins.ts";
import { callWith } from "./calls.ts";
import { genericTag } from "./members.ts";
import { bindParameters, parametersIn, visitAttributes } from "./parameters.ts";
import { bindTypeParameters, lowerType } from "./types.ts";
import { dottedName } from "./usings.ts";
import { hasModifier, type Walk, wordOf } from "./walk.ts";

export const TYPE_DECLARATIONS = new Map<string, SymbolKind>([
  ["class_declaration", "class"],
  ["struct_declaration", "class"],
  ["record_declaration", "class"],
  ["interface_declaration", "interface"],
  ["enum_declaration", "enum"],
  ["delegate_declaration", "type"],
]);

export function visitFile(walk: Walk, root: SyntaxNode): void {
  // The locals of top-level statements are not in scope in the types below them.
  walk.facts.block(() => {
    for (const statement of root.childrenOfType("global_statement")) walk.visit(statement);
  }, "hoisted");

  const items = root.children.filter((node) => node.type !== "global_statement");
  const header = root.child("file_scoped_namespace_declaration");
  const start = header ? items.indexOf(header) : items.length;
  for (const node of items.slice(0, start)) walk.visit(node);
  if (header) declareNamespace(walk, header, items.slice(start + 1));
}

export function declareNamespace(walk: Walk, node: SyntaxNode, members = node.field("body")?.children ?? []): void {
  const name = dottedName(node.field("name"));
  const owner = name ? walk.facts.declare({ kind: "namespace", name, node }) : walk.facts.current;
  walk.facts.within(owner, () => {
    for (const member of members) walk.visit(member);
  });
}

export function declareType(walk: Walk, node: SyntaxNode): void {
  const { facts } = walk;
  const [nameNode, body, kind] = [node.field("name"), node.field("body"), TYPE_DECLARATIONS.get(node.type)];
  if (!nameNode || !kind) return;
  const declaration = facts.declare({
    kind,
    name: wordOf(nameNode).text,
    tag: genericTag(node) || undefined,
    open: hasModifier(node, "partial") || undefined,
    sealed: hasModifier(node, "sealed") || kind === "enum" || node.has("struct") || undefined,
    abstract: hasModifier(node, "abstract") || undefined,
    fileLocal: hasModifier(node, "file") || undefined,
    node,
    nameNode,
    body,
  });
  facts.within(declaration, () => {
    visitAttributes(walk, node);
    declaration.typeParameters = bindTypeParameters(facts, node);
    if (kind === "type") {
      const parameters = bindParameters(walk, parametersIn(node.field("parameters")));
      declaration.type = signature({ parameters, type: lowerType(facts, node.field("type")) });
      return;
    }
    declarePrimaryConstructor(walk, node);
    if (kind !== "enum") declaration.supertypes = lowerSupertypes(walk, node);
    for (const member of body?.children ?? []) walk.visit(member);
    if (kind === "enum" || node.has("struct")) declareNullableValue(facts, node);
  });
}

export function declareEnumMember(walk: Walk, node: SyntaxNode): void {
  const { facts } = walk;
  const nameNode = node.field("name");
  if (!nameNode) return;
  const member = facts.declare({ kind: "field", name: wordOf(nameNode).text, node, nameNode, static: true });
  member.value = instance(declared(facts.current));
  visitAttributes(walk, node);
  walk.visit(node.field("value"));
}

/** Only the first base of a class can be a class. Whether it is one is for the linker to find; its name is a hint. */
function lowerSupertypes(walk: Walk, node: SyntaxNode): Supertype[] {
  const { facts } = walk;
  const list = node.child("base_list");
  const bases = list?.children.filter((base) => base.type !== "argument_list") ?? [];
  const args = (list?.child("primary_constructor_base_type") ?? list)?.child("argument_list");
  if (args) callWith(walk, superOf(facts.current), args, args);

  return bases.map((base, index) => {
    const written = base.type === "primary_constructor_base_type" ? base.field("type") : base;
    const mayBeClass =
      index === 0 && !node.has("struct") && !/^([\w.:]+\.)?I[A-Z][a-z]\w*(<|$)/.test(written?.text ?? "");
    const relation = mayBeClass || facts.current.kind === "interface" ? "inherits" : "implements";
    return { relation, isGuess: index === 0, type: lowerType(facts, written) };
  });
}

/** The parameters stay in scope for the whole type. Those of a record become its properties. */
function declarePrimaryConstructor(walk: Walk, node: SyntaxNode): void {
  const { facts } = walk;
  const list = node.child("parameter_list");
  if (!list) return;
  const owner = facts.current;
  const written = parametersIn(list);
  const primary = facts.declare({ kind: "constructor", name: owner.name, node: list, body: list, hidden: true });
  primary.standsFor = owner;
  primary.parameters = bindParameters(walk, written);
  if (node.type !== "record_declaration") return;

  for (const [index, { node, nameNode }] of written.entries()) {
    const name = wordOf(nameNode).text;
    const local = facts.localNamed(name);
    const type = (local?.kind === "variable" && local.type) || UNKNOWN;
    facts.unbind(name);
    facts.declare({ kind: "field", name, node, nameNode }).type = type;
    declareHiddenField(facts, positionName(index), node).value = instance(type);
  }
}

/** `T?` is read as `T`, so the `Value` of a nullable struct or enum must be found on the type itself. */
function declareNullableValue(facts: FactsBuilder, node: SyntaxNode): void {
  if (!/\bValue\b/.test(node.text)) declareHiddenField(facts, "Value", node).value = self(facts.current);
}

function declareHiddenField(facts: FactsBuilder, name: string, node: SyntaxNode): Declaration {
  return facts.declare({ kind: "field", name, node, hidden: true });
}
