/** Finds functions that are declared outside a type yet called like its members, as in Kotlin and C#. */
import type { Declaration } from "../syntax/facts.ts";
import type { Binder } from "./binder.ts";
import { evaluateType } from "./evaluate.ts";
import { fitOf, MISMATCH } from "./fit.ts";
import { matchType } from "./inference.ts";
import { declaredMemberOf } from "./members.ts";
import { lookUpFrom, openSources, type Query } from "./names.ts";
import { fileOf } from "./source-file.ts";
import { compose } from "./substitution.ts";
import { type Found, UNKNOWN, type Value } from "./values.ts";

/** Extensions rank behind every true member, and among themselves by how closely they fit the receiver. */
const EXTENSION_RANK = 1000;

/** The receiver's own members with the extensions in scope added, or nothing when there are none to add. */
export function extensionMember(
  binder: Binder,
  receiver: Value,
  own: Value | undefined,
  query: Query,
  scope: Declaration,
): Value | undefined {
  const { from } = query;
  if (receiver === UNKNOWN || receiver.kind === "path" || receiver.kind === "package") return undefined;
  if (own && own.kind !== "path" && own.kind !== "found" && own !== UNKNOWN) return undefined;

  const inScope = [
    lookUpFrom(binder, scope, query),
    ...openSources(binder, scope, from).map((source) => declaredMemberOf(binder, source, query)),
  ];
  const extensions = new Map<Declaration, Found>();
  let isCertain = false;
  for (const { declaration, bindings } of inScope.flatMap((value) => (value?.kind === "found" ? value.found : []))) {
    if (!declaration.receiver || extensions.has(declaration)) continue;
    const wanted = evaluateType(binder, declaration.receiver, fileOf(declaration));
    const fit = fitOf(binder, receiver, wanted, from);
    if (fit === MISMATCH) continue;
    isCertain ||= fit.isCertain;
    const inferred = matchType(binder, wanted, receiver, declaration.typeParameters ?? [], from);
    extensions.set(declaration, {
      declaration,
      bindings: compose(bindings, inferred),
      rank: EXTENSION_RANK + fit.cost,
    });
  }
  if (extensions.size === 0 || (!isCertain && own?.kind === "path")) return undefined;
  const found = [...extensions.values()].sort((left, right) => left.rank - right.rank);
  return { kind: "found", found: [...(own?.kind === "found" ? own.found : []), ...found] };
}
