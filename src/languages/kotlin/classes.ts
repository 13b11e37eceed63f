/** Kotlin's classes, objects and type aliases. */
import type { SymbolKind } from "../../graph/model.ts";
import { declared, type Expression, instance, self, superOf } from "../../syntax/facts/expressions.ts";
import type { Declaration, DeclarationTraits, Supertype } from "../../syntax/facts/facts.ts";
import type { Scope } from "../../syntax/facts/scopes.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { addEnumMembers, generate, type Written } from "../java/generated.ts";
import { arrayOf, enumBase } from "../java/jvm.ts";
import { localTypeOf } from "../java/parameters.ts";
import { hasModifier, traitsOf, visitAnnotations } from "./annotations.ts";
import { visitArguments, visitConstructorCall } from "./calls.ts";
import { visitFunction, visitProperty } from "./functions.ts";
import { addAccessors, addDataMembers, lendMembers } from "./generated.ts";
import { overloadTag, parametersIn, visitParameters } from "./parameters.ts";
import { DELEGATE_LABEL, FILLER } from "./repair.ts";
import { visitStatement } from "./statements.ts";
import { visitType, visitTypeParameters } from "./types.ts";
import { childAfter, nameOf, type Walk, withReceiver } from "./walk.ts";

/** The primary constructor, whose parameters are in scope in the initialisers but not in the methods. */
interface Initializer {
  readonly declaration: Declaration;
  readonly scope: Scope;
}

export function visitMember(node: SyntaxNode, walk: Walk): void {
  switch (node.type) {
    case "class_declaration":
    case "object_declaration":
    case "companion_object":
      visitClass(node, walk);
      break;
    case "type_alias":
      visitAlias(node, walk);
      break;
    case "function_declaration":
      visitFunction(node, walk);
      break;
    case "property_declaration":
      visitProperty(node, walk);
      break;
    case "secondary_constructor":
      visitSecondaryConstructor(node, walk);
      break;
    case "enum_entry":
      visitEnumEntry(node, walk);
      break;
    case "ERROR":
      for (const child of node.children) visitMember(child, walk);
      break;
    default:
      visitStatement(node, walk);
  }
}

export function visitClass(node: SyntaxNode, outer: Walk, traits: DeclarationTraits = traitsOf(node, outer)): void {
  const { facts } = outer;
  const owner = facts.current;
  const nameNode = node.field("name") ?? node.child("companion");
  if (!nameNode?.text) return;
  const name = nameNode.isNamed ? nameOf(nameNode) : "Companion";
  const abstract = hasModifier(node, "abstract");
  const declaration = facts.declare({
    ...traits,
    abstract,
    kind: kindOf(node),
    name,
    node,
    nameNode,
    body: bodyOf(node),
  });
  const type = { declaration, node };
  facts.within(declaration, () => {
    visitAnnotations(node.child("modifiers"), outer);
    declaration.typeParameters = visitTypeParameters(node, outer);
    const initializer = visitPrimaryConstructor(type, outer);
    const supertypes = visitSupertypes(node, outer, initializer);
    declaration.supertypes = supertypes;
    if (declaration.kind === "enum") {
      supertypes.unshift({ relation: "inherits", type: enumBase(declared(declaration)) });
      addEnumMembers(type, facts);
      generate(type, { kind: "field", name: "entries", static: true, type: arrayOf(declared(declaration)) }, facts);
    }
    if (node.has("object")) lendMembers(type, declaration, facts);
    if (node.has("companion")) lendMembers(type, owner, facts);
    visitBody(bodyOf(node), withReceiver(outer, self(declaration), name), initializer);
  });
}

/** Gives the object. */
export function visitObjectLiteral(
  node: SyntaxNode,
  outer: Walk,
  supertypes = visitSupertypes(node, outer),
): Expression {
  const declaration = outer.facts.declare({ kind: "class", name: "", node, hidden: true, local: true });
  declaration.supertypes = supertypes;
  outer.facts.within(declaration, () => visitBody(bodyOf(node), withReceiver(outer, self(declaration))));
  return instance(declared(declaration));
}

function visitBody(body: SyntaxNode | undefined, walk: Walk, initializer?: Initializer): void {
  const members = body?.children ?? [];
  // The properties of a class inside a function hide that function's locals, even above their own declaration.
  for (const member of walk.facts.current.local ? members : []) {
    const name = member.child("variable_declaration")?.child("identifier");
    if (name) walk.facts.unbind(nameOf(name));
  }
  for (const member of members) {
    if (member.type === "anonymous_initializer") initializing(initializer, walk, () => visitStatement(member, walk));
    else if (member.type === "property_declaration") visitProperty(member, walk, initializer?.scope);
    else visitMember(member, walk);
  }
}

function initializing(initializer: Initializer | undefined, { facts }: Walk, visit: () => void): void {
  facts.within(initializer?.declaration ?? facts.current, () => {
    facts.scope = initializer?.scope ?? facts.scope;
    visit();
  });
}

function visitPrimaryConstructor(type: Written, walk: Walk): Initializer | undefined {
  const { facts } = walk;
  const node = type.node.child("primary_constructor");
  if (!node) return undefined;
  const list = node.child("class_parameters");
  const declaration = facts.declare({ kind: "constructor", name: type.declaration.name, tag: overloadTag(list), node });
  declaration.sealed = hasModifier(node, "private");
  const scope = facts.within(declaration, () => {
    visitAnnotations(node.child("modifiers"), walk);
    declaration.parameters = visitParameters(list, walk);
    return facts.scope;
  });
  const properties = parametersIn(list).flatMap(({ node }, index) => {
    const parameter = declaration.parameters?.[index];
    if (!parameter || !(node.has("val") || node.has("var"))) return [];
    const nameNode = node.child("identifier");
    const property = facts.declare({ ...traitsOf(node, walk), kind: "field", name: parameter.name, node, nameNode });
    property.type = localTypeOf(parameter);
    facts.unbind(parameter.name);
    return [{ declaration: property, node }];
  });
  for (const property of properties) addAccessors(property, facts);
  if (hasModifier(type.node, "data")) addDataMembers(type, properties, facts);
  return { declaration, scope };
}

function visitSecondaryConstructor(node: SyntaxNode, walk: Walk): void {
  const owner = walk.facts.current;
  const list = node.child("function_value_parameters");
  const delegation = node.child("constructor_delegation_call");
  const body = node.child("block");
  const spec = { name: owner.name, tag: overloadTag(list), node, nameNode: node.child("constructor"), body };
  const declaration = walk.facts.declare({ kind: "constructor", sealed: hasModifier(node, "private"), ...spec });
  walk.facts.within(declaration, () => {
    visitAnnotations(node.child("modifiers"), walk);
    declaration.parameters = visitParameters(list, walk);
    if (delegation) visitConstructorCall(delegation.has("this") ? declared(owner) : superOf(owner), delegation, walk);
    visitStatement(body, walk);
  });
}

/** The superclass is the supertype whose constructor is called, in the header or by a secondary constructor. */
function visitSupertypes(node: SyntaxNode, walk: Walk, initializer?: Initializer): Supertype[] {
  const specifiers = node.child("delegation_specifiers")?.children.filter(({ text }) => text !== FILLER) ?? [];
  const callsSuper = bodyOf(node)?.children.some((member) => member.child("constructor_delegation_call")?.has("super"));
  const supertypes = specifiers.map((specifier, index): Supertype => {
    const invocation = specifier.child("constructor_invocation");
    const type = visitType((invocation ?? specifier).child("user_type") ?? specifier.children.at(-1), walk);
    const args = invocation?.child("value_arguments");
    if (args?.children[0]?.children[0]?.text === DELEGATE_LABEL) {
      initializing(initializer, walk, () => visitArguments(args, walk));
    } else if (invocation) {
      initializing(initializer, walk, () => visitConstructorCall(type, invocation, walk));
      return { relation: "inherits", type };
    }
    return { relation: node.has("interface") || (callsSuper && index === 0) ? "inherits" : "implements", type };
  });
  return supertypes.toSorted((a, b) => Number(b.relation === "inherits") - Number(a.relation === "inherits"));
}

function visitEnumEntry(node: SyntaxNode, walk: Walk): void {
  const nameNode = node.child("identifier");
  if (!nameNode?.text) return;
  const body = bodyOf(node);
  const type = declared(walk.facts.current);
  const declaration = walk.facts.declare({ kind: "field", name: nameOf(nameNode), node, nameNode, body, static: true });
  declaration.type = type;
  walk.facts.within(declaration, () => {
    visitAnnotations(node.child("modifiers"), walk);
    if (node.has("value_arguments")) visitConstructorCall(type, node, walk);
    if (body) visitObjectLiteral(node, walk, [{ relation: "inherits", type }]);
  });
}

function visitAlias(node: SyntaxNode, walk: Walk): void {
  const nameNode = node.field("type");
  if (!nameNode?.text) return;
  const declaration = walk.facts.declare({
    ...traitsOf(node, walk),
    kind: "type",
    name: nameOf(nameNode),
    node,
    nameNode,
  });
  walk.facts.within(declaration, () => {
    declaration.typeParameters = visitTypeParameters(node, walk);
    declaration.type = visitType(childAfter(node, "="), walk);
  });
}

function kindOf(node: SyntaxNode): SymbolKind {
  if (node.has("interface") || hasModifier(node, "annotation")) return "interface";
  return hasModifier(node, "enum") ? "enum" : "class";
}

function bodyOf(node: SyntaxNode): SyntaxNode | undefined {
  return node.child("class_body") ?? node.child("enum_class_body");
}
