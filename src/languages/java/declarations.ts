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
import { localTypeOf, overloadTag, parameterNameNode, parameterNodes, visitParameter } from "./parameters.ts";
import { visitStatement } from "./statements.ts";
import { visitType, visitTypeParameters, visitTypes, withDimensions } from "./types.ts";
import { type FileWalk, startWalk } from "./walk.ts";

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
export function visitMember(node: SyntaxNode, file: FileWalk, components: readonly Parameter[] = []): Written[] {
  if (isTypeDeclaration(node)) return visitTypeDeclaration(node, file);
  switch (node.type) {
    case "method_declaration":
    case "annotation_type_element_declaration":
    case "constructor_declaration":
      return visitMethod(node, file);
    case "compact_constructor_declaration":
      return visitMethod(node, file, components);
    case "field_declaration":
    case "constant_declaration":
      return visitFields(node, file);
    case "enum_constant":
      return visitEnumConstant(node, file);
    case "enum_body_declarations":
    case "ERROR":
      return node.children.flatMap((child) => visitMember(child, file, components));
    default:
      visitStatement(node, startWalk(file));
      return [];
  }
}

export function visitTypeDeclaration(node: SyntaxNode, file: FileWalk, traits?: { local: true }): Written[] {
  const { facts } = file;
  const nameNode = node.field("name");
  const body = node.field("body");
  if (!nameNode?.text) return [];
  const kind = TYPE_KINDS.get(node.type) ?? "class";
  const sealed = hasModifier(node, "final");
  const abstract = hasModifier(node, "abstract");
  const declaration = facts.declare({ kind, name: nameNode.text, node, nameNode, body, sealed, abstract, ...traits });
  const type = { declaration, node };
  facts.within(declaration, () => {
    visitAnnotations(node, facts);
    declaration.typeParameters = visitTypeParameters(node, facts);
    declaration.supertypes = visitSupertypes(type, facts);
    visitTypes(node.field("permits")?.child("type_list"), facts);
    if (node.type === "record_declaration") {
      visitRecordBody(type, file);
      return;
    }
    const members = visitBody(body, file);
    if (kind === "enum") addEnumMembers(type, facts);
    for (const hook of file.hooks) hook.addMembers?.(type, members, facts);
  });
  return [type];
}

/** Gives an instance of the class. */
export function visitAnonymousClass(body: SyntaxNode, base: Expression, file: FileWalk): Expression {
  const { facts } = file;
  const declaration = facts.declare({ kind: "class", name: "", node: body, hidden: true, local: true });
  declaration.supertypes = [{ relation: "inherits", type: base }];
  facts.within(declaration, () => visitBody(body, file));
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

function visitBody(body: SyntaxNode | undefined, file: FileWalk, components?: readonly Parameter[]): Written[] {
  const { facts } = file;
  const members = body?.children ?? [];
  // The fields of a class inside a method hide that method's locals, even above their own declaration.
  for (const declarator of facts.current.local ? members.flatMap((node) => node.fields("declarator")) : []) {
    facts.unbind(declarator.field("name")?.text ?? "");
  }
  return members.flatMap((node) => visitMember(node, file, components));
}

function visitRecordBody(record: Written, file: FileWalk): void {
  const { facts } = file;
  const components: Parameter[] = [];
  const fields = parameterNodes(record.node.field("parameters")).map((node): Written => {
    const component = visitParameter(node, facts);
    components.push(component);
    const declaration = facts.declare({ kind: "field", name: component.name, node, nameNode: parameterNameNode(node) });
    declaration.type = localTypeOf(component);
    facts.unbind(component.name);
    return { declaration, node };
  });
  const members = [...fields, ...visitBody(record.node.field("body"), file, components)];
  addRecordMembers(record, components, members, facts);
  for (const hook of file.hooks) hook.addMembers?.(record, members, facts);
}

/** A compact constructor writes no parameters and takes `implied` ones. */
function visitMethod(node: SyntaxNode, file: FileWalk, implied?: readonly Parameter[]): Written[] {
  const { facts } = file;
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
    const walk = startWalk(file, instance(declaration.type ?? UNKNOWN));
    visitExpression(node.field("value"), walk);
    visitStatement(body, walk);
  });
  return [{ declaration, node }];
}

/** An interface that repeats such a method can still stand for a lambda. */
function isOnEveryObject(name: SyntaxNode): boolean {
  return /^(equals|hashCode|toString)$/.test(name.text);
}

function visitFields(node: SyntaxNode, file: FileWalk): Written[] {
  const { facts } = file;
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
    facts.within(declaration, () => visitExpression(initial, startWalk(file), expected));
    return [{ declaration, node }];
  });
}

function visitEnumConstant(node: SyntaxNode, file: FileWalk): Written[] {
  const { facts } = file;
  const nameNode = node.field("name");
  if (!nameNode?.text) return [];
  const body = node.field("body");
  const type = declared(facts.current);
  const declaration = facts.declare({ kind: "field", name: nameNode.text, node, nameNode, body, static: true });
  declaration.type = type;
  facts.within(declaration, () => {
    visitAnnotations(node, facts);
    if (node.field("arguments")) visitCall(type, node, nameNode, startWalk(file));
    if (body) visitAnonymousClass(body, type, file);
  });
  return [{ declaration, node }];
}
