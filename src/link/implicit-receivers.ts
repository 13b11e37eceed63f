/** Looks up a name in a language where `this` may be any of several values, each with its extensions. */
import type { Expression } from "../syntax/facts/expressions.ts";
import type { Binder } from "./binder.ts";
import { evaluate } from "./evaluate.ts";
import { memberOrExtension, type Site } from "./extension-members.ts";
import { lookUpFrom, type Query } from "./names.ts";
import { orOtherReading } from "./other-readings.ts";
import { isFunction } from "./read.ts";
import { type Found, TIER, type Value } from "./values.ts";

/** The innermost meaning wins, but functions further out stay as rivals, in case the arguments fit only them. */
export function lookUpOnReceivers(
  binder: Binder,
  receivers: readonly Expression[],
  site: Site,
  query: Query,
): Value | undefined {
  const functions: Found[] = [];
  const gather = (found: readonly Found[], depth: number): void => {
    for (const one of found.filter(({ declaration }) => isFunction(declaration))) {
      functions.push({ ...one, rank: one.rank + 2 * TIER * depth });
    }
  };

  for (const [depth, receiver] of receivers.entries()) {
    const value = memberOrExtension(binder, evaluate(binder, receiver, query.from), site, query);
    if (value?.kind !== "found") continue;
    const isCallable = value.found.some(({ declaration, isRead }) => isFunction(declaration) && !isRead);
    if (!isCallable && functions.length === 0) return value;
    gather(value.found, depth);
  }

  const outer = orOtherReading(query, (reading) => lookUpFrom(binder, site.scope, reading));
  // An extension that fits no receiver we know of may still be meant for one that we do not.
  const plain = withoutReceivers(outer);
  if (functions.length === 0) return plain.length > 0 ? { kind: "found", found: plain } : outer;
  gather(plain, receivers.length);
  gather(withoutReceivers(lookUpFrom(binder, query.from.root, query)), receivers.length + 1);
  return { kind: "found", found: functions };
}

function withoutReceivers(value: Value | undefined): readonly Found[] {
  return value?.kind === "found" ? value.found.filter(({ declaration }) => !declaration.receiver) : [];
}
