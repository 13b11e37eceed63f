/** Members that are declared by assignment: to `this`, to a prototype, or to a named object or function. */
import {
  declared,
  type Expression,
  instance,
  intersection,
  type RecordMember,
  record,
  self,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { inherits } from "./classes.ts";
import { declareFunction } from "./functions.ts";
import { docTypes } from "./jsdoc.ts";
import { argumentsOf, dottedNames, isFunction, keyOf, unwrapped } from "./nodes.ts";
import { isInheritsCall } from "./prototypes.ts";
import { declareMember, declareUnbound, symbolNamed } from "./symbols.ts";
import { leadsSomewhere } from "./values.ts";
import type { Naming, Walk } from "./walk.ts";

/** Gives nothing, and visits nothing, when setting this property of `object` declares nothing. */
export function declareProperty(
  walk: Walk,
  object: SyntaxNode,
  value: SyntaxNode,
  nameNode: SyntaxNode,
  node: SyntaxNode,
): Expression | undefined {
  const naming = { name: nameNode.text, node, nameNode };
  if (object.type === "this") return declareOwnField(walk, value, naming);
  const [ownerName = "", ...path] = dottedNames(object) ?? [];
  const owner = symbolNamed(walk, ownerName);
  if (owner?.kind === "class" && path.length === 0 && naming.name === "prototype") {
    fillPrototype(walk, owner, value);
    return self(owner);
  }
  if (owner?.kind === "class" && path.join() === "prototype") {
    return naming.name === "constructor" ? undefined : declareAssigned(walk, owner, value, naming, self(owner));
  }
  const isOwn = owner?.parent === walk.facts.current && path.length === 0 && !(owner.kind === "variable" && owner.type);
  if (isOwn && value.type === "identifier" && holdsFunction(walk, value)) {
    const spelled = walk.expression(value);
    if (owner.kind === "variable") membersAddedTo(walk, owner).push({ name: naming.name, value: spelled });
    else declareStandIn(walk, { ...naming, parent: owner, static: true }, value);
    return spelled;
  }
  if (!isFunction(unwrapped(value))) return undefined;
  if (isOwn) {
    const method = declareAssigned(walk, owner, value, { ...naming, static: true }, declared(owner));
    if (owner.kind === "variable") membersAddedTo(walk, owner).push({ name: naming.name, value: method });
    return method;
  }
  if (walk.frame.scope && !/^proto|prototype$/i.test(object.text)) return undefined;
  // The object is not known to be a symbol, but the function is still worth a name.
  const receiver = walk.expression(object);
  const context = { receiver, expected: walk.facts.member(receiver, nameNode) };
  return declared(declareFunction(walk, unwrapped(value), declareUnbound, { ...naming, kind: "method" }, context));
}

/** Handles `Object.assign(F.prototype, {…})` and `inherits(F, Base)`, and says whether the call was one of them. */
export function visitPrototypeCall(walk: Walk, call: SyntaxNode): boolean {
  if (!walk.block.prototypes) return false;
  const [target, source, ...others] = argumentsOf(call);
  const [name = "", ...path] = dottedNames(target) ?? [];
  const owner = symbolNamed(walk, name);
  if (owner?.kind !== "class" || !source || others.length > 0) return false;
  const callee = call.field("function");
  const merges = path.join() === "prototype" && /^Object\.(assign|setPrototypeOf)$/.test(callee?.text ?? "");
  if (!merges && !isInheritsCall(call)) return false;
  walk.facts.call(walk.expression(callee), call, [], () => UNKNOWN);
  fillPrototype(walk, owner, source);
  return true;
}

export function membersAddedTo(walk: Walk, variable: Declaration): RecordMember[] {
  const known = walk.addedMembers.get(variable);
  if (known) return known;
  const members: RecordMember[] = [];
  walk.addedMembers.set(variable, members);
  variable.value = intersection([variable.value ?? UNKNOWN, record(members)]);
  return members;
}

/** In JavaScript the first `this.x = …` declares `x`. A subclass may be setting an inherited field instead. */
function declareOwnField(walk: Walk, value: SyntaxNode, naming: Naming): Expression | undefined {
  const { receiver } = walk.frame;
  if (walk.dialect !== "javascript" || receiver.kind !== "self") return undefined;
  const { owner } = receiver;
  const names = walk.memberNames.get(owner);
  if (!names || names.has(naming.name) || value.text.startsWith(`this.${naming.name}.bind(`)) return undefined;
  const isPlaceholder = value.type === "null" || value.type === "undefined";
  if (isPlaceholder && !docTypes(walk, naming.node)?.type) return undefined;
  names.add(naming.name);
  return declareAssigned(walk, owner, value, naming, receiver);
}

function declareAssigned(
  walk: Walk,
  parent: Declaration,
  value: SyntaxNode,
  naming: Naming,
  owner: Expression,
): Expression {
  const code = unwrapped(value);
  if (isFunction(code) || code.type === "method_definition") {
    const receiver = code.type === "arrow_function" ? undefined : owner;
    return declared(declareFunction(walk, code, declareMember, { ...naming, kind: "method", parent }, { receiver }));
  }
  if (value.type === "identifier" && holdsFunction(walk, value)) {
    declareStandIn(walk, { ...naming, parent }, value);
    return walk.expression(value);
  }
  const field = walk.facts.declare({ ...naming, kind: "field", parent });
  field.type = docTypes(walk, naming.node)?.type;
  field.value = walk.expression(value, field.type && instance(field.type));
  return field.value;
}

function holdsFunction(walk: Walk, name: SyntaxNode): boolean {
  return symbolNamed(walk, name.text)?.kind === "function";
}

/** After `F.prototype.add = plus`, a call of the method is a call of `plus`. */
function declareStandIn(walk: Walk, naming: Naming, name: SyntaxNode): void {
  const standsFor = symbolNamed(walk, name.text);
  const { parameters, typeParameters, type, value } = standsFor ?? {};
  const method = walk.facts.declare({ ...naming, kind: "method", hidden: true });
  Object.assign(method, { standsFor, parameters, typeParameters, type, value });
}

/** The source is an object of members, or else it names the superclass. */
function fillPrototype(walk: Walk, owner: Declaration, source: SyntaxNode): void {
  if (source.type !== "object") {
    const value = walk.expression(source);
    const created = source.field("function")?.text === "Object.create" && value.kind === "call" ? value.args[0] : value;
    const base = created && classOf(created);
    if (base && leadsSomewhere(base)) owner.supertypes = [...(owner.supertypes ?? []), inherits(base)];
    return;
  }
  for (const node of source.children) {
    const nameNode = node.field("key") ?? node.field("name");
    const name = nameNode && keyOf(nameNode).text;
    if (!name || name === "constructor") walk.expression(node.field("value") ?? node);
    else declareAssigned(walk, owner, node.field("value") ?? node, { name, node, nameNode }, self(owner));
  }
}

/** `Base`, from `Base.prototype`, `new Base()` or the name itself. */
function classOf(value: Expression): Expression {
  if (value.kind === "instance") return value.type;
  return value.kind === "call" ? value.callee : value;
}
