/** Destructuring patterns. */
import { type Expression, first, item, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { keyOf } from "./nodes.ts";
import { elementOf, oneOf } from "./values.ts";
import type { Walk } from "./walk.ts";

export type Bind = (name: SyntaxNode, value: Expression) => void;

/** Calls `bind` for each name in a pattern, with its part of `value`. */
export function visitPattern(walk: Walk, node: SyntaxNode | undefined, value: Expression, bind: Bind): void {
  switch (node?.type) {
    case "identifier":
      bind(node, value);
      break;
    case "shorthand_property_identifier_pattern":
      bind(node, property(walk, value, node));
      break;
    case "pair_pattern":
      visitPattern(walk, node.field("value"), property(walk, value, node.field("key")), bind);
      break;
    case "assignment_pattern":
    case "object_assignment_pattern": {
      const fallback = oneOf([walk.expression(node.field("right"))]);
      visitPattern(walk, node.field("left"), value, (name, part) => bind(name, first(part, fallback)));
      break;
    }
    case "object_pattern":
    case "rest_pattern":
      for (const child of node.children) visitPattern(walk, child, value, bind);
      break;
    case "array_pattern":
      visitArrayPattern(walk, node, value, bind);
      break;
    default:
      walk.expression(node);
  }
}

function visitArrayPattern(walk: Walk, node: SyntaxNode, value: Expression, bind: Bind): void {
  // Holes have no node, so positions are counted by commas.
  let index = 0;
  for (const part of node.parts) {
    if (part.type === ",") index++;
    else if (part.type === "rest_pattern") visitPattern(walk, part, value, bind);
    else if (part.isNamed) visitPattern(walk, part, first(item(value, index), elementOf(value)), bind);
  }
}

function property(walk: Walk, of: Expression, key: SyntaxNode | undefined): Expression {
  if (key?.type === "computed_property_name") walk.expression(key);
  return key && of !== UNKNOWN ? walk.facts.member(of, keyOf(key)) : UNKNOWN;
}
