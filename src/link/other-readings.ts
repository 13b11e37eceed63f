/** Gives a name the second meanings that its language allows, such as a getter for a property. */
import type { Query } from "./names.ts";
import type { Value } from "./values.ts";

export function orOtherReading(query: Query, lookUp: (query: Query) => Value | undefined): Value | undefined {
  const value = lookUp(query);
  if (value && value.kind !== "path") return value;
  for (const reading of query.from.rules.otherReadings?.(query.name, query.space) ?? []) {
    const other = lookUp({ ...query, ...reading });
    if (other?.kind !== "found") continue;
    if (query.space !== "data") return other;
    const getter = other.found.find(({ declaration }) => declaration.parameters?.length === 0);
    if (getter) return { kind: "found", found: [{ ...getter, isRead: true }] };
  }
  return value;
}
