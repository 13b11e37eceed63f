/** Finds functions that are declared outside a type yet called like its members, as in Kotlin and C#. */
import { lastSegment } from "../graph/ids.ts";
import { isTypeKind } from "../graph/model.ts";
import type { Name } from "../syntax/facts/expressions.ts";
import type { Declaration } from "../syntax/facts/facts.ts";
import type { Binder } from "./binder.ts";
import { evaluate, evaluateType, selfOf } from "./evaluate.ts";
import { fitOf, MISMATCH } from "./fit.ts";
import { matchType } from "./inference.ts";
import { declaredMemberOf, memberOf, nameOfType } from "./members.ts";
import { lookUpFrom, openSources, type Query } from "./names.ts";
import { orOtherReading } from "./other-readings.ts";
import { asExtension } from "./publications.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import { compose } from "./substitution.ts";
import { type Found, TIER, UNKNOWN, type Value } from "./values.ts";

/** Where a name is written, which decides the extensions in scope. */
export type Site = Pick<Name, "scope" | "receivers">;

export function memberOrExtension(binder: Binder, receiver: Value, site: Site, query: Query): Value | undefined {
  return orOtherReading(query, (reading) => {
    const own = withoutExtensions(memberOf(binder, receiver, reading.name, reading.space, query.from));
    return extensionMember(binder, receiver, own, reading, site) ?? own;
  });
}

/** An extension that a class declares is no member of its instances. */
function withoutExtensions(members: Value | undefined): Value | undefined {
  if (members?.kind !== "found") return members;
  const found = members.found.filter(({ declaration }) => !declaration.receiver || declaration.static);
  return found.length > 0 ? { kind: "found", found } : undefined;
}

/** The receiver's own members with the extensions in scope added, or nothing when there are none to add. */
function extensionMember(
  binder: Binder,
  receiver: Value,
  own: Value | undefined,
  query: Query,
  { scope, receivers = [] }: Site,
): Value | undefined {
  const { from } = query;
  if (receiver === UNKNOWN || receiver.kind === "package") return undefined;
  if (receiver.kind === "path") {
    const unknown = orUnknown(binder, own, scope, query);
    return unknown && mayBeValue(binder, receiver.name, scope, from) ? unknown : undefined;
  }
  if (own && own.kind !== "path" && own.kind !== "found" && own !== UNKNOWN) return undefined;

  const inScope = from.rules.staticExtensions
    ? [staticExtensions(binder, scope, query)]
    : [
        ...receivers.map((each) => declaredMemberOf(binder, evaluate(binder, each, from), query)),
        lookUpFrom(binder, scope, query),
        lookUpFrom(binder, from.root, query),
        ...openSources(binder, scope, from).map((source) => declaredMemberOf(binder, source, query)),
      ];
  const extensions = new Map<Declaration, Found>();
  const isImported = from.root.aliases?.some(({ name }) => name === query.name) ?? false;
  let isMeant = false;
  for (const { declaration, bindings } of inScope.flatMap((value) => (value?.kind === "found" ? value.found : []))) {
    if (!declaration.receiver || extensions.has(declaration)) continue;
    const wanted = evaluateType(binder, declaration.receiver, fileOf(declaration));
    const fit = fitOf(binder, receiver, wanted, from);
    if (fit === MISMATCH) continue;
    const isExact = areNamedAlike(receiver, wanted);
    // The supertypes of an outside type are unknown, but a file that declares or imports an extension means to use it.
    isMeant ||= fit.isCertain || isExact || isImported || fileOf(declaration) === from;
    const inferred = matchType(binder, wanted, receiver, declaration.typeParameters ?? [], from);
    extensions.set(declaration, {
      declaration,
      bindings: compose(bindings, inferred),
      rank: TIER + (isExact ? 0 : fit.cost),
    });
  }
  if (extensions.size === 0) return undefined;
  if (!isMeant && own?.kind === "path") return orUnknown(binder, own, scope, query);
  const found = [...extensions.values()].sort((left, right) => left.rank - right.rank);
  return { kind: "found", found: [...(own?.kind === "found" ? own.found : []), ...found] };
}

/** A type from outside goes by its simple name where a wildcard brings it in, and elsewhere by its qualified one. */
function areNamedAlike(receiver: Value, wanted: Value): boolean {
  const [given, declared] = [nameOfType(receiver), nameOfType(wanted)];
  if (given === undefined || declared === undefined) return false;
  return (
    (receiver.kind === "foreign" && given === lastSegment(declared)) ||
    (wanted.kind === "foreign" && declared === lastSegment(given))
  );
}

/** What looks like a library's member may be one of the repository's extensions, on a type that we cannot see. */
function orUnknown(binder: Binder, own: Value | undefined, scope: Declaration, query: Query): Value | undefined {
  if (own?.kind !== "path" || !query.from.rules.staticExtensions) return undefined;
  const inScope = staticExtensions(binder, scope, query);
  const isOurs = ({ declaration }: Found): boolean =>
    declaration.receiver !== undefined && !fileOf(declaration).isLibrary;
  return inScope?.kind === "found" && inScope.found.some(isOurs) ? UNKNOWN : undefined;
}

/** A simple name that nothing declares is a type's, unless the class around it inherits from one outside. */
function mayBeValue(binder: Binder, name: string, scope: Declaration, from: SourceFile): boolean {
  if (name.includes(".")) return true;
  for (let owner: Declaration | undefined = scope; owner; owner = owner.parent)
    if (isTypeKind(owner.kind) && memberOf(binder, selfOf(binder, owner), name, "value", from)) return true;
  return false;
}

/** Those in the open namespaces, and in the classes whose members are imported. Every member access asks, hence the memo. */
function staticExtensions(binder: Binder, start: Declaration, query: Query): Value | undefined {
  const { from } = query;
  let scope = start;
  while (scope.parent && scope.kind !== "namespace") scope = scope.parent;
  const name = asExtension(query.name);
  return binder.memo.get(from.topLevelNames, `${from.indexOf(scope)} ${name}`, undefined, () => {
    const found = openSources(binder, scope, from)
      .map((source) => declaredMemberOf(binder, source, source.kind === "path" ? { ...query, name } : query))
      .flatMap((value) => (value?.kind === "found" ? value.found : []));
    return { kind: "found", found };
  });
}
