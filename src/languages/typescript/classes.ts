/** Classes, interfaces, type aliases and enums, with their members. */
import {
  call,
  declared,
  type Expression,
  generic,
  global,
  instance,
  intersection,
  self,
  typeOf,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import { CALL_MEMBER, type Declaration, INDEX_MEMBER, type Supertype } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { declareFunction, visitDecorator, visitDecorators, visitTypeParameters } from "./functions.ts";
import { isBuiltInType } from "./globals.ts";
import { docTypes } from "./jsdoc.ts";
import { isFunction, keyOf, unwrapped, wrapsCode } from "./nodes.ts";
import { type Declare, declareMember, declareNamed } from "./symbols.ts";
import { isMappedType, visitIndexSignature, visitTypes } from "./types.ts";
import { oneOf } from "./values.ts";
import { type Naming, type Walk, withFrame } from "./walk.ts";

export function declareClass(walk: Walk, node: SyntaxNode, declare: Declare, naming: Naming): Declaration {
  const body = node.field("body");
  const owner = declare(walk, { ...naming, kind: "class", body, open: true });
  const names = body?.children.flatMap((member) => nameNodeOf(member)?.text ?? []);
  walk.memberNames.set(owner, new Set(names));
  walk.facts.within(owner, () => {
    const ownName = node.type === "class" ? node.field("name") : undefined;
    if (ownName) walk.facts.bind(ownName.text, declared(owner));
    if (naming.node !== node) visitDecorators(walk, naming.node);
    visitDecorators(walk, node, naming.node);
    owner.typeParameters = visitTypeParameters(walk, node) ?? docTypes(walk, naming.node)?.typeParameters;
    owner.supertypes = node.child("class_heritage")?.children.flatMap((clause) => visitHeritage(walk, clause));
    visitMembers(walk, body, owner);
  });
  return owner;
}

/** What a global one adds to a built-in type does not make that type the repository's. */
export function declareInterface(walk: Walk, node: SyntaxNode, naming: Naming): void {
  const body = node.field("body");
  const addsToBuiltIn = walk.facts.current.kind === "namespace" && isBuiltInType(naming.name);
  const owner = declareNamed(walk, { ...naming, kind: addsToBuiltIn ? "extension" : "interface", body, open: true });
  walk.facts.within(owner, () => {
    owner.typeParameters = visitTypeParameters(walk, node);
    if (addsToBuiltIn) owner.type = generic(global(naming.name), owner.typeParameters ?? []);
    owner.supertypes = visitTypes(walk, node.child("extends_type_clause")).map(inherits);
    visitMembers(walk, body, owner);
  });
}

/** An alias of an object literal type has members of its own, as an interface does. */
export function declareTypeAlias(walk: Walk, node: SyntaxNode, naming: Naming): void {
  const value = node.field("value");
  const body = value?.type === "object_type" && !isMappedType(value) ? value : undefined;
  const alias = declareNamed(walk, { ...naming, kind: "type", body });
  walk.facts.within(alias, () => {
    alias.typeParameters = visitTypeParameters(walk, node);
    if (body) visitMembers(walk, body, alias);
    else alias.type = walk.type(value);
  });
}

export function declareEnum(walk: Walk, node: SyntaxNode, naming: Naming): void {
  const { facts } = walk;
  const body = node.field("body");
  const owner = declareNamed(walk, { ...naming, kind: "enum", body, open: true });
  facts.within(owner, () => {
    for (const member of body?.children ?? []) {
      if (member.type === "ERROR") continue;
      const name = keyOf(member.field("name") ?? member).text;
      walk.expression(member.field("value"));
      facts.bind(
        name,
        declared(facts.declare({ kind: "field", name, node: member, nameNode: member.field("name"), static: true })),
      );
    }
  });
}

export function inherits(type: Expression): Supertype {
  return { relation: "inherits", type };
}

/** A superclass is any expression, such as a call that returns a class. */
function visitSuperclass(walk: Walk, node: SyntaxNode | undefined): Expression {
  return typeMadeBy(walk.expression(node));
}

/** What a mixin returns also has the members of the class that it was given. */
function typeMadeBy(value: Expression): Expression {
  if (value.kind !== "call") return value;
  const bases = value.args.filter((each) => each.kind === "call" || ("name" in each && /^[A-Z]/.test(each.name)));
  return intersection([typeOf(call(value)), ...bases.map(typeMadeBy)]);
}

function visitHeritage(walk: Walk, clause: SyntaxNode): Supertype[] {
  if (clause.type === "implements_clause") {
    return visitTypes(walk, clause).map((type) => ({ relation: "implements", type }));
  }
  if (clause.type !== "extends_clause") return [inherits(visitSuperclass(walk, clause))];
  const superclass = visitSuperclass(walk, clause.field("value"));
  return [inherits(generic(superclass, visitTypes(walk, clause.field("type_arguments"))))];
}

function visitMembers(walk: Walk, body: SyntaxNode | undefined, owner: Declaration): void {
  // The TypeScript grammar puts a method's decorators beside it.
  let decorators: SyntaxNode[] = [];
  for (const node of body?.children ?? []) {
    if (node.type === "decorator") {
      decorators.push(node);
      continue;
    }
    const isStatic = node.has("static") || node.has("static get");
    const receiver = isStatic ? declared(owner) : self(owner);
    withFrame(walk, { ...walk.frame, receiver }, () => {
      const member = visitMember(walk, node, { node, firstNode: decorators[0], static: isStatic });
      walk.facts.within(member ?? owner, () => {
        for (const decorator of decorators) visitDecorator(walk, decorator, node);
        visitDecorators(walk, node);
      });
    });
    decorators = [];
  }
}

function visitMember(walk: Walk, node: SyntaxNode, place: Omit<Naming, "name">): Declaration | undefined {
  const nameNode = nameNodeOf(node);
  if (nameNode?.type === "computed_property_name") walk.expression(nameNode);
  const name = nameNode ? keyOf(nameNode).text : "";
  const sealed = name.startsWith("#") || node.child("accessibility_modifier")?.text === "private";
  const naming = { ...place, name, nameNode, sealed };
  switch (node.type) {
    case "method_definition":
    case "method_signature":
    case "abstract_method_signature":
      return declareMethod(walk, node, naming);
    case "call_signature":
    case "construct_signature":
      return declareFunction(walk, node, declareMember, { ...place, kind: "method", name: CALL_MEMBER, hidden: true });
    case "public_field_definition":
    case "field_definition":
    case "property_signature":
      return declareField(walk, node, naming);
    case "index_signature": {
      const field = walk.facts.declare({ ...place, kind: "field", name: INDEX_MEMBER, hidden: true });
      field.type = visitIndexSignature(walk, node);
      return field;
    }
    default:
      walk.statement(node);
      return undefined;
  }
}

/** How a getter or setter is declared, in a class or an object. */
export function accessorTraits(node: SyntaxNode): Pick<Declaration, "accessor" | "tag"> {
  if (node.has("set")) return { accessor: true, tag: "[set]" };
  return node.has("get") || node.has("static get") ? { accessor: true } : {};
}

function declareMethod(walk: Walk, node: SyntaxNode, naming: Naming): Declaration {
  const inClass = walk.facts.current.kind === "class";
  const kind = inClass && naming.name === "constructor" ? "constructor" : "method";
  const abstract = !inClass || node.type === "abstract_method_signature";
  const spec = { ...naming, ...accessorTraits(node), kind, abstract } as const;
  return declareFunction(walk, node, declareMember, spec, { receiver: walk.frame.receiver });
}

function declareField(walk: Walk, node: SyntaxNode, naming: Naming): Declaration {
  const { facts } = walk;
  const [annotation, value] = [node.field("type"), node.field("value")];
  if (value && isFunction(unwrapped(value))) {
    const storedAs = annotation && walk.type(annotation);
    const context = { expected: instance(storedAs ?? UNKNOWN), receiver: walk.frame.receiver };
    const method = declareFunction(walk, unwrapped(value), declareMember, { ...naming, kind: "method" }, context);
    return Object.assign(method, { storedAs });
  }
  const field = facts.declare({ ...naming, kind: "field", wrapsCode: wrapsCode(value) });
  facts.within(field, () => {
    field.type = annotation ? walk.type(annotation) : docTypes(walk, node)?.type;
    const initial = oneOf([walk.expression(value, instance(field.type ?? UNKNOWN))]);
    if (!field.type && initial !== UNKNOWN) field.value = initial;
  });
  return field;
}

function nameNodeOf(member: SyntaxNode): SyntaxNode | undefined {
  return member.field("name") ?? member.field("property");
}
