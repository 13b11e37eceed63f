/** Looks a name up through the scopes around it, and in what a module offers to those who import it. */

import { areSiblings } from "../builds/siblings/providers.ts";
import { qualify, withoutLastSegment } from "../graph/ids.ts";
import { isCallableKind, isTypeKind } from "../graph/model.ts";
import { type Name, rootOf, type Space } from "../syntax/facts/expressions.ts";
import { type Alias, type Declaration, OWN_NAME, type Reach } from "../syntax/facts/facts.ts";
import { isInSpace } from "../syntax/facts/scopes.ts";
import { aliasesThatMayBe } from "./aliases.ts";
import { lookUpAutoImport } from "./auto-imports.ts";
import type { Binder } from "./binder.ts";
import { evaluate, locate, selfOf } from "./evaluate.ts";
import { lookUpOnReceivers } from "./implicit-receivers.ts";
import { declaredMemberOf, inheritedMember, nestedElsewhere } from "./members.ts";
import { includersOf, resolveModule, valueOfModule } from "./modules.ts";
import { lookUpInNamespace } from "./namespaces.ts";
import { nameKey } from "./publications.ts";
import { hasArity } from "./read.ts";
import { afterRebinding } from "./rebinding.ts";
import { unlessFramework } from "./siblings.ts";
import { fileOf, qualifiedNameOf, type SourceFile } from "./source-file.ts";
import { type Found, foundOf, UNKNOWN, unionOf, type Value } from "./values.ts";

/** Each name is sought in every wildcard import of a scope. Re-exports have no such limit. */
const MAX_WILDCARDS = 256;

export interface Query {
  readonly name: string;
  readonly space: Space;
  /** The file that asks. */
  readonly from: SourceFile;
  /** The name as written, when it is part of what defines a scope. */
  readonly defining?: Name;
}

export function lookUpName(binder: Binder, use: Name, space: Space, from: SourceFile): Value {
  const query = { name: use.name, space, from, defining: use.wildcardsSeen === undefined ? undefined : use };
  const inScope = use.receivers
    ? lookUpOnReceivers(binder, use.receivers, use, query)
    : lookUpFrom(binder, use.scope, query);
  const value =
    inScope ??
    lookUpAsIncluders(binder, use.scope, query) ??
    lookUpAutoImport(binder, query)?.value ??
    unboundName(binder, use, from);
  if (!from.rules.typeArity || !hasOtherArity(value, use)) return value;
  const others = openSources(binder, use.scope, from).map((source) => declaredMemberOf(binder, source, query));
  return (
    others.find((other) => other?.kind === "found" && !hasOtherArity(other, use)) ?? unboundName(binder, use, from)
  );
}

function hasOtherArity(value: Value, { arity = 0 }: Name): boolean {
  return (
    value.kind === "found" &&
    value.found.every(({ declaration }) => isTypeKind(declaration.kind) && !hasArity(declaration, arity))
  );
}

export function lookUpFrom(binder: Binder, start: Declaration, query: Query): Value | undefined {
  const { name, space, from, defining } = query;
  for (let scope = start; scope.parent; scope = scope.parent) {
    const value = lookUpInScope(binder, scope, scope === start, query);
    if (value) return value;
    const isClosed = from.rules.closedModules || (from.rules.unsharedFunctions && space === "function");
    if (scope.kind === "module" && isClosed) return lookUpEverywhere(binder, query);
  }
  const lookUp = (): Value | undefined => lookUpInFile(binder, query) ?? lookUpEverywhere(binder, query);
  return defining?.scope === from.root
    ? lookUp()
    : binder.memo.get(from.topLevelNames, `${space} ${name}`, UNKNOWN, lookUp);
}

/** What a file, module or type binds by aliases and wildcards, for code outside it. */
export function lookUpOffered(binder: Binder, owner: Declaration, query: Query): Value | undefined {
  const alias = lookUpAlias(binder, owner, "outside", query);
  if (alias || !owner.wildcards || query.name === query.from.rules.defaultExport) return alias;
  return lookUpInSources(binder, offeredSources(binder, owner), query);
}

/** The namespaces whose names are in scope at a place, and the wildcards there, innermost first. */
export function openSources(binder: Binder, start: Declaration, from: SourceFile): Value[] {
  const sources: Value[] = [];
  for (let scope: Declaration | undefined = start; scope; scope = scope.parent) {
    sources.push(...namespacesOf(scope, from).map(asPath), ...wildcardsOf(binder, scope, "inside"));
  }
  return [...sources, ...implicitWildcards(binder, from), ...from.rules.prelude.map(asPath)];
}

/** The modules, namespaces and types outside the repository whose members a wildcard brings into scope at a place. */
export function outsideWildcardsAt(binder: Binder, start: Declaration): string[] {
  const sources: Value[] = [];
  for (let scope: Declaration | undefined = start; scope; scope = scope.parent)
    sources.push(...withReexports(binder, wildcardsOf(binder, scope, "inside", MAX_WILDCARDS)));
  return sources.flatMap((source) => (source.kind === "path" ? source.name : []));
}

function lookUpInScope(binder: Binder, scope: Declaration, isInnermost: boolean, query: Query): Value | undefined {
  const { name, space, from, defining } = query;
  const { implicitMembers } = from.rules;
  let value: Value | undefined;
  if (scope.kind === "namespace") {
    value = lookUpAlias(binder, scope, "inside", query) ?? lookUpInNamespacesOf(binder, scope, query);
  } else if (isTypeKind(scope.kind) || scope.kind === "extension" || (scope.kind === "module" && scope.open)) {
    const seesMembers =
      implicitMembers === "all" || (implicitMembers === "body" && isInnermost) || scope.kind === "module";
    if (seesMembers) {
      value =
        nestedElsewhere(binder, scope, query) ??
        (defining?.scope === scope
          ? ownDeclarations(scope, query)
          : inheritedMember(binder, selfOf(binder, scope), name, space, from));
    }
  } else if (scope.kind === "module") {
    value = ownDeclarations(scope, query);
  }
  return value ?? lookUpAlias(binder, scope, "inside", query) ?? lookUpWildcards(binder, scope, query);
}

function lookUpInFile(binder: Binder, query: Query): Value | undefined {
  const { from } = query;
  const defined = ownDeclarations(from.root, query);
  const own = defined && afterRebinding(binder, from.root, defined, query);
  // Other files of the namespace may add overloads or prototypes, and the namespace holds this file's names too.
  const isShared =
    from.namespace !== undefined &&
    (from.rules.redeclarations || (from.rules.overloads === "best-fit" && own !== undefined && isCallable(own)));
  return (
    (isShared ? undefined : own) ??
    lookUpAlias(binder, from.root, "inside", query) ??
    lookUpInNamespacesOf(binder, from.root, query) ??
    lookUpWildcards(binder, from.root, query) ??
    lookUpImplicitImports(binder, query)
  );
}

function lookUpImplicitImports(binder: Binder, query: Query): Value | undefined {
  const { name, space, from } = query;
  if (!from.rules.implicitImports || from.isLibrary) return undefined;
  const alias = from.rules.implicitImports(from.path, binder.workspace).aliases.find((each) => each.name === name);
  return alias
    ? locate(binder, alias.value, from, space)
    : lookUpInSources(binder, implicitWildcards(binder, from), query);
}

function implicitWildcards(binder: Binder, from: SourceFile): Value[] {
  const imports = from.isLibrary ? undefined : from.rules.implicitImports?.(from.path, binder.workspace);
  return imports?.wildcards.map((wildcard) => evaluate(binder, wildcard, from)) ?? [];
}

function lookUpEverywhere(binder: Binder, query: Query): Value | undefined {
  const { name, space, from } = query;
  for (const namespace of from.rules.prelude) {
    const value = lookUpInNamespace(binder, namespace, name, space, from);
    if (value) return value;
  }
  if (!isInSpace(space, "module")) return undefined;
  const ambient = from.isLibrary ? undefined : from.rules.ambientModule?.(name, from.path, binder.workspace);
  if (ambient) return valueOfModule(binder, unlessFramework(binder.workspace, from.path, name, ambient), from);
  const root = from.namespace === undefined ? undefined : lookUpInNamespace(binder, "", name, space, from);
  return root?.kind === "path" ? root : undefined;
}

/** A file that is only ever included may use what its includers see, as long as one of them sees it all. */
function lookUpAsIncluders(binder: Binder, start: Declaration, { name, space, from }: Query): Value | undefined {
  if (!from.rules.textualIncludes || from.isLibrary) return undefined;
  for (let scope: Declaration | undefined = start; scope; scope = scope.parent) {
    for (const namespace of namespacesOf(scope, from)) {
      if (binder.workspace.publishersOf(nameKey(from.rules, qualify(namespace, name))).length === 0) continue;
      const values = includersOf(binder, from).flatMap(
        (includer) => lookUpInNamespace(binder, namespace, name, space, includer) ?? [],
      );
      const sizeOf = (value: Value | undefined): number => (value?.kind === "found" ? value.found.length : 0);
      const all = sizeOf(merge(values));
      if (values.length > 0) return values.find((value) => sizeOf(value) === all) ?? UNKNOWN;
    }
  }
  return undefined;
}

function unboundName(binder: Binder, use: Name, from: SourceFile): Value {
  if (from.isLibrary) return asPath(use.name);
  const isImported = aliasesThatMayBe(use.name, from.root.aliases ?? []).some(
    ({ name, reach, value }) => name === use.name && reach !== "outside" && rootOf(value) !== use,
  );
  const isOutOfSight =
    from.rules.textualIncludes &&
    binder.workspace
      .publishersOf(nameKey(from.rules, use.name))
      .some((path) => !areSiblings(binder.workspace, from.path, path));
  const { unboundNames } = from.rules;
  const isExternal = unboundNames === "external" || (unboundNames === "external-data" && use.space !== "function");
  return isExternal && !isImported && !isOutOfSight ? { kind: "path", name: use.name, root: "unbound" } : UNKNOWN;
}

function ownDeclarations(scope: Declaration, { name, space, from }: Query): Value | undefined {
  const declarations = from.membersNamed(scope, name).filter(({ kind }) => isInSpace(space, kind));
  return declarations.length > 0 ? foundOf(declarations) : undefined;
}

function lookUpInNamespacesOf(binder: Binder, scope: Declaration, { name, space, from }: Query): Value | undefined {
  for (const namespace of namespacesOf(scope, from)) {
    const value = lookUpInNamespace(binder, namespace, name, space, from);
    if (value) return value;
  }
  return undefined;
}

/** Those that a scope opens and the scope around it does not, innermost first. */
function namespacesOf(scope: Declaration, from: SourceFile): string[] {
  if (from.namespace === undefined || (scope.kind !== "namespace" && scope.kind !== "file")) return [];
  const namespaces = [qualifiedNameOf(scope)];
  if (!from.rules.nestedNamespaces) return namespaces;
  const outer = scope.parent && qualifiedNameOf(scope.parent);
  for (let name = namespaces[0] ?? ""; name !== "" && name !== outer; ) {
    name = withoutLastSegment(name);
    if (name !== outer) namespaces.push(name);
  }
  return namespaces;
}

function lookUpAlias(binder: Binder, owner: Declaration, side: Reach, query: Query): Value | undefined {
  if (!owner.aliases) return undefined;
  const file = fileOf(owner);
  const values: Value[] = [];
  for (const alias of aliasesThatMayBe(query.name, owner.aliases)) {
    if (!reaches(alias, side) || nameOfAlias(binder, alias, file) !== query.name) continue;
    if (rootOf(alias.value) === query.defining) continue;
    const value = locate(binder, alias.value, file, query.space);
    if (value && (value.kind !== "owner" || isInSpace(query.space, "module"))) values.push(value);
    if (value?.kind === "owner" && query.space === "type") break;
  }
  const found = values.filter(({ kind }) => kind === "found");
  // Signatures are tried in order, which would leave a function that another branch imports without callers.
  if (file.rules.overloads === "first-fit" && found.length > 1 && found.every(isCallable)) return unionOf(found);
  return merge(found) ?? values.find((value) => value !== UNKNOWN) ?? values[0];
}

function nameOfAlias(binder: Binder, { name, value }: Alias, file: SourceFile): string | undefined {
  if (name !== OWN_NAME || value.kind !== "module") return name;
  const target = resolveModule(binder, value, file);
  return "ownName" in target ? target.ownName : undefined;
}

function lookUpWildcards(binder: Binder, scope: Declaration, query: Query): Value | undefined {
  if (!scope.wildcards) return undefined;
  const surplus = scope.wildcards[MAX_WILDCARDS];
  if (surplus && reaches(surplus, "inside")) return UNKNOWN;
  const seen = query.defining?.scope === scope ? query.defining.wildcardsSeen : undefined;
  const sources = withReexports(binder, wildcardsOf(binder, scope, "inside", seen));
  return lookUpInSources(binder, sources, { ...query, defining: undefined });
}

function withReexports(binder: Binder, sources: readonly Value[]): Value[] {
  return sources.flatMap((source) =>
    source.kind === "owner" && source.declaration.wildcards
      ? [source, ...offeredSources(binder, source.declaration)]
      : [source],
  );
}

/** Overloads from all the sources count together; otherwise the first that declares the name wins. */
function lookUpInSources(binder: Binder, sources: readonly Value[], query: Query): Value | undefined {
  const overloads: Value[] = [];
  let namespace: Value | undefined;
  let unexported: Value | undefined;
  const isExported = query.from.rules.isExported?.(query.name) ?? true;
  for (const source of sources) {
    // A list of names, such as Python's `__all__`, may export any.
    if (!isExported && source.kind !== "record") continue;
    const value =
      declaredMemberOf(binder, source, query) ??
      (source.kind === "owner" ? lookUpAlias(binder, source.declaration, "outside", query) : undefined);
    if (!value) continue;
    if (source.kind === "owner" && source.declaration.privateNames?.includes(query.name)) unexported ??= value;
    else if (query.from.rules.overloads === "best-fit" && isCallable(value)) overloads.push(value);
    else if (value.kind === "path") namespace ??= value;
    else if (overloads.length === 0) return value;
  }
  return merge(overloads) ?? unexported ?? namespace;
}

/** All that a module re-exports by wildcards, however indirectly. Such re-exports may well form a loop. */
function offeredSources(binder: Binder, owner: Declaration): readonly Value[] {
  return binder.memo.get(binder.wildcardSources, owner, [], () => {
    const sources: Value[] = [];
    const owners = new Set([owner]);
    for (const each of owners) {
      for (const source of wildcardsOf(binder, each, "outside")) {
        if (source.kind === "owner" && owners.has(source.declaration)) continue;
        if (source.kind === "owner") owners.add(source.declaration);
        sources.push(source);
      }
    }
    return sources;
  });
}

function wildcardsOf(binder: Binder, owner: Declaration, side: Reach, count?: number): Value[] {
  const wildcards = (owner.wildcards ?? []).slice(0, count).filter((wildcard) => reaches(wildcard, side));
  return wildcards.map(({ value }) => evaluate(binder, value, fileOf(owner)));
}

function reaches({ reach }: { readonly reach: Reach }, side: Reach): boolean {
  return reach === side || reach === "both";
}

function merge(values: readonly Value[]): Value | undefined {
  if (values.length < 2) return values[0];
  const found = new Map<Declaration, Found>();
  for (const value of values) for (const one of "found" in value ? value.found : []) found.set(one.declaration, one);
  return { kind: "found", found: [...found.values()] };
}

function isCallable(value: Value): boolean {
  return value.kind === "found" && value.found.some(({ declaration }) => isCallableKind(declaration.kind));
}

function asPath(name: string): Value {
  return { kind: "path", name };
}
