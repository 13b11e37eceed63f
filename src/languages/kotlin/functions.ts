/** Kotlin's functions and properties, either of which may extend another type. */
import { type Expression, generic, instance, invoke, typeOf, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Declaration, DeclarationTraits } from "../../syntax/facts/facts.ts";
import type { Scope } from "../../syntax/facts/scopes.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { traitsOf, visitAnnotations } from "./annotations.ts";
import { partsOfCall } from "./calls.ts";
import { visitExpression } from "./expressions.ts";
import { addAccessors } from "./generated.ts";
import { overloadTag, visitParameters } from "./parameters.ts";
import { BACKING_FIELD } from "./repair.ts";
import { visitStatement } from "./statements.ts";
import { erasedName, receiverNodeOf, visitDeclaredType, visitType, visitTypeParameters } from "./types.ts";
import { childAfter, nameOf, type Walk, withReceiver } from "./walk.ts";

export function visitFunction(node: SyntaxNode, outer: Walk, traits: DeclarationTraits = traitsOf(node, outer)): void {
  const { facts } = outer;
  const nameNode = node.field("name");
  if (!nameNode?.text) return;
  const list = node.child("function_value_parameters");
  const body = node.child("function_body");
  const isMember = !traits.local && facts.current.kind !== "file";
  const declaration = facts.declare({
    ...traits,
    kind: isMember ? "method" : "function",
    name: nameOf(nameNode),
    tag: receiverTag(node) + overloadTag(list),
    abstract: isMember && !body,
    node,
    nameNode,
    body,
  });
  facts.within(declaration, () => {
    const walk = visitHead(declaration, node, outer);
    declaration.parameters = visitParameters(list, walk);
    declaration.type = visitDeclaredType(node, walk);
    const value = visitFunctionBody(body, declaration.type, walk);
    if (!declaration.type) declaration.value = value;
  });
}

/** The initial value is computed in `constructorScope`, which holds the primary constructor's parameters. */
export function visitProperty(node: SyntaxNode, outer: Walk, constructorScope?: Scope): void {
  const { facts } = outer;
  const variable = node.child("variable_declaration");
  const nameNode = variable?.child("identifier");
  if (!nameNode?.text) return;
  const [getter, setter] = [node.child("getter"), node.child("setter")];
  const [kind, name] = [facts.current.kind === "file" ? "variable" : "field", nameOf(nameNode)] as const;
  const tag = receiverTag(node);
  // Declared first, so that code in this file finds it before the property.
  const backingField =
    nameOf(setter?.child("identifier")) === BACKING_FIELD
      ? facts.declare({ kind, name, tag, node, hidden: true, fileLocal: true })
      : undefined;
  const declaration = facts.declare({
    ...traitsOf(node, outer),
    kind,
    name,
    tag,
    node,
    nameNode,
    body: childAfter(node, "=") ?? node.child("property_delegate") ?? getter,
  });
  facts.within(declaration, () => {
    const walk = visitHead(declaration, node, outer);
    const type = visitDeclaredType(variable, walk);
    const initial = facts.block(() => {
      facts.scope = constructorScope ?? facts.scope;
      if (!setter || !backingField) return visitInitialValue(node, type, walk);
      backingField.standsFor = declaration;
      backingField.type = visitBackingField(setter, type, walk);
      return UNKNOWN;
    });
    facts.variable("field", { type, value: initial });
    const computed = visitFunctionBody(getter?.child("function_body"), type, walk);
    facts.variable(nameOf(setter?.child("identifier")), { type, value: initial });
    if (!backingField) visitFunctionBody(setter?.child("function_body"), undefined, walk);
    declaration.type = type;
    if (!type) declaration.value = initial === UNKNOWN ? computed : initial;
  });
  addAccessors({ declaration, node }, facts);
}

/** Gives the type of an explicit backing field, which is a subtype of the property's. */
function visitBackingField(node: SyntaxNode, propertyType: Expression | undefined, walk: Walk): Expression {
  const written = visitDeclaredType(node, walk);
  const body = node.child("function_body");
  const type = typeOf(visitFunctionBody(body, written ?? propertyType, walk));
  if (written) return written;
  // In `field = mutableListOf()`, only the property's type supplies the type arguments.
  const call = body?.children[0]?.type === "call_expression" ? partsOfCall(body.children[0]) : undefined;
  const lacksArguments = call?.args.length === 0 && !call.typeNodes;
  return lacksArguments && propertyType?.kind === "generic" ? generic(type, propertyType.args) : type;
}

export function visitInitialValue(property: SyntaxNode, type: Expression | undefined, walk: Walk): Expression {
  const delegate = property.child("property_delegate");
  if (!delegate) return visitExpression(childAfter(property, "="), walk, instance(type ?? UNKNOWN));
  return invoke(visitExpression(delegate.children[0], walk), "getValue", [UNKNOWN, UNKNOWN]);
}

/** Gives the value of a body that is an expression. */
export function visitFunctionBody(body: SyntaxNode | undefined, type: Expression | undefined, outer: Walk): Expression {
  const walk = { ...outer, returns: instance(type ?? UNKNOWN) };
  const content = body?.children[0];
  if (content?.type !== "block") return visitExpression(content, walk, walk.returns);
  visitStatement(content, walk);
  return UNKNOWN;
}

/** Visits all that comes before the name, and gives the walk for what follows it. */
function visitHead(declaration: Declaration, node: SyntaxNode, walk: Walk): Walk {
  visitAnnotations(node.child("modifiers"), walk);
  declaration.typeParameters = visitTypeParameters(node, walk);
  const receiver = receiverNodeOf(node);
  if (!receiver) return walk;
  declaration.receiver = visitType(receiver, walk);
  return withReceiver(walk, instance(declaration.receiver), declaration.name);
}

function receiverTag(node: SyntaxNode): string {
  const receiver = receiverNodeOf(node);
  return receiver ? `[${erasedName(receiver)}]` : "";
}
