/** Declares functions and methods. */
import { appendTo } from "../../base/collections.ts";
import { type Expression, UNKNOWN } from "../../syntax/facts/expressions.ts";
import { CALL_MEMBER, DEREF_MEMBER, type Declaration, type DeclarationTraits } from "../../syntax/facts/facts.ts";
import { sampleOf } from "../../syntax/facts/flow.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { ACCESSOR_TAGS, bindDefinition, declareDefinition, decoratorNames, visitDecorators } from "./definitions.ts";
import { visitParameters } from "./parameters.ts";
import { containerOf, GENERATOR } from "./protocols.ts";
import { declareTypeParameters, writtenType } from "./types.ts";
import { Frame, inFrame, type Walk } from "./walk.ts";

const GETTER = /property$|^reify$|^declared_attr$/i;
const IMPLICITLY_STATIC = new Set(["__new__", "__init_subclass__", "__class_getitem__"]);

export function visitFunction(walk: Walk, node: SyntaxNode): void {
  const { facts, frame } = walk;
  const name = node.field("name")?.text;
  if (!name) return;
  const decorators = decoratorNames(walk, node);
  const isMethod = frame.kind === "class";
  const declaration = declareDefinition(walk, node, {
    kind: !isMethod ? "function" : name === "__init__" ? "constructor" : "method",
    name,
    ...(isMethod && methodTraits(name, decorators)),
  });
  const inner = new Frame("function", declaration);
  inner.receiver = frame.receiver;
  facts.within(declaration, () => {
    visitDecorators(walk, node);
    declareTypeParameters(walk, node.field("type_parameters"));
    const values = visitParameters(walk, node, decorators, inner);
    declaration.type = writtenType(walk, node.field("return_type"));
    facts.block(() => {
      for (const [name, value] of values) inner.flow.set(name, facts.variable(name, { value }));
      inFrame(walk, inner, () => walk.statement(node.field("body")));
    }, "hoisted");
  });
  if (!node.field("return_type")) declaration.value = inferredResult(inner);
  settleOverloads(walk, node, declaration, decorators);
  if (isMethod && name === "__call__") declareTwin(walk, node, declaration, CALL_MEMBER);
  // Any member that the class lacks may then be anything, rather than one of a base class outside.
  if (isMethod && name === "__getattr__") facts.declare({ kind: "field", name: DEREF_MEMBER, node, hidden: true });
  // A constructor is also a method, as in `super().__init__()`.
  if (isMethod && name === "__init__") declareTwin(walk, node, declaration, name, "method");
  for (const hook of walk.hooks) hook.afterFunction?.(walk, node, inner, decorators);
  bindDefinition(walk, declaration);
}

function methodTraits(name: string, decorators: readonly string[]): DeclarationTraits {
  const tag = decorators.map((decorator) => ACCESSOR_TAGS.get(decorator)).find(Boolean);
  const isStatic = decorators.includes("classmethod") || decorators.includes("staticmethod");
  return {
    tag,
    static: isStatic || IMPLICITLY_STATIC.has(name) || undefined,
    abstract: decorators.includes("abstractmethod") || undefined,
    accessor: tag !== undefined || decorators.some((decorator) => GETTER.test(decorator)) || undefined,
    // Such a name is mangled with that of its class.
    sealed: (name.startsWith("__") && !name.endsWith("__")) || undefined,
  };
}

function inferredResult({ returned, yielded }: Frame): Expression | undefined {
  const value = yielded.length > 0 ? containerOf(GENERATOR, sampleOf(yielded)) : sampleOf(returned);
  return value === UNKNOWN ? undefined : value;
}

/** `@overload` signatures choose the result, but edges go to the implementation. Where there is none, to the first. */
function settleOverloads(walk: Walk, node: SyntaxNode, declaration: Declaration, decorators: readonly string[]): void {
  const { overloads } = walk.frame;
  const signatures = overloads.get(declaration.name) ?? [];
  const [first] = signatures;
  if (!decorators.includes("overload")) {
    for (const signature of signatures) Object.assign(signature, { hidden: true, standsFor: declaration });
    overloads.delete(declaration.name);
  } else if (first) {
    appendTo(overloads, declaration.name, Object.assign(declaration, { hidden: true, standsFor: first }));
  } else {
    overloads.set(declaration.name, [declaration, declareTwin(walk, node, declaration, declaration.name)]);
  }
}

/** A hidden copy, through which look-up finds the function in another role. */
function declareTwin(
  { facts }: Walk,
  node: SyntaxNode,
  original: Declaration,
  name: string,
  kind = original.kind,
): Declaration {
  const { parameters, typeParameters, type, value, local } = original;
  const twin = facts.declare({ kind, name, node, hidden: true, local, static: original.static });
  return Object.assign(twin, { parameters, typeParameters, type, value, standsFor: original });
}
