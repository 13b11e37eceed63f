/** Works out the model that an Active Record association or a test factory leads to, by their naming conventions. */
import { type Expression, global, typeOf, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { arrayOf, recordOf } from "./collections.ts";
import { namedType } from "./types.ts";
import { argumentsOf, literalName, optionOf, type Walk } from "./walk.ts";

export const TO_ONE = ["belongs_to", "has_one"];
export const TO_MANY = ["has_many", "has_and_belongs_to_many"];
const FACTORY_METHOD = /^(?:create|build|build_stubbed)(?:_list)?$/;

/** One record, or a query for many. */
export function associated(walk: Walk, call: SyntaxNode, name: string, macro: string): Expression {
  if (optionOf(call, "polymorphic")) return UNKNOWN;
  const source = literalName(optionOf(call, "source")) ?? name;
  const isMany = TO_MANY.includes(macro);
  const className = literalName(optionOf(call, "class_name")) ?? camelCase(isMany ? singular(source) : source);
  const record = recordOf(namedType(walk, className, call.line));
  return isMany ? typeOf(record) : record;
}

/** What FactoryBot's `create(:order)` and its like make. */
export function fabricated(call: SyntaxNode, method: string): Expression {
  const [head] = argumentsOf(call);
  const receiver = call.field("receiver")?.text ?? "FactoryBot";
  if (!FACTORY_METHOD.test(method) || receiver !== "FactoryBot" || head?.type !== "simple_symbol") return UNKNOWN;
  const record = recordOf(global(camelCase(head.text.slice(1))));
  return method.endsWith("_list") ? arrayOf(record) : record;
}

/** Irregular plurals name no class, and so stay unresolved. */
function singular(plural: string): string {
  return plural.replace(/ies$/, "y").replace(/(?<=ss|x|ch|sh|tus)es$|(?<!s)s$/, "");
}

function camelCase(name: string): string {
  return name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}
