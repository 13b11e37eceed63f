/** Lowers calls, `new`, and access to the members of objects and classes. */
import { type Expression, first, instance, type Space, typeOf, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { assume, assumeInstance } from "./conditions.ts";
import { isName } from "./names.ts";
import { classNameOf, instanceNamedBy } from "./standard.ts";
import { relativeType } from "./types.ts";
import type { Walk } from "./walk.ts";

export const CONSTRUCTOR = "__construct";
/** Written like functions, but part of the language. */
const CONSTRUCTS = new Set(["isset", "empty", "die", "exit", "eval"]);

export function visitFunctionCall(walk: Walk, node: SyntaxNode): Expression {
  const name = node.field("function");
  if (name?.type === "name" && CONSTRUCTS.has(name.text)) {
    for (const argument of node.field("arguments")?.children ?? []) walk.visit(argument.children.at(-1));
    return UNKNOWN;
  }
  const call = visitArguments(walk, isName(name) ? walk.names.visit(name, "function") : walk.visit(name), node);
  if (name?.text === "assert" || name?.text === "\\assert") assume(walk, node.field("arguments")?.children[0], true);
  return first(...walk.hooks.map((hook) => hook.resultOf?.(node) ?? UNKNOWN), call);
}

export function visitMethodCall(walk: Walk, node: SyntaxNode): Expression {
  const [scope, name] = [node.field("scope"), node.field("name")];
  if (scope && name?.text === CONSTRUCTOR) {
    visitArguments(walk, visitClass(walk, scope), node, name);
    return UNKNOWN;
  }
  const call = visitArguments(walk, visitMember(walk, node, "function"), node, name);
  if (name?.text === "assertInstanceOf") {
    const [className, subject] = node.field("arguments")?.children.map((arg) => arg.children[0]) ?? [];
    if (className?.type === "class_constant_access_expression") assumeInstance(walk, subject, className.children[0]);
  }
  // A narrowing holds for a getter as it does for a property.
  return node.field("arguments")?.children.length === 0 ? narrowed(walk, node, call) : call;
}

export function visitProperty(walk: Walk, node: SyntaxNode): Expression {
  return narrowed(walk, node, visitMember(walk, node, "data"));
}

export function visitNew(walk: Walk, node: SyntaxNode): Expression {
  const target = node.children[0];
  if (!target) return UNKNOWN;
  if (target.type === "anonymous_class") return walk.visit(target);
  const call = visitArguments(walk, visitClass(walk, target), node, target);
  return first(instance(relativeType(walk, target.text) ?? UNKNOWN), call);
}

export function visitClassConstant(walk: Walk, node: SyntaxNode): Expression {
  const [scope, name] = node.children;
  if (!scope || !name) return UNKNOWN;
  const owner = visitClass(walk, scope);
  if (name.text.toLowerCase() === "class") return instance(classNameOf(owner));
  return name.type === "name" ? walk.facts.member(owner, name, "data") : UNKNOWN;
}

/** A class as a value, be it named or held in a variable. */
export function visitClass(walk: Walk, node: SyntaxNode): Expression {
  if (!isName(node) && node.type !== "relative_scope") return typeOf(instanceNamedBy(walk.visit(node)));
  const relative = relativeType(walk, node.text);
  if (!relative) return walk.facts.lowered(node, walk.names.visit(node, "class"));
  return walk.facts.lowered(node, relative.kind === "self" ? typeOf(relative) : relative);
}

export function visitArguments(walk: Walk, callee: Expression, node: SyntaxNode, site = node): Expression {
  const list = node.child("arguments");
  // `f(...)` makes a closure and calls nothing.
  if (list?.has("variadic_placeholder")) return callee;
  const args = list?.childrenOfType("argument") ?? [];
  const labels = args.map((arg) => arg.field("name")?.text ?? "");
  const spread = args.some((arg) => arg.has("variadic_unpacking"));
  return walk.facts.call(callee, site, args, (arg, expected) => walk.visit(arg.children.at(-1), expected), {
    labels: labels.some(Boolean) ? labels : undefined,
    spread,
  });
}

function visitMember(walk: Walk, node: SyntaxNode, space: Space): Expression {
  const [scope, name] = [node.field("scope"), node.field("name")];
  const owner = scope ? visitClass(walk, scope) : walk.visit(node.field("object"));
  if (name?.type === "name") return walk.facts.member(owner, name, space);
  if (scope && space === "data" && name?.type === "variable_name") {
    return walk.facts.member(owner, { text: name.text.slice(1), line: name.line }, space);
  }
  walk.visit(name);
  return UNKNOWN;
}

/** Only a short chain can have been narrowed, and taking the text of each link of a long one would be quadratic. */
function narrowed(walk: Walk, node: SyntaxNode, value: Expression): Expression {
  return node.end - node.start > 80 ? value : walk.locals.read(node.text, value);
}
