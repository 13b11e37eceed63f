/** Declares functions and methods, and lowers closures. */
import {
  call,
  type Expression,
  first,
  instance,
  member,
  type Parameter,
  parameterOf,
  signature,
  superOf,
  UNKNOWN,
  union,
} from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { CONSTRUCTOR } from "./calls.ts";
import { type DocTag, tagsAbove, tagsNamed } from "./doc-comments.ts";
import { documentedType, documentedVariables } from "./doc-types.ts";
import { Locals } from "./locals.ts";
import { arrayHolding } from "./standard.ts";
import { visitTemplates } from "./templates.ts";
import { visitType } from "./types.ts";
import type { Walk } from "./walk.ts";

/** A written type for which a docblock, or the body, may know better. */
const VAGUE_TYPE = /\b(?:array|iterable|mixed|object|callable)\b/;

/** Wherever it is written, a named function belongs to its namespace. */
export function visitFunction(walk: Walk, node: SyntaxNode): void {
  const [nameNode, body] = [node.field("name"), node.field("body")];
  if (!nameNode) return;
  const parent = walk.names.namespace;
  const declaration = walk.facts.declare({ kind: "function", name: nameNode.text, parent, node, nameNode, body });
  visitCallable({ ...walk, owner: undefined }, node, declaration, UNKNOWN);
}

export function visitMethod(walk: Walk, node: SyntaxNode): void {
  const [nameNode, body] = [node.field("name"), node.field("body")];
  if (!nameNode) return;
  const isConstructor = nameNode.text.toLowerCase() === CONSTRUCTOR;
  const isPrivate = node.child("visibility_modifier")?.text === "private";
  const declaration = walk.facts.declare({
    kind: isConstructor ? "constructor" : "method",
    name: nameNode.text,
    static: node.has("static_modifier"),
    abstract: !body,
    // The private methods of a trait become those of the class that uses it.
    sealed: isPrivate && !walk.owner?.isTrait,
    node,
    nameNode,
    body,
  });
  const owner = walk.owner?.declaration;
  const inherits = !isConstructor && !isPrivate && owner?.supertypes?.length;
  visitCallable(walk, node, declaration, inherits ? member(superOf(owner), nameNode.text, "function") : UNKNOWN);
}

export function visitClosure(outer: Walk, node: SyntaxNode, expected: Expression): Expression {
  const isArrow = node.type === "arrow_function";
  const walk: Walk = { ...outer, locals: new Locals(isArrow ? outer.locals : undefined), returned: [] };
  for (const captured of node.child("anonymous_function_use_clause")?.children ?? []) {
    walk.locals.assign(captured.text.replace(/^&\s*/, ""), outer.visit(captured));
  }
  const parameters = visitParameters(walk, node, tagsAbove(node), expected);
  const type = visitType(walk, node.field("return_type"));
  const result = walk.visit(node.field("body"));
  return signature(type === UNKNOWN ? { parameters, value: union([result, ...walk.returned]) } : { parameters, type });
}

/** A method without types of its own takes those of `overridden`, as docblocks are inherited. */
function visitCallable(outer: Walk, node: SyntaxNode, declaration: Declaration, overridden: Expression): void {
  const walk: Walk = { ...outer, locals: new Locals(), returned: [] };
  const tags = tagsAbove(node);
  walk.facts.within(declaration, () => {
    walk.visit(node.field("attributes"));
    declaration.typeParameters = visitTemplates(walk, tags);
    declaration.parameters = visitParameters(walk, node, tags, overridden);
    const written = node.field("return_type");
    const type = first(documentedType(walk, tagsNamed(tags, /^return$/)), visitType(walk, written));
    walk.visit(node.field("body"));
    if (type !== UNKNOWN) declaration.type = type;
    else if (isVague(written)) {
      declaration.value = first(overridden === UNKNOWN ? UNKNOWN : call(overridden), union(walk.returned));
    }
    if (declaration.kind === "method") for (const hook of walk.hooks) hook.leaveMethod?.(walk, node, declaration);
  });
}

/** `model` is a function whose parameters give their types to those that have none. */
function visitParameters(walk: Walk, node: SyntaxNode, tags: readonly DocTag[], model: Expression): Parameter[] {
  const documented = documentedVariables(walk, tagsNamed(tags, /^param$/));
  return (node.field("parameters")?.children ?? []).map((parameter, index) => {
    const variable = parameter.field("name")?.text.replace(/^&\s*/, "") ?? "";
    const [written, fallback] = [parameter.field("type"), parameter.field("default_value")];
    const ownTag = documentedType(walk, tagsNamed(tagsAbove(parameter), /^var$/));
    const type = first(ownTag, documented.get(variable) ?? UNKNOWN, visitType(walk, written));
    const variadic = parameter.type === "variadic_parameter";
    walk.visit(parameter.field("attributes"));
    walk.visit(fallback);
    const value = type === UNKNOWN && isVague(written) ? parameterOf(model, index) : instance(type);
    const passed =
      index === 0 ? walk.hooks.map((hook) => instance(hook.firstParameterOf?.(walk, node) ?? UNKNOWN)) : [];
    walk.locals.assign(variable, variadic ? arrayHolding(value) : first(...passed, value));
    const name = variable.slice(1);
    if (parameter.type === "property_promotion_parameter") {
      const parent = walk.owner?.declaration;
      walk.facts.declare({ kind: "field", name, parent, node: parameter, nameNode: parameter.field("name") }).type =
        type;
    }
    return { name, type: type === UNKNOWN ? undefined : type, optional: fallback !== undefined, variadic };
  });
}

function isVague(written: SyntaxNode | undefined): boolean {
  return !written || VAGUE_TYPE.test(written.text);
}
