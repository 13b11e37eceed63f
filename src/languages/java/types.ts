/** Java's written types. */
import {
  type Expression,
  generic,
  global,
  instance,
  intersection,
  type TypeParameter,
  UNKNOWN,
  union,
} from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { isAnnotation, visitAnnotations } from "./annotations.ts";
import { arrayOf } from "./jvm.ts";

const KEYWORD_TYPES = new Map(
  ["boolean", "byte", "short", "char", "int", "long", "float", "double", "void"].map((name) => [name, global(name)]),
);

export function visitType(node: SyntaxNode | undefined, facts: FactsBuilder): Expression {
  switch (node?.type) {
    case "integral_type":
    case "floating_point_type":
    case "boolean_type":
    case "void_type":
      return KEYWORD_TYPES.get(node.text) ?? UNKNOWN;
    case "identifier":
    case "type_identifier":
      return node.text === "var" ? UNKNOWN : facts.name(node, "type");
    case "field_access":
    case "scoped_identifier":
    case "scoped_type_identifier": {
      visitAnnotations(node, facts);
      const name = node.children.at(-1);
      return name ? facts.member(visitType(node.children[0], facts), name, "type") : UNKNOWN;
    }
    case "generic_type":
      return generic(visitType(node.children[0], facts), visitTypes(node.child("type_arguments"), facts));
    case "array_type":
      return withDimensions(visitType(node.field("element"), facts), node);
    case "annotated_type":
    // A wildcard stands for its bound, even a lower one: that is the type a lambda's parameter gets.
    case "wildcard":
      visitAnnotations(node, facts);
      return visitType(typeNodeIn(node), facts);
    case "catch_type":
      return union(visitTypes(node, facts));
    default:
      return UNKNOWN;
  }
}

export function visitTypes(list: SyntaxNode | undefined, facts: FactsBuilder): Expression[] {
  return (list?.children ?? []).map((type) => visitType(type, facts));
}

/** Some value of the type that a cast names. */
export function visitCastType(cast: SyntaxNode, facts: FactsBuilder): Expression {
  return instance(intersection(cast.fields("type").map((type) => visitType(type, facts))));
}

/** Binds the type parameters of a declaration in the current scope. */
export function visitTypeParameters(node: SyntaxNode, facts: FactsBuilder): TypeParameter[] | undefined {
  const written = node.field("type_parameters")?.children;
  const parameters = written?.map((item) => facts.typeParameter(item.child("type_identifier")?.text ?? ""));
  for (const [index, parameter] of parameters?.entries() ?? []) {
    parameter.bounds = visitTypes(written?.[index]?.child("type_bound"), facts);
  }
  return parameters;
}

/** Applies the brackets that are written directly in a node, as in `int counts[]` or `new int[2][]`. */
export function withDimensions(element: Expression, node: SyntaxNode | undefined): Expression {
  let type = element;
  for (let rank = rankOf(node); rank > 0; rank--) type = arrayOf(type);
  return type;
}

export function rankOf(node: SyntaxNode | undefined): number {
  return node?.fields("dimensions").flatMap(({ parts }) => parts.filter(({ type }) => type === "[")).length ?? 0;
}

/** The type in a node that gives it no field name. */
export function typeNodeIn(node: SyntaxNode): SyntaxNode | undefined {
  return node.children.find((child) => !isAnnotation(child) && child.type !== "modifiers" && child.type !== "super");
}

/** The simple name of a type without its arguments, as ids spell it. */
export function erasedName(node: SyntaxNode | undefined): string {
  switch (node?.type) {
    case "generic_type":
      return erasedName(node.children[0]);
    case "scoped_type_identifier":
    case "annotated_type":
      return erasedName(node.children.at(-1));
    case "array_type":
      return erasedName(node.field("element")) + "[]".repeat(rankOf(node));
    default:
      return node?.text ?? "";
  }
}

export function dottedName(node: SyntaxNode): string {
  return node.type === "scoped_identifier" ? node.children.map(dottedName).join(".") : node.text;
}
