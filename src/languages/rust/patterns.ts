/** Binds the names in a pattern to the parts of the value that it takes apart. */
import { type Expression, first, instance, item, member, self, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { MACRO_MARK } from "./macro-rewrite.ts";
import { wordOf } from "./paths.ts";
import { elementOf } from "./standard.ts";
import { visitPath } from "./types.ts";

/** The name of the hidden field that an enum has for a field of one of its variants. */
export function variantField(variant: string, field: string): string {
  return `${variant}.${field}`;
}

export function bindPattern(facts: FactsBuilder, node: SyntaxNode | undefined, value: Expression): void {
  if (!node) return;
  switch (node.type) {
    case "identifier":
      // Only look-up can tell a constant or variant from a new variable, but the compiler warns when case does not.
      if (/^\p{Lu}/u.test(node.text)) visitPath(facts, node, "value");
      else facts.variable(wordOf(node).text, { value });
      return;
    case "scoped_identifier":
      visitPath(facts, node, "value");
      return;
    case "tuple_pattern":
      bindPositions(facts, node, (index) => item(value, index));
      return;
    case "slice_pattern":
      for (const child of node.children)
        bindPattern(facts, child, child.text.endsWith("..") ? value : elementOf(value));
      return;
    case "tuple_struct_pattern": {
      const fieldOf = fieldReader(facts, node.field("type"), value);
      bindPositions(facts, node, (index) => fieldOf(String(index)));
      return;
    }
    case "struct_pattern":
      bindFields(facts, node, fieldReader(facts, node.field("type"), value));
      return;
    case "macro_invocation":
      return;
    default:
      for (const child of node.children) if (child.fieldName !== "condition") bindPattern(facts, child, value);
  }
}

/** Positions after a `..` count from the end, so they are not known. */
function bindPositions(facts: FactsBuilder, { parts }: SyntaxNode, valueAt: (index: number) => Expression): void {
  let index = 0;
  for (const part of parts.slice(parts.findIndex(({ type }) => type === "("))) {
    if (part.type === ",") index++;
    else if (part.type === "remaining_field_pattern") index = Number.NaN;
    else bindPattern(facts, part, Number.isNaN(index) ? UNKNOWN : valueAt(index));
  }
}

function bindFields(facts: FactsBuilder, node: SyntaxNode, fieldOf: (name: string) => Expression): void {
  for (const field of node.childrenOfType("field_pattern")) {
    const nameNode = field.field("name");
    if (!nameNode) continue;
    const name = wordOf(nameNode).text;
    if (field.has(":")) bindPattern(facts, field.field("pattern"), fieldOf(name));
    else facts.variable(name, { value: fieldOf(name) });
  }
}

/** The matched value knows the type arguments; where its type is unknown, the path in the pattern still names it. */
function fieldReader(
  facts: FactsBuilder,
  path: SyntaxNode | undefined,
  value: Expression,
): (name: string) => Expression {
  if (!path || path.text.endsWith(MACRO_MARK)) return () => UNKNOWN;
  if (path.text === "Self") return (name) => member(self(facts.enclosingType), name, "data");
  const named = visitPath(facts, path, "value");
  if (named.kind !== "name" && named.kind !== "member") return () => UNKNOWN;
  return (name) => {
    const ofVariant = variantField(named.name, name);
    const candidates = [member(value, ofVariant, "data")];
    if (named.kind === "member") candidates.push(member(instance(named.of), ofVariant, "data"));
    return first(...candidates, member(value, name, "data"), member(instance(named), name, "data"));
  };
}
