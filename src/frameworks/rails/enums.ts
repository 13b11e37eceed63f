/** Declares what Active Record's `enum` generates for each value: a predicate, a setter and two scopes. */
import { declareMethod } from "../../languages/ruby/definitions.ts";
import { argumentsOf, literalName, type Macro, optionOf, selfOn } from "../../languages/ruby/walk.ts";
import { generate } from "./generated.ts";

/** `enum :status, [:open]`, `enum :status, open: 0` and the older `enum status: { open: 0 }`. */
export function declareEnum(macro: Macro): void {
  const { walk, call, owner } = macro;
  const [head, ...rest] = argumentsOf(call);
  const attribute = literalName(head?.field("key") ?? head);
  const list = head?.field("value") ?? rest[0];
  if (!attribute || !list) return;
  const affix = (key: string): string[] => {
    const option = optionOf(call, key) ?? optionOf(call, `_${key}`);
    return option && option.type !== "false" ? [literalName(option) ?? attribute] : [];
  };
  const isOption = /^(?:prefix|suffix|default|scopes|validate|instance_methods):/;
  const entries = list.type === "pair" ? rest.filter(({ text }) => !isOption.test(text)) : list.children;
  for (const node of /^pair$|^hash$|array$/.test(list.type) ? entries : []) {
    const value = literalName(node.field("key") ?? node);
    if (!value) continue;
    const name = [...affix("prefix"), value, ...affix("suffix")].join("_");
    const standsFor = declareMethod(walk, `${name}?`, "instance", { node });
    generate(macro, `${name}!`, "instance", standsFor);
    for (const scope of [name, `not_${name}`]) generate(macro, scope, "static", standsFor, selfOn(owner, "static"));
  }
}
