/** Declares classes and functions. */
import { appendTo } from "../../graph/collections.ts";
import { type Expression, instance, NULL, type Parameter, self, typeOf, UNKNOWN } from "../../syntax/expressions.ts";
import { CALL_MEMBER, type Declaration, type Supertype } from "../../syntax/facts.ts";
import { sampleOf } from "../../syntax/flow.ts";
import type { SyntaxNode } from "../../syntax/node.ts";
import type { Extent } from "../../syntax/position.ts";
import { visitCallee } from "./calls.ts";
import { containerOf, DICT, GENERATOR, STR, TUPLE } from "./protocols.ts";
import { declareTypeParameters, visitType, writtenType } from "./types.ts";
import { dottedWords, Frame, inFrame, originOf, plainNameOf, type Walk } from "./walk.ts";

const ENUM_BASES = /^enum\.(?:Int|Str|Repr)?(?:Enum|Flag)$/;
const GETTER = /property$|^reify$|^declared_attr$/i;
const ACCESSOR_TAGS = new Map([
  ["setter", "[set]"],
  ["deleter", "[delete]"],
]);
const IMPLICIT_CLASS_METHODS = new Set(["__new__", "__init_subclass__", "__class_getitem__"]);

export function visitClass(walk: Walk, node: SyntaxNode): void {
  const { facts, frame } = walk;
  const name = node.field("name")?.text;
  if (!name) return;
  const bases = node.field("superclasses")?.children ?? [];
  const origins = bases.map((base) => originOf(walk, dottedWords(base.type === "subscript" ? base.children[0] : base)));
  const isEnum = origins.some((origin) => ENUM_BASES.test(origin));
  const kind = isEnum ? "enum" : origins.includes("typing.Protocol") ? "interface" : "class";
  const declaration = facts.declare({ kind, name, local: frame.kind === "function" || undefined, ...extentOf(node) });
  facts.within(declaration, () => {
    visitDecorators(walk, node);
    declareTypeParameters(walk, node.field("type_parameters"));
    // `Generic[K, V]` fixes the order of the type parameters, wherever it stands.
    const isMarker = (index: number): boolean => /^typing\.(?:Generic|Protocol)$/.test(origins[index] ?? "");
    for (const [index, base] of bases.entries()) if (isMarker(index)) visitType(walk, base);
    const supertypes = bases.flatMap((base, index) => (isMarker(index) ? [] : visitBase(walk, base, name)));
    if (supertypes.length > 0) declaration.supertypes = supertypes;
    const classFrame = new Frame("class", declaration);
    classFrame.boundInBody = namesBoundIn(node.field("body"));
    inFrame(walk, classFrame, () => walk.statement(node.field("body")));
  });
  register(frame, declaration);
}

export function visitFunction(walk: Walk, node: SyntaxNode): void {
  const { facts, frame } = walk;
  const name = node.field("name")?.text;
  if (!name) return;
  const decorators = decoratorsOf(node).map((decorator) =>
    plainNameOf(walk, dottedWords(decorator.field("function") ?? decorator)),
  );
  const isMethod = frame.kind === "class";
  const takesClass = decorators.includes("classmethod") || IMPLICIT_CLASS_METHODS.has(name);
  const isStatic = decorators.includes("staticmethod");
  const tag = decorators.map((decorator) => ACCESSOR_TAGS.get(decorator)).find(Boolean);
  const declaration = facts.declare({
    kind: !isMethod ? "function" : name === "__init__" ? "constructor" : "method",
    name,
    tag,
    local: frame.kind === "function" || undefined,
    static: (isMethod && (takesClass || isStatic)) || undefined,
    abstract: decorators.includes("abstractmethod") || undefined,
    accessor: (isMethod && (tag !== undefined || decorators.some((decorator) => GETTER.test(decorator)))) || undefined,
    sealed: (isMethod && name.startsWith("__") && !name.endsWith("__")) || undefined,
    ...extentOf(node),
  });
  const inner = new Frame("function", declaration);
  inner.receiver = frame.receiver;
  const written = [...(node.field("parameters")?.children ?? [])];
  const visitInside = (): void => {
    visitDecorators(walk, node);
    declareTypeParameters(walk, node.field("type_parameters"));
    const receiver = isMethod && !isStatic && written[0] && nameOf(written[0]);
    if (receiver && receiver.parent?.type !== "list_splat_pattern") {
      const value = takesClass ? typeOf(self(frame.owner)) : self(frame.owner);
      bindSelfType(walk, written.shift()?.field("type"));
      inner.receiver = { name: receiver.text, value, classFrame: frame };
    }
    // Annotations and defaults see the names around the function, not its locals.
    const values = visitSignature(walk, node, written, inner);
    facts.block(() => {
      for (const [name, value] of values) inner.flow.set(name, facts.variable(name, { value }));
      inFrame(walk, inner, () => walk.statement(node.field("body")));
    }, "hoisted");
  };
  facts.within(declaration, visitInside);
  if (!node.field("return_type")) declaration.value = inferredResult(inner);
  settleOverloads(frame, declaration, decorators);
  if (isMethod && name === "__call__") declareCallMember(walk, node, declaration);
  register(frame, declaration);
}

function register(frame: Frame, declaration: Declaration): void {
  frame.members.set(declaration.name, declaration);
  frame.flow.set(declaration.name, undefined);
}

function extentOf(definition: SyntaxNode): Extent {
  const body = definition.field("body");
  const opening = body?.children[0];
  const hasDoc = opening?.type === "expression_statement" && opening.children[0]?.type === "string";
  return {
    node: definition.parent?.type === "decorated_definition" ? definition.parent : definition,
    nameNode: definition.field("name"),
    body,
    doc: hasDoc ? opening : undefined,
  };
}

function decoratorsOf(definition: SyntaxNode): SyntaxNode[] {
  if (definition.parent?.type !== "decorated_definition") return [];
  return definition.parent.childrenOfType("decorator").flatMap((decorator) => decorator.children.slice(0, 1));
}

function visitDecorators(walk: Walk, definition: SyntaxNode): void {
  for (const decorator of decoratorsOf(definition)) {
    if (decorator.type === "call") walk.expression(decorator);
    else if (!ACCESSOR_TAGS.has(decorator.field("attribute")?.text ?? "")) {
      walk.facts.call(visitCallee(walk, decorator), decorator, [decorator], () => UNKNOWN);
    }
  }
}

function visitBase(walk: Walk, base: SyntaxNode, className: string): Supertype[] {
  // In `class Shop(Shop)` the base is the one that was imported.
  const imported = base.text === className ? walk.frame.imported.get(className) : undefined;
  const type = imported ?? visitType(walk, base);
  return type === UNKNOWN || base.text === "object" ? [] : [{ relation: "inherits", type }];
}

function namesBoundIn(body: SyntaxNode | undefined): Set<string> {
  const names = new Set<string>();
  for (const statement of body?.children ?? []) {
    const name = (statement.field("definition") ?? statement).field("name") ?? statement.children[0]?.field("left");
    if (name) names.add(name.text);
  }
  return names;
}

/** `def copy(self: T) -> T` is the older way to write `Self`. */
function bindSelfType(walk: Walk, annotation: SyntaxNode | undefined): void {
  const name = annotation?.text.match(/\w+(?=\W*$)/)?.[0];
  if (name && walk.typeVariables.has(name)) walk.facts.bind(name, self(walk.frame.owner));
}

/** Gives what each parameter holds on entry. */
function visitSignature(
  walk: Walk,
  node: SyntaxNode,
  written: readonly SyntaxNode[],
  inner: Frame,
): Map<string, Expression> {
  const parameters: Parameter[] = [];
  const values = new Map<string, Expression>();
  if (inner.receiver) values.set(inner.receiver.name, inner.receiver.value);
  for (const parameter of written) {
    const name = nameOf(parameter);
    if (!name) continue;
    const type = writtenType(walk, parameter.field("type"));
    const fallback = walk.expression(parameter.field("value"));
    const one = instance(type ?? UNKNOWN);
    if (name.parent?.type === "list_splat_pattern") {
      parameters.push({ name: name.text, type, variadic: true });
      values.set(name.text, containerOf(TUPLE, one));
    } else if (name.parent?.type === "dictionary_splat_pattern") {
      parameters.push({ name: name.text, type, variadic: true });
      values.set(name.text, containerOf(DICT, instance(STR), one));
    } else {
      parameters.push({ name: name.text, type, optional: parameter.has("=") || undefined });
      values.set(name.text, parameter.field("type") || fallback === NULL ? one : fallback);
      if (type) inner.annotations.set(name.text, type);
    }
  }
  inner.owner.parameters = parameters;
  inner.owner.type = writtenType(walk, node.field("return_type"));
  return values;
}

function nameOf(parameter: SyntaxNode): SyntaxNode | undefined {
  let node: SyntaxNode | undefined = parameter;
  while (node && node.type !== "identifier") node = node.children[0];
  return node;
}

function inferredResult({ returned, yielded }: Frame): Expression | undefined {
  const value = yielded.length > 0 ? containerOf(GENERATOR, sampleOf(yielded)) : sampleOf(returned);
  return value === UNKNOWN ? undefined : value;
}

/** `@overload` signatures choose the result, but edges go to the implementation. Where there is none, to the first. */
function settleOverloads(frame: Frame, declaration: Declaration, decorators: readonly string[]): void {
  const signatures = frame.overloads.get(declaration.name) ?? [];
  if (decorators.includes("overload")) {
    if (signatures[0]) Object.assign(declaration, { hidden: true, standsFor: signatures[0] });
    appendTo(frame.overloads, declaration.name, declaration);
    return;
  }
  for (const signature of signatures) Object.assign(signature, { hidden: true, standsFor: declaration });
  frame.overloads.delete(declaration.name);
}

function declareCallMember({ facts }: Walk, node: SyntaxNode, method: Declaration): void {
  const { parameters, typeParameters, type, value } = method;
  const member = facts.declare({ kind: "method", name: CALL_MEMBER, node, hidden: true });
  Object.assign(member, { parameters, typeParameters, type, value, standsFor: method });
}
