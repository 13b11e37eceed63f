/** Gives values to variables, properties and the parts of a list. */
import { appendTo } from "../../base/collections.ts";
import { type Expression, first, item, member, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { arrayHolding, offsetOf } from "./standard.ts";
import { stringValue } from "./strings.ts";
import type { Walk } from "./walk.ts";

export function assign(walk: Walk, target: SyntaxNode | undefined, value: Expression): void {
  switch (target?.type) {
    case "variable_name":
      walk.locals.assign(target.text, value);
      return;
    case "by_ref":
      assign(walk, target.children[0], value);
      return;
    case "list_literal":
      assignList(walk, target, value);
      return;
    case "subscript_expression": {
      const [container, key] = target.children;
      walk.visit(key);
      if (container?.type !== "variable_name") assign(walk, container, arrayHolding(value));
      else if (value !== UNKNOWN) assign(walk, container, first(walk.visit(container), arrayHolding(value)));
      return;
    }
    default:
      walk.visit(target);
      if (target && walk.owner && /^(?:\$this|self|static)$/.test(target.children[0]?.text ?? "")) {
        appendTo(walk.owner.assigned, target.field("name")?.text.replace("$", "") ?? "", value);
      }
  }
}

/** What an array holds under a key: exactly, where both its shape and the key are known. */
export function valueAt(container: Expression, key: SyntaxNode | undefined): Expression {
  if (container === UNKNOWN) return UNKNOWN;
  const name = stringValue(key);
  if (name !== undefined) return first(offsetOf(container), member(container, name, "data"));
  return first(key?.type === "integer" ? item(container, Number(key.text)) : UNKNOWN, offsetOf(container));
}

function assignList(walk: Walk, list: SyntaxNode, value: Expression): void {
  let index = 0;
  list.parts.forEach((part, position, parts) => {
    if (part.type === ",") index++;
    if (!part.isNamed) return;
    if (parts[position + 1]?.type === "=>") walk.visit(part);
    else if (part.previous?.type === "=>") assign(walk, part, valueAt(value, part.previous.previous));
    else assign(walk, part, first(item(value, index), offsetOf(value)));
  });
}
