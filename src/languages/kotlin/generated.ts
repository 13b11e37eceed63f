/** Members that the Kotlin compiler adds. They are no nodes, but values flow through them. */
import { declared, self } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import { generate, type Written } from "../java/generated.ts";
import { capitalize } from "../java/jvm.ts";

const IS_PREFIX = /^is(?=\p{Lu})/u;

/** The accessors by which Java code reaches a property. */
export function addAccessors(property: Written, facts: FactsBuilder): void {
  const { name, type, value, sealed, receiver, kind } = property.declaration;
  if (sealed || receiver || kind !== "field" || facts.current.local) return;
  generate(property, { kind: "method", name: getterName(name), parameters: [], type, value }, facts);
  if (!property.node.has("var")) return;
  const setter = `set${capitalize(name.replace(IS_PREFIX, ""))}`;
  generate(property, { kind: "method", name: setter, parameters: [{ name, type }] }, facts);
}

export function getterName(property: string): string {
  return IS_PREFIX.test(property) ? property : `get${capitalize(property)}`;
}

/** The members of an object are used through the name of `holder`: its own, or that of the class it accompanies. */
export function lendMembers(object: Written, holder: Declaration, facts: FactsBuilder): void {
  const type = declared(object.declaration);
  holder.supertypes = [...(holder.supertypes ?? []), { relation: "inherits", type, static: true }];
  if (holder === object.declaration) generate(object, { kind: "field", name: "INSTANCE", static: true, type }, facts);
}

export function addDataMembers(type: Written, properties: readonly Written[], facts: FactsBuilder): void {
  const parameters = properties.map(({ declaration: { name, type } }) => ({ name, type, optional: true }));
  generate(type, { kind: "method", name: "copy", parameters, type: self(type.declaration) }, facts);
  for (const [index, property] of properties.entries()) {
    const { type } = property.declaration;
    generate(property, { kind: "method", name: `component${index + 1}`, parameters: [], type }, facts);
  }
}
