/** Walks the declarations of a file, namespace or class. */
import { isCallableKind } from "../../graph/model.ts";
import { type Expression, type TypeParameter, UNKNOWN } from "../../syntax/expressions.ts";
import type { SyntaxNode } from "../../syntax/node.ts";
import { declareType, typedefNameOf } from "./classes.ts";
import { type Declarator, declaredType, hasSpecifier, unwrap } from "./declarators.ts";
import { readInitializer } from "./expressions.ts";
import { readFunction } from "./functions.ts";
import { declare, isNamespace, readTemplateParameters, withinOwner } from "./placement.ts";
import { pathOf, readName, readType, wordOf } from "./types.ts";
import type { Walker } from "./walker.ts";

type TypeParameters = readonly TypeParameter[] | undefined;

export function readDeclarations(walker: Walker, list: SyntaxNode): void {
  for (const node of list.children) {
    walker.notes.catchUp(node.line);
    readDeclaration(walker, node);
  }
  walker.notes.catchUp(list.endLine);
}

export function readTypeDefinition(walker: Walker, node: SyntaxNode, typeParameters?: TypeParameters): Expression {
  return declareType(walker, node, (body) => readDeclarations(walker, body), typeParameters);
}

function readDeclaration(walker: Walker, node: SyntaxNode, typeParameters?: TypeParameters): void {
  switch (node.type) {
    case "function_definition":
      return readFunction(walker, node, unwrap(node.field("declarator")), typeParameters);
    case "declaration":
    case "field_declaration":
      return readDeclarators(walker, node, typeParameters);
    case "type_definition":
    case "alias_declaration":
      return declareAlias(walker, node, typeParameters);
    case "class_specifier":
    case "struct_specifier":
    case "union_specifier":
    case "enum_specifier":
      readTypeDefinition(walker, node, typeParameters);
      return;
    case "template_declaration":
      return walker.facts.block(() => {
        const parameters = readTemplateParameters(walker, node);
        for (const child of node.children.slice(1)) readDeclaration(walker, child, parameters);
      });
    case "concept_definition":
      return declareConcept(walker, node);
    case "namespace_definition":
      return readNamespace(walker, node);
    case "using_declaration":
    case "namespace_alias_definition":
      return readUsing(walker, node);
    case "friend_declaration": {
      const definition = node.child("function_definition");
      return definition && readDeclaration(walker, definition, typeParameters);
    }
    case "linkage_specification":
    case "declaration_list":
    case "field_declaration_list":
    case "ERROR":
      return readDeclarations(walker, node);
    case "static_assert_declaration":
    case "expression_statement":
    case "compound_statement":
      walker.facts.block(() => walker.statement(node));
      return;
  }
}

function readNamespace(walker: Walker, node: SyntaxNode): void {
  const { facts } = walker;
  const nameNode = node.field("name");
  const body = node.field("body");
  if (!body) return;
  if (!nameNode) return readDeclarations(walker, body);
  if (node.has("inline")) {
    // Its members are those of the namespace around it, by either name.
    facts.alias(nameNode.text, { kind: "declared", declaration: facts.current }, "both");
    return readDeclarations(walker, body);
  }
  const name = pathOf(nameNode)
    .segments.map(({ text }) => text)
    .join(".");
  facts.within(facts.declare({ kind: "namespace", name, node, nameNode, body }), () => readDeclarations(walker, body));
}

export function readUsing(walker: Walker, node: SyntaxNode): void {
  const { facts } = walker;
  const target = node.children.at(-1);
  // In a class it only brings in inherited members, which are found anyway.
  if (!target || facts.current.kind === "class") return;
  if (node.has("using") && (node.has("namespace") || node.has("enum"))) {
    return facts.wildcard(readName(walker, target, "type"), "both");
  }
  const name = wordOf(node.field("name") ?? pathOf(target).segments.at(-1) ?? target).text;
  const value = readName(walker, target, node.has("using") ? "value" : "type");
  if (isCallableKind(facts.current.kind)) facts.bind(name, value);
  else facts.alias(name, value, "both");
}

export function declareAlias(walker: Walker, node: SyntaxNode, typeParameters?: TypeParameters): void {
  const { facts } = walker;
  const written = node.field("type");
  const tagName = written?.type.endsWith("_specifier") ? written.field("name") : undefined;
  // `typedef struct node node_t;` also announces the struct, which this file may never see defined.
  const isDefinition = written && (tagName ?? written.field("body"));
  const defined = isDefinition ? readTypeDefinition(walker, written) : undefined;
  for (const part of [...node.fields("name"), ...node.fields("declarator")]) {
    const declarator = unwrap(part);
    const nameNode = declarator.name;
    if (!nameNode || nameNode.text === tagName?.text || (written && nameNode === typedefNameOf(written))) continue;
    const alias = declare(walker, { kind: "type", name: nameNode.text, node, nameNode, body: written?.field("body") });
    if (typeParameters?.length) alias.typeParameters = typeParameters;
    alias.type = facts.within(alias, () => {
      const base = tagName || !defined ? readType(walker, tagName ?? written) : defined;
      return declaredType(walker, base, declarator);
    });
  }
}

function declareConcept(walker: Walker, node: SyntaxNode): void {
  const nameNode = node.field("name");
  if (!nameNode) return;
  const concept = declare(walker, { kind: "type", name: nameNode.text, node, nameNode });
  walker.facts.within(concept, () => walker.expression(node.children.at(-1)));
}

function readDeclarators(walker: Walker, node: SyntaxNode, typeParameters: TypeParameters): void {
  const written = node.field("type");
  const parts = node.fields("declarator");
  if (written && parts.length === 0) return readDeclaration(walker, written, typeParameters);
  let base = written?.field("body") ? readTypeDefinition(walker, written) : undefined;
  for (const part of parts) {
    const declarator = unwrap(part);
    if (declarator.function) readFunction(walker, node, declarator, typeParameters);
    else {
      base ??= readType(walker, written);
      const value = node.fields("default_value").find((value) => value.start > part.end - 1);
      declareVariable(walker, node, base, { ...declarator, initializer: declarator.initializer ?? value });
    }
  }
}

function declareVariable(walker: Walker, node: SyntaxNode, base: Expression, declarator: Declarator): void {
  if (!declarator.name?.text) return;
  const path = pathOf(declarator.name);
  const nameNode = path.segments.at(-1) ?? declarator.name;
  withinOwner(walker, node, path, () => {
    const isMember = !isNamespace(walker.facts.current);
    const isStatic = hasSpecifier(node, "static");
    const variable = declare(walker, {
      kind: isMember ? "field" : "variable",
      name: wordOf(nameNode).text,
      node,
      nameNode,
      body: declarator.initializer ?? node.field("type")?.field("body"),
      static: (isMember && isStatic) || undefined,
      fileLocal: !isMember && isStatic,
      prototype: (hasSpecifier(node, "extern") && !declarator.initializer) || undefined,
    });
    const type = declaredType(walker, base, declarator);
    const value = readInitializer(walker, type, declarator);
    if (type !== UNKNOWN) variable.type = type;
    else if (node.field("type")?.type === "placeholder_type_specifier") variable.value = value;
  });
}
