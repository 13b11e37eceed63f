/** Walks the declarations of a file, namespace or class. */
import { isCallableKind } from "../../graph/model.ts";
import { declared, type Expression, type TypeParameter, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { readInitializer } from "./calls.ts";
import { declareType, typedefNameOf } from "./classes.ts";
import { type Declarator, declaredType, hasSpecifier, storedType, unwrap } from "./declarators.ts";
import { readFunction } from "./functions.ts";
import { declare, isNamespace, readTemplateParameters, withinOwner } from "./placement.ts";
import { GLOBAL_NAMESPACE, pathOf, readName, readType, wordOf } from "./types.ts";
import type { Walker } from "./walker.ts";

type TypeParameters = readonly TypeParameter[] | undefined;

const READERS = new Map<string, (walker: Walker, node: SyntaxNode, typeParameters: TypeParameters) => unknown>([
  ["function_definition", readFunctionDefinition],
  ["declaration", readDeclarators],
  ["field_declaration", readDeclarators],
  ["type_definition", declareAlias],
  ["alias_declaration", declareAlias],
  ["class_specifier", readTypeDefinition],
  ["struct_specifier", readTypeDefinition],
  ["union_specifier", readTypeDefinition],
  ["enum_specifier", readTypeDefinition],
  ["template_declaration", readTemplate],
  ["concept_definition", declareConcept],
  ["namespace_definition", readNamespace],
  ["namespace_alias_definition", readUsing],
  ["using_declaration", readUsing],
  ["friend_declaration", readFriend],
  ["linkage_specification", readDeclarations],
  ["declaration_list", readDeclarations],
  ["field_declaration_list", readDeclarations],
  ["ERROR", readDeclarations],
  ["static_assert_declaration", readStrayCode],
  ["expression_statement", readStrayCode],
  ["compound_statement", readStrayCode],
]);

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
  READERS.get(node.type)?.(walker, node, typeParameters);
}

function readFunctionDefinition(walker: Walker, node: SyntaxNode, typeParameters: TypeParameters): void {
  readFunction(walker, node, unwrap(node.field("declarator")), typeParameters);
}

function readTemplate(walker: Walker, node: SyntaxNode): void {
  walker.facts.block(() => {
    const parameters = readTemplateParameters(walker, node);
    for (const child of node.children.slice(1)) readDeclaration(walker, child, parameters);
  });
}

function readFriend(walker: Walker, node: SyntaxNode, typeParameters: TypeParameters): void {
  const definition = node.child("function_definition");
  if (definition) readFunctionDefinition(walker, definition, typeParameters);
}

/** What is left of a function whose head did not parse. */
function readStrayCode(walker: Walker, node: SyntaxNode): void {
  walker.facts.block(() => walker.statement(node));
}

function readNamespace(walker: Walker, node: SyntaxNode): void {
  const { facts } = walker;
  const nameNode = node.field("name");
  const body = node.field("body");
  if (!body) return;
  if (nameNode && !node.has("inline")) {
    const name = pathOf(nameNode)
      .segments.map(({ text }) => text)
      .join(".");
    facts.within(facts.declare({ kind: "namespace", name, node, nameNode, body }), () =>
      readDeclarations(walker, body),
    );
    return;
  }
  // The members of an inline or anonymous namespace are those of the one around it.
  if (nameNode)
    facts.alias(nameNode.text, facts.current === facts.file ? GLOBAL_NAMESPACE : declared(facts.current), "both");
  readDeclarations(walker, body);
}

export function readUsing(walker: Walker, node: SyntaxNode): void {
  const { facts } = walker;
  const target = node.children.at(-1);
  // In a class it only brings in inherited members, which are found anyway.
  if (!target || facts.current.kind === "class") return;
  if (node.has("using") && (node.has("namespace") || node.has("enum"))) {
    facts.wildcard(readName(walker, target, "type"), "both");
    return;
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
  if (written && parts.length === 0) readDeclaration(walker, written, typeParameters);
  let base = parts.length > 0 && written?.field("body") ? readTypeDefinition(walker, written) : undefined;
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
    if (type !== UNKNOWN) variable.type = storedType(walker, type, declarator);
    else if (node.field("type")?.type === "placeholder_type_specifier") variable.value = value;
  });
}
