/** Narrows a name to the type that a test has shown it to have. */
import { type Expression, instance, intersection, typeOf, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { nameOf, type Walk, withReceiver, wordOf } from "./walk.ts";

/** The type that each `is` expression named when it was visited: visiting it again would record its uses twice. */
const testedTypes = new WeakMap<SyntaxNode, Expression>();

export function rememberTest(test: SyntaxNode, type: Expression): void {
  testedTypes.set(test, type);
}

/** Applies to the current scope what follows from a visited condition being true or false. */
export function assume(condition: SyntaxNode | undefined, holds: boolean, walk: Walk): Walk {
  const operator = condition?.field("operator")?.type;
  switch (condition?.type) {
    case "is_expression":
      if (condition.has("is") !== holds) return walk;
      return narrow(condition.field("left"), testedTypes.get(condition) ?? UNKNOWN, walk);
    case "parenthesized_expression":
      return assume(condition.children[0], holds, walk);
    case "unary_expression":
      return operator === "!" ? assume(condition.field("argument"), !holds, walk) : walk;
    case "binary_expression":
      if (operator !== (holds ? "&&" : "||")) return walk;
      return assume(condition.field("right"), holds, assume(condition.field("left"), holds, walk));
    default:
      return walk;
  }
}

export function narrow(subject: SyntaxNode | undefined, type: Expression, walk: Walk): Walk {
  if (subject?.type === "this_expression") return withReceiver(walk, instance(type));
  if (subject?.type !== "identifier" || type === UNKNOWN) return walk;
  const before = typeOf(walk.facts.silentName(wordOf(subject), "data"));
  walk.facts.variable(nameOf(subject), { type: intersection([type, before]) });
  return walk;
}
