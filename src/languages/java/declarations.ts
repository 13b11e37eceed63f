/** Java's types and their members. */
import type { SymbolKind } from "../../graph/model.ts";
import { declared, type Expression, instance, type Parameter, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Declaration, Supertype } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { hasModifier, visitAnnotations } from "./annotations.ts";
import { visitCall, visitExpression } from "./expressions.ts";
import { addEnumMembers, addRecordMembers, type Written } from "./generated.ts";
import { enumBase } from "./jvm.ts";
import { addLombokMembers } from "./lombok.ts";
import { localTypeOf, overloadTag, parameterNameNode, parameterNodes, visitParameter } from "./parameters.ts";
import { visitStatement } from "./statements.ts";
import { visitType, visitTypeParameters, visitTypes, withDimensions } from "./types.ts";
import { startWalk } from "./walk.ts";

const TYPE_KINDS = new Map<string, SymbolKind>([
  ["class_declaration", "class"],
  ["record_declaration", "class"],
  ["interface_declaration", "interface"],
  ["annotation_type_declaration", "interface"],
  ["enum_declaration", "enum"],
]);

export function isTypeDeclaration(node: SyntaxNode): boolean {
  return TYPE_KINDS.has(node.type);
}

/** `components` are those of the record whose body is being visited. */
export function visitMember(node: SyntaxNode, facts: FactsBuilder, components: readonly Parameter[] = []): Written[] {
  if (isTypeDeclaration(node)) return visitTypeDeclaration(node, facts);
  switch (node.type) {
    case "method_declaration":
    case "annotation_type_element_declaration":
    case "constructor_declaration":
      return visitMethod(node, facts);
    case "compact_constructor_declaration":
      return visitMethod(node, facts, components);
    case "field_declaration":
    case "constant_declaration":
      return visitFields(node, facts);
    case "enum_constant":
      return visitEnumConstant(node, facts);
    case "enum_body_declarations":
    case "ERROR":
      return node.children.flatMap((child) => visitMember(child, facts, components));
    default:
      visitStatement(node, startWalk(facts));
      return [];
  }
}

export function visitTypeDeclaration(node: SyntaxNode, facts: FactsBuilder, traits?: { local: true }): Written[] {
  const nameNode = node.field("name");
  const body = node.field("body");
  if (!nameNode?.text) return [];
  const kind = TYPE_KINDS.get(node.type) ?? "class";
  const sealed = hasModifier(node, "final");
  const declaration = facts.declare({ kind, name: nameNode.text, node, nameNode, body, sealed, ...traits });
  if (facts.current === facts.file && !hasModifier(node, "public")) declaration.unexported = true;
  const type = { declaration, node };
  facts.within(declaration, () => {
    visitAnnotations(node, facts);
    declaration.typeParameters = visitTypeParameters(node, facts);
    declaration.supertypes = visitSupertypes(type, facts);
    visitTypes(node.field("permits")?.child("type_list"), facts);
    if (node.type === "record_declaration") {
      visitRecordBody(type, facts);
      return;
    }
    const members = visitBody(body, facts);
    if (kind === "enum") addEnumMembers(type, facts);
    addLombokMembers(type, members, facts);
  });
  return [type];
}

/** Gives an instance of the class. */
export function visitAnonymousClass(body: SyntaxNode, base: Expression, facts: FactsBuilder): Expression {
  const declaration = facts.declare({ kind: "class", name: "", node: body, hidden: true, local: true });
  declaration.supertypes = [{ relation: "inherits", type: base }];
  facts.within(declaration, () => visitBody(body, facts));
  return instance(declared(declaration));
}

function visitSupertypes({ declaration, node }: Written, facts: FactsBuilder): Supertype[] {
  const extended = visitTypes(node.field("superclass") ?? node.child("extends_interfaces")?.child("type_list"), facts);
  const implemented = visitTypes(node.field("interfaces")?.child("type_list"), facts);
  if (declaration.kind === "enum") extended.push(enumBase(declared(declaration)));
  return [
    ...extended.map((type): Supertype => ({ relation: "inherits", type })),
    ...implemented.map((type): Supertype => ({ relation: "implements", type })),
  ];
}

function visitBody(body: SyntaxNode | undefined, facts: FactsBuilder, components?: readonly Parameter[]): Written[] {
  const members = body?.children ?? [];
  // The fields of a class inside a method hide that method's locals, even above their own declaration.
  for (const declarator of facts.current.local ? members.flatMap((node) => node.fields("declarator")) : []) {
    facts.unbind(declarator.field("name")?.text ?? "");
  }
  return members.flatMap((node) => visitMember(node, facts, components));
}

function visitRecordBody(record: Written, facts: FactsBuilder): void {
  const components: Parameter[] = [];
  const fields = parameterNodes(record.node.field("parameters")).map((node): Written => {
    const component = visitParameter(node, facts);
    components.push(component);
    const declaration = facts.declare({ kind: "field", name: component.name, node, nameNode: parameterNameNode(node) });
    declaration.type = localTypeOf(component);
    facts.unbind(component.name);
    return { declaration, node };
  });
  const members = [...fields, ...visitBody(record.node.field("body"), facts, components)];
  addRecordMembers(record, components, members, facts);
  addLombokMembers(record, members, facts);
}

/** A compact constructor writes no parameters and takes `implied` ones. */
function visitMethod(node: SyntaxNode, facts: FactsBuilder, implied?: readonly Parameter[]): Written[] {
  const nameNode = node.field("name");
  if (!nameNode?.text) return [];
  const body = node.field("body");
  const resultNode = node.field("type");
  const list = (implied ? node.parent?.parent : node)?.field("parameters");
  const declaration = facts.declare({
    kind: resultNode ? "method" : "constructor",
    name: nameNode.text,
    tag: overloadTag(list),
    node,
    nameNode,
    body,
    static: hasModifier(node, "static"),
    abstract: facts.current.kind === "interface" ? !body && !isOnEveryObject(nameNode) : hasModifier(node, "abstract"),
    sealed: hasModifier(node, "private"),
  });
  facts.within(declaration, () => {
    visitAnnotations(node, facts);
    declaration.typeParameters = visitTypeParameters(node, facts);
    declaration.parameters = implied ?? parameterNodes(list).map((parameter) => visitParameter(parameter, facts));
    for (const parameter of declaration.parameters) facts.variable(parameter.name, { type: localTypeOf(parameter) });
    if (resultNode) declaration.type = withDimensions(visitType(resultNode, facts), node);
    visitTypes(node.child("throws"), facts);
    const walk = startWalk(facts, instance(declaration.type ?? UNKNOWN));
    visitExpression(node.field("value"), walk);
    visitStatement(body, walk);
  });
  return [{ declaration, node }];
}

/** An interface that repeats such a method can still stand for a lambda. */
function isOnEveryObject(name: SyntaxNode): boolean {
  return /^(equals|hashCode|toString)$/.test(name.text);
}

function visitFields(node: SyntaxNode, facts: FactsBuilder): Written[] {
  visitAnnotations(node, facts);
  const type = visitType(node.field("type"), facts);
  return node.fields("declarator").flatMap((declarator) => {
    const nameNode = declarator.field("name");
    if (!nameNode?.text) return [];
    const initial = declarator.field("value");
    const declaration: Declaration = facts.declare({
      kind: "field",
      name: nameNode.text,
      node,
      nameNode,
      body: initial,
      static: node.type === "constant_declaration" || hasModifier(node, "static"),
      sealed: hasModifier(node, "private"),
    });
    declaration.type = withDimensions(type, declarator);
    const expected = instance(declaration.type);
    facts.within(declaration, () => visitExpression(initial, startWalk(facts), expected));
    return [{ declaration, node }];
  });
}

function visitEnumConstant(node: SyntaxNode, facts: FactsBuilder): Written[] {
  const nameNode = node.field("name");
  if (!nameNode?.text) return [];
  const body = node.field("body");
  const type = declared(facts.current);
  const declaration = facts.declare({ kind: "field", name: nameNode.text, node, nameNode, body, static: true });
  declaration.type = type;
  facts.within(declaration, () => {
    visitAnnotations(node, facts);
    if (node.field("arguments")) visitCall(type, node, nameNode, startWalk(facts));
    if (body) visitAnonymousClass(body, type, facts);
  });
  return [{ declaration, node }];
}
