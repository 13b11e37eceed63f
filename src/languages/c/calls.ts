/** Lowers calls, and the many ways of running a constructor. */
import { type Expression, first, instance, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { Declarator } from "./declarators.ts";
import { readType } from "./types.ts";
import type { Walker } from "./walker.ts";

const CASTS = new Set(["static_cast", "dynamic_cast", "const_cast", "reinterpret_cast"]);
const MAKERS = new Set(["make_unique", "make_shared"]);

export function readCall(walker: Walker, node: SyntaxNode): Expression {
  const callee = node.field("function");
  const args = node.field("arguments");
  if (!callee) return UNKNOWN;
  const isCast = callee.type === "template_function" && CASTS.has(callee.field("name")?.text ?? "");
  if (isCast || callee.type === "primitive_type") {
    walker.expression(args);
    return instance(readType(walker, isCast ? callee.field("arguments")?.children[0] : callee));
  }
  const parenthesised = callee.type === "parenthesized_expression" ? callee.children[0] : undefined;
  if (parenthesised?.type === "identifier" && args?.children.length === 1) {
    // `(name)(value)` is far more often a cast than a call.
    walker.expression(args);
    return instance(walker.expression(parenthesised));
  }
  const called = walker.expression(callee);
  if (called.kind !== "generic") return callWith(walker, called, callee, args);
  const [made] = "name" in called.base && MAKERS.has(called.base.name) && !callee.text.includes("[") ? called.args : [];
  // The library runs the constructor, but it is this code that asks for it.
  if (made) construct(walker, made, callee, args);
  return callWith(walker, called.base, callee, made ? undefined : args, called.args);
}

export function construct(
  walker: Walker,
  type: Expression,
  site: SyntaxNode,
  args: SyntaxNode | undefined,
): Expression {
  const isNamed = type.kind === "name" || type.kind === "member" || type.kind === "generic";
  const isDesignated = args?.children[0]?.type === "initializer_pair";
  if (isNamed && !isDesignated) callWith(walker, type, site, args);
  else walker.expression(args, instance(type));
  return instance(type);
}

/** `Shape shape(1, 2)` and `Shape shape{1, 2}` run a constructor. */
export function readInitializer(walker: Walker, type: Expression, declarator: Declarator): Expression {
  const { name, wrappers, initializer } = declarator;
  if (!name || !initializer) return UNKNOWN;
  const isDirect = initializer.previous?.type !== "=" && /^(?:argument|initializer)_list$/.test(initializer.type);
  if (!isDirect) return walker.expression(initializer, instance(type));
  if (type === UNKNOWN || wrappers.length > 0) return first(...initializer.children.map((n) => walker.expression(n)));
  return construct(walker, type, name, initializer);
}

function callWith(
  walker: Walker,
  callee: Expression,
  site: SyntaxNode,
  list: SyntaxNode | undefined,
  typeArguments?: readonly Expression[],
): Expression {
  const args = list?.children ?? [];
  const spread = args.some(({ type }) => type === "parameter_pack_expansion" || type === "ERROR") || undefined;
  const readOnly = walker.source.isCpp && site.fieldName === "function" ? hasConstReceiver(walker, site) : undefined;
  return walker.facts.call(callee, site, args, walker.expression, { spread, typeArguments, readOnly });
}

/** Known for a local, for `this`, and for the fields of either. What lies behind a further pointer is not. */
function hasConstReceiver(walker: Walker, member: SyntaxNode): boolean | undefined {
  const { facts, constness } = walker;
  const receiver = member.type === "field_expression" ? member.field("argument") : undefined;
  const inConstMethod = facts.current.readOnly === true;
  if (!receiver || receiver.type === "this") return inConstMethod;
  const local = receiver.type === "identifier" ? facts.localNamed(receiver.text) : undefined;
  const isPointer = local?.kind === "variable" && local.type?.kind === "intersection";
  if (member.has("->") && !isPointer) return undefined;
  if (local) return constness.get(local);
  if (receiver.type === "identifier") return inConstMethod;
  return receiver.type === "field_expression" ? hasConstReceiver(walker, receiver) : undefined;
}
