/** Works out the model that an Active Record association leads to. */
import { type Expression, instance, member, UNKNOWN } from "../../syntax/expressions.ts";
import type { SyntaxNode } from "../../syntax/node.ts";
import { literalName, optionOf, type Walk } from "./walk.ts";

export const TO_ONE = ["belongs_to", "has_one"];
export const TO_MANY = ["has_many", "has_and_belongs_to_many"];

/** One record, or a query for many. */
export function associated({ facts }: Walk, call: SyntaxNode, name: string, macro: string): Expression {
  if (optionOf(call, "polymorphic")) return UNKNOWN;
  const source = literalName(optionOf(call, "source")) ?? name;
  const isMany = TO_MANY.includes(macro);
  const className = literalName(optionOf(call, "class_name")) ?? camelCase(isMany ? singular(source) : source);
  const [head = "", ...rest] = className.replace(/^::/, "").split("::");
  const start = facts.name({ text: head, line: call.line }, "type");
  const model = rest.reduce<Expression>((of, part) => member(of, part, "type"), start);
  return isMany ? model : instance(model);
}

/** Irregular plurals name no class, and so stay unresolved. */
function singular(plural: string): string {
  return plural.replace(/ies$/, "y").replace(/(?<=ss|x|ch|sh|tus)es$|(?<!s)s$/, "");
}

function camelCase(name: string): string {
  return name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}
