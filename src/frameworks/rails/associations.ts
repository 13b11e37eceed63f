/** Works out the model that an Active Record association leads to, by its naming conventions. */

import { declareMethod } from "../../languages/ruby/definitions.ts";
import { namesIn } from "../../languages/ruby/macros.ts";
import { namedType } from "../../languages/ruby/types.ts";
import { argumentsOf, literalName, type Macro, optionOf, type Walk } from "../../languages/ruby/walk.ts";
import { type Expression, typeOf, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { generate } from "./generated.ts";
import { camelCase, singular } from "./inflections.ts";
import { recordOf } from "./queries.ts";

const TO_MANY = ["has_many", "has_and_belongs_to_many"];
export const ASSOCIATIONS = ["belongs_to", "has_one", ...TO_MANY];

export function declareAssociation(macro: Macro): void {
  const { walk, call, side } = macro;
  for (const argument of argumentsOf(call)) walk.visit(argument);
  const [name] = namesIn(call);
  if (!name) return;
  const extent = { node: call, nameNode: name.node };
  const reader = declareMethod(walk, name.text, side, extent);
  reader.value = walk.facts.within(reader, () => associated(walk, call, name.text, macro.name));
  generate(macro, `${name.text}=`, side, reader);
  if (TO_MANY.includes(macro.name)) return;
  for (const maker of [`build_${name.text}`, `create_${name.text}`, `create_${name.text}!`])
    generate(macro, maker, side, reader, reader.value);
}

/** One record, or a query for many. */
function associated(walk: Walk, call: SyntaxNode, name: string, macro: string): Expression {
  if (optionOf(call, "polymorphic")) return UNKNOWN;
  const source = literalName(optionOf(call, "source")) ?? name;
  const isMany = TO_MANY.includes(macro);
  const className = literalName(optionOf(call, "class_name")) ?? camelCase(isMany ? singular(source) : source);
  const record = recordOf(namedType(walk, className, call.line));
  return isMany ? typeOf(record) : record;
}
