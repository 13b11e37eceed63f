/** Binds the variables that patterns and deconstruction declare. */
import { type Expression, instance, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { elementOf, partOf } from "./builtins.ts";
import { lowerType } from "./types.ts";
import { operandsOf, type Walk, wordOf } from "./walk.ts";

export function visitPattern(walk: Walk, node: SyntaxNode | undefined, subject: Expression): void {
  switch (node?.type) {
    case "declaration_pattern":
    case "var_pattern":
    case "type_pattern":
    case "recursive_pattern":
    case "list_pattern":
      visitMatch(walk, node, subject);
      break;
    case "and_pattern":
    case "or_pattern":
    case "negated_pattern":
    case "parenthesized_pattern":
      for (const part of node.children) visitPattern(walk, part, subject);
      break;
    default:
      walk.visit(node);
  }
}

/** Binds a name, or each name of a parenthesised list, to its part of `value`. */
export function bindTarget(walk: Walk, node: SyntaxNode | undefined, value: Expression): void {
  if (node?.type === "identifier") walk.facts.variable(wordOf(node).text, { value });
  else for (const [index, part] of node?.children.entries() ?? []) bindTarget(walk, part, partOf(value, index));
}

/** A value of the node's written type, or `fallback` when that is `var` or absent. */
export function declaredValue(walk: Walk, node: SyntaxNode, fallback: Expression = UNKNOWN): Expression {
  const type = node.field("type");
  return type && type.type !== "implicit_type" ? instance(lowerType(walk.facts, type)) : fallback;
}

function visitMatch(walk: Walk, node: SyntaxNode, subject: Expression): void {
  const matched = declaredValue(walk, node, subject);
  for (const part of node.children) {
    if (part.fieldName === "name" || part.type === "parenthesized_variable_designation")
      bindTarget(walk, part, matched);
    else if (part.type.endsWith("_pattern_clause")) visitSubpatterns(walk, part, matched);
    else if (part.type === "slice_pattern") visitPattern(walk, part.children[0], matched);
    else if (node.type === "list_pattern") visitPattern(walk, part, elementOf(matched));
  }
}

function visitSubpatterns(walk: Walk, clause: SyntaxNode, subject: Expression): void {
  for (const [index, subpattern] of clause.children.entries()) {
    const operands = operandsOf(subpattern);
    const path = operands.length > 1 ? operands[0] : undefined;
    visitPattern(walk, operands.at(-1), path ? memberAt(walk, subject, path) : partOf(subject, index));
  }
}

/** Follows the `A.B` of `{ A.B: … }`. */
function memberAt(walk: Walk, subject: Expression, path: SyntaxNode): Expression {
  const [owner, name = path] = [path.field("expression"), path.field("name")];
  return walk.facts.member(owner ? memberAt(walk, subject, owner) : subject, wordOf(name));
}
