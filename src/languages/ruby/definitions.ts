/** Declares classes, modules and methods. */
import { type Expression, first, instance, self, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Declaration, Supertype } from "../../syntax/facts/facts.ts";
import type { DeclarationSpec } from "../../syntax/facts/facts-builder.ts";
import { sampleOf } from "../../syntax/facts/flow.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { passedTo } from "./arguments.ts";
import { bindParameters } from "./blocks.ts";
import { typesAbove } from "./types.ts";
import {
  argumentsOf,
  at,
  bodyOf,
  literalName,
  memberKey,
  membersOf,
  type Place,
  type Side,
  selfOn,
  topLevel,
  type Walk,
  withVocabulary,
} from "./walk.ts";
import { yielderOf } from "./yielders.ts";

const CLASS_FACTORIES = /^(?:::)?(?:Class\.new|Module\.new|Struct\.new|Data\.define)$/;

export function visitNamespace(walk: Walk, node: SyntaxNode): Expression {
  const name = node.field("name");
  if (!name) return walk.visit(node.field("body"));
  const base = node.field("superclass")?.children[0];
  const declaration = declareNamespace(walk, node.type === "module" ? "module" : "class", name, node);
  if (base && makesClass(base)) fillFromFactory(walk, declaration, base);
  else if (base) inherit(walk, declaration, base);
  const superclass = (base?.type === "element_reference" ? base.field("object") : base)?.text ?? "";
  for (const hook of walk.hooks) hook.enterClass?.(declaration, superclass, node.field("body"));
  visitBody(walk, declaration, node.field("body"), withVocabulary(walk, bodyOf(declaration), node));
  return UNKNOWN;
}

/** `Class.new`, `Struct.new` and the like. */
export function makesClass(node: SyntaxNode): boolean {
  const receiver = node.type === "call" ? node.field("receiver") : undefined;
  return receiver?.type !== "call" && CLASS_FACTORIES.test(`${receiver?.text}.${node.field("method")?.text}`);
}

/** Without a name the class is anonymous. */
export function visitMadeClass(walk: Walk, call: SyntaxNode, name?: SyntaxNode, statement = call): Expression {
  const kind = call.field("receiver")?.text.endsWith("Module") ? "module" : "class";
  const declaration = name
    ? declareNamespace(walk, kind, name, statement, call.field("block")?.field("body"))
    : walk.facts.declare({ kind: "class", name: "", node: call, hidden: true, local: true });
  fillFromFactory(walk, declaration, call);
  return selfOn(declaration, "static");
}

/** `class << self` */
export function visitSingletonClass(walk: Walk, node: SyntaxNode): Expression {
  const target = node.field("value");
  const defines = isOwner(walk, target) ? "static" : "local";
  if (defines === "local") walk.visit(target);
  at(walk, { ...walk.place, defines }, () => walk.facts.block(() => walk.visit(node.field("body")), "hoisted"));
  return UNKNOWN;
}

export function visitMethod(walk: Walk, node: SyntaxNode): Expression {
  const nameNode = node.field("name");
  const object = node.field("object");
  const body = node.field("body");
  if (!nameNode) return walk.visit(body);
  const defines = !object ? walk.place.defines : isOwner(walk, object) ? "static" : "local";
  if (object && defines === "local") walk.visit(object);
  const extent = { node: node.parent?.type === "argument_list" ? (node.parent.parent ?? node) : node, nameNode, body };
  const method = declareMethod(walk, nameNode.text, defines, extent);
  const place = insideMethod(walk, method, defines);
  at(walk, place, () =>
    walk.facts.within(method, () => {
      const types = typesAbove(walk, extent.node);
      const parameters = bindParameters(walk, node.field("parameters"), (name, slot) =>
        first(instance(types.parameters.get(name) ?? UNKNOWN), passedTo(walk, method, slot)),
      );
      method.parameters = parameters.map((each) => ({ ...each, type: types.parameters.get(each.name) }));
      method.type = types.result;
      setResult(method, [walk.visit(body), ...place.returned]);
    }),
  );
  const yielded = sampleOf(place.yielded);
  if (yielded !== UNKNOWN && method.kind === "method") {
    declareMethod(walk, yielderOf(method.name), defines, { node, hidden: true }).value = yielded;
  }
  return UNKNOWN;
}

export function declareMethod(
  walk: Walk,
  name: string,
  defines: Place["defines"],
  spec: Omit<DeclarationSpec, "kind" | "name">,
): Declaration {
  const { facts, place, isScript } = walk;
  if (defines === "local") return facts.declare({ kind: "function", name, local: true, ...spec });
  if (!place.owner) {
    return facts.declare({ kind: "function", name, parent: facts.file, fileLocal: isScript || undefined, ...spec });
  }
  const isStatic = defines === "static";
  const method = facts.declare({
    kind: name === "initialize" && !isStatic ? "constructor" : "method",
    name,
    parent: place.owner,
    static: isStatic || undefined,
    // Including a module does not bring along its singleton methods.
    sealed: (isStatic && place.owner.kind === "module" && !place.isForIncluders) || undefined,
    ...spec,
  });
  membersOf(walk, place.owner).set(memberKey(defines, name), method);
  return method;
}

export function insideMethod({ place }: Walk, method: Declaration, defines: Place["defines"]): Place {
  const side: Side = defines === "static" ? "static" : "instance";
  // A method defined in a block within another method ends up on some other object.
  const owner = defines === "local" && place.method ? undefined : place.owner;
  return {
    ...topLevel(),
    owner,
    self: selfOn(owner, side),
    side,
    defines: "local",
    method,
    vocabulary: place.vocabulary,
  };
}

export function setResult(method: Declaration, results: readonly Expression[]): void {
  const value = sampleOf(results);
  if (value !== UNKNOWN) method.value = value;
}

/** Later mixins are searched first, and all of them before the superclass. */
export function mixIn(owner: Declaration, module: Expression, side: Side, traits?: Pick<Supertype, "prepended">): void {
  const mixin = { relation: "implements", type: module, static: side === "static" || undefined, ...traits } as const;
  owner.supertypes = [mixin, ...(owner.supertypes ?? [])];
}

function isOwner({ place }: Walk, node: SyntaxNode | undefined): boolean {
  if (!place.owner) return false;
  return node?.type === "self" ? place.side === "static" : node?.text.split("::").at(-1) === place.owner.name;
}

function declareNamespace(
  walk: Walk,
  kind: "class" | "module",
  written: SyntaxNode,
  node: SyntaxNode,
  body = node.field("body"),
): Declaration {
  const { facts, place } = walk;
  const path = written.text.split("::").map((part) => part.trim());
  const name = path.pop() ?? "";
  let parent = place.owner ?? facts.file;
  while (parent.hidden && parent.parent) parent = parent.parent;
  if (path[0] === "") parent = facts.file;
  // In `module Shop; class Shop::Order` the path starts again from the module around it.
  for (let outer: Declaration | undefined = parent; outer?.parent; outer = outer.parent) {
    if (outer.name === path[0]) parent = outer.parent;
  }
  const qualifier = path.filter((part) => part && part !== "self").join(".") || undefined;
  const nameNode = written.field("name") ?? written;
  const declaration = facts.declare({ kind, name, qualifier, parent, open: true, node, nameNode, body });
  // By universal convention, what includes a module is extended with its `ClassMethods`.
  if (name === "ClassMethods" && parent.kind === "module") mixIn(parent, self(declaration), "static");
  return declaration;
}

/** The superclass is looked up from outside the class. */
function inherit(walk: Walk, declaration: Declaration, base: SyntaxNode): void {
  const type = walk.visit(base.type === "element_reference" ? base.field("object") : base);
  declaration.supertypes = [{ relation: "inherits", type: base.type === "call" ? UNKNOWN : type }];
}

function fillFromFactory(walk: Walk, declaration: Declaration, call: SyntaxNode): void {
  const args = argumentsOf(call);
  if (call.field("receiver")?.text.endsWith("Class") && args[0]) inherit(walk, declaration, args[0]);
  for (const argument of args) {
    const name = argument.type === "simple_symbol" && literalName(argument);
    if (name) walk.facts.declare({ kind: "method", name, parent: declaration, node: argument });
  }
  const place = { ...bodyOf(declaration), flow: walk.place.flow };
  visitBody(walk, declaration, call.field("block")?.field("body"), place);
}

function visitBody(walk: Walk, owner: Declaration, body: SyntaxNode | undefined, place = bodyOf(owner)): void {
  at(walk, place, () => walk.facts.within(owner, () => walk.visit(body)));
}
