/** Binds the captures of a `case` pattern. */
import { type Expression, instance, member, UNKNOWN, union } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { unpacked } from "./protocols.ts";
import { bindTarget } from "./targets.ts";
import { useDotted } from "./types.ts";
import type { Walk } from "./walk.ts";

/** Gives what the subject is once it has matched, where the pattern tells. */
export function visitPattern(walk: Walk, pattern: SyntaxNode | undefined, subject: Expression): Expression {
  if (!pattern) return UNKNOWN;
  const [head, ...rest] = pattern.children;
  switch (pattern.type) {
    case "case_pattern":
      return visitPattern(walk, head, subject);
    case "union_pattern":
      return union(pattern.children.map((choice) => visitPattern(walk, choice, subject)));
    case "as_pattern": {
      const matched = visitPattern(walk, head, subject);
      bindTarget(walk, rest[0], { value: matched === UNKNOWN ? subject : matched });
      return matched;
    }
    case "class_pattern": {
      const matched = instance(useDotted(walk, head?.children ?? [], "type"));
      for (const argument of rest) {
        visitPattern(walk, argument, argument.has("keyword_pattern") ? matched : UNKNOWN);
      }
      return matched;
    }
    case "keyword_pattern":
      visitPattern(walk, rest[0], head ? member(subject, head.text) : UNKNOWN);
      break;
    case "dotted_name":
      if (rest.length > 0) useDotted(walk, pattern.children, "value");
      else bindTarget(walk, head, { value: subject });
      break;
    case "splat_pattern":
      bindTarget(walk, head, { value: UNKNOWN });
      break;
    case "list_pattern":
    case "tuple_pattern":
      for (const [index, part] of pattern.children.entries()) visitPattern(walk, part, unpacked(subject, index));
      break;
    default:
      for (const part of pattern.children) visitPattern(walk, part, UNKNOWN);
  }
  return UNKNOWN;
}
