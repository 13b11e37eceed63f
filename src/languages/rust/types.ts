/** Lowers types, paths and generic parameters, which all contain one another. */
import {
  type Expression,
  first,
  generic,
  global,
  intersection,
  type Space,
  self,
  signature,
  type TypeParameter,
  tuple,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { MACRO_MARK } from "./macro-rewrite.ts";
import { callMacro } from "./macros.ts";
import { keywordModule, MODULE_STYLES, ownTypeName, visitFirstSegment, wordOf } from "./paths.ts";
import { primitive, sliceOf } from "./standard.ts";

/** They promise no methods, so as bounds they would only hide that nothing is known. */
const MARKER_TRAITS = new Set(["Send", "Sync", "Sized", "Unpin", "Copy", "Eq"]);

export function visitType(facts: FactsBuilder, node: SyntaxNode | undefined): Expression {
  switch (node?.type) {
    case "type_identifier":
    case "identifier":
      return node.text === "_" ? UNKNOWN : visitTypeName(facts, node);
    case "scoped_type_identifier":
    case "scoped_identifier":
      return visitPath(facts, node, "type");
    case "primitive_type":
      return primitive(node.text);
    case "generic_type":
    case "generic_type_with_turbofish":
      return generic(visitType(facts, node.field("type")), visitTypeArguments(facts, node));
    case "reference_type":
    case "higher_ranked_trait_bound":
    case "type_binding":
      return visitType(facts, node.field("type"));
    case "pointer_type":
      return generic(primitive("pointer"), [visitType(facts, node.field("type"))]);
    case "abstract_type":
    case "dynamic_type":
      return visitType(facts, node.field("trait"));
    case "bounded_type":
    case "trait_bounds":
      return intersection(visitBounds(facts, node));
    case "array_type":
      visitType(facts, node.field("length"));
      return sliceOf(visitType(facts, node.field("element")));
    case "tuple_type": {
      const parts = node.children.map((child) => visitType(facts, child));
      return node.has(",") ? tuple(parts) : (parts[0] ?? UNKNOWN);
    }
    case "integer_literal":
    case "boolean_literal":
      // As an argument, each constant makes a type of its own.
      return global(node.text);
    case "unit_type":
      return tuple([]);
    case "function_type":
      return visitFunctionType(facts, node);
    default:
      return UNKNOWN;
  }
}

export function visitBounds(facts: FactsBuilder, node: SyntaxNode | undefined): Expression[] {
  return (node?.children ?? [])
    .filter((bound) => !MARKER_TRAITS.has(bound.text))
    .map((bound) => visitType(facts, bound))
    .filter((bound) => bound !== UNKNOWN);
}

/** A binding counts as one more argument, which is how the library declares `Iterator<Item>` and `Future<Output>`. */
export function visitTypeArguments(facts: FactsBuilder, owner: SyntaxNode): Expression[] {
  const args = owner.field("type_arguments")?.children ?? [];
  return args.filter(({ type }) => type !== "lifetime" && type !== "trait_bounds").map((arg) => visitType(facts, arg));
}

/** A path to a value or a type. `space` is that of its last segment. */
export function visitPath(facts: FactsBuilder, node: SyntaxNode, space: Space): Expression {
  if (node.type !== "scoped_identifier" && node.type !== "scoped_type_identifier") {
    return visitFirstSegment(facts, node, space);
  }
  const [qualifier, name] = [node.field("path"), node.field("name")];
  if (!name) return UNKNOWN;
  if (!qualifier) return facts.module(wordOf(name).text, MODULE_STYLES.crate);
  if (name.type === "super") return keywordModule(facts, node.text.split(/\s*::\s*/)) ?? UNKNOWN;
  if (qualifier.text === "Self" && space === "type") {
    return facts.localNamed(ownTypeName(name.text), space) ?? facts.member(self(facts.enclosingType), name, space);
  }
  return facts.member(visitQualifier(facts, qualifier), wordOf(name), space);
}

/** Binds the generic parameters of an item, with the bounds from its `where` clause too. */
export function visitTypeParameters(facts: FactsBuilder, item: SyntaxNode): TypeParameter[] | undefined {
  const nodes = item.field("type_parameters")?.children.filter(({ type }) => /^(type|const)_parameter$/.test(type));
  const parameters = (nodes ?? []).map((node) => ({
    node,
    parameter: facts.typeParameter(node.field("name")?.text ?? ""),
  }));
  for (const { node, parameter } of parameters) {
    parameter.bounds = visitBounds(facts, node.field("bounds"));
    if (node.field("default_type")) parameter.default = visitType(facts, node.field("default_type"));
  }
  for (const predicate of item.child("where_clause")?.children ?? []) {
    const bounds = visitBounds(facts, predicate.field("bounds"));
    const subject = facts.localNamed(predicate.field("left")?.text ?? "", "type");
    if (subject?.kind === "typeParameter") subject.bounds = [...subject.bounds, ...bounds];
    else visitType(facts, predicate.field("left"));
  }
  return parameters.length > 0 ? parameters.map(({ parameter }) => parameter) : undefined;
}

function visitTypeName(facts: FactsBuilder, node: SyntaxNode): Expression {
  return node.text === "Self" ? self(facts.enclosingType) : facts.name(wordOf(node), "type");
}

function visitQualifier(facts: FactsBuilder, node: SyntaxNode): Expression {
  if (node.type === "generic_type") return visitType(facts, node);
  if (node.type !== "bracketed_type") return visitPath(facts, node, "type");
  const inner = node.children[0];
  if (inner?.type !== "qualified_type") return visitType(facts, inner);
  const [type, trait] = [visitType(facts, inner.field("type")), visitType(facts, inner.field("alias"))];
  // Through the type, a method of its own would win over the one that the path asks for.
  return first(trait, type);
}

function visitFunctionType(facts: FactsBuilder, node: SyntaxNode): Expression {
  const trait = node.field("trait");
  if (trait?.text.endsWith(MACRO_MARK)) {
    callMacro(facts, trait);
    return UNKNOWN;
  }
  const parameters = (node.field("parameters")?.children ?? []).map((parameter) => ({
    name: "",
    type: visitType(facts, parameter.type === "parameter" ? parameter.field("type") : parameter),
  }));
  return signature({ parameters, type: visitType(facts, node.field("return_type")) });
}
