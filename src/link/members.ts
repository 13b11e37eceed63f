/** Finds a member of any value. */

import { qualify } from "../graph/ids.ts";
import { isCallableKind } from "../graph/model.ts";
import type { LocalModule } from "../languages/language.ts";
import type { Space } from "../syntax/facts/expressions.ts";
import { DEREF_MEMBER, type Declaration, INDEX_MEMBER, WHOLE_MODULE } from "../syntax/facts/facts.ts";
import { isInSpace } from "../syntax/facts/scopes.ts";
import type { Binder } from "./binder.ts";
import { boundsOf, evaluateType, globalType, locate, ownInstance, selfOf } from "./evaluate.ts";
import { bindingsOf, blanketLayers, type Layer, linearizationOf } from "./linearization.ts";
import { valueOfModule } from "./modules.ts";
import { lookUpOffered, type Query } from "./names.ts";
import { lookUpInNamespace } from "./namespaces.ts";
import { read } from "./read.ts";
import { afterRebinding } from "./rebinding.ts";
import { layersInReach } from "./siblings.ts";
import { fileOf, qualifiedNameOf, type SourceFile } from "./source-file.ts";
import { compose, substitute, withBinding } from "./substitution.ts";
import {
  areDisjoint,
  type Bindings,
  type Foreign,
  type Found,
  type Instance,
  NO_BINDINGS,
  type Owner,
  UNKNOWN,
  unionOf,
  type Value,
} from "./values.ts";

const MAX_INDIRECTIONS = 6;

/** Nothing means that the value is known to lack the member. One from outside the repository is a `path`. */
export function memberOf(
  binder: Binder,
  value: Value,
  name: string,
  space: Space,
  from: SourceFile,
): Value | undefined {
  const member = findMember(binder, value, { name, space, from }, MAX_INDIRECTIONS);
  // An element of something outside has no name there.
  return name === INDEX_MEMBER && member?.kind === "path" ? UNKNOWN : member;
}

/** Only what the type, its extensions and its supertypes declare. */
export function inheritedMember(
  binder: Binder,
  type: Value,
  name: string,
  space: Space,
  from: SourceFile,
): Value | undefined {
  if (type.kind === "path") return lookUpInNamespace(binder, type.name, name, space, from);
  if (type.kind !== "instance" && type.kind !== "foreign") return undefined;
  return searchType(binder, type, { name, space, from }, { self: type, side: "either" });
}

/** As `memberOf`, but it never guesses that a member lies outside the repository, and follows no wildcard. */
export function declaredMemberOf(binder: Binder, value: Value, query: Query): Value | undefined {
  const { name, space, from } = query;
  switch (value.kind) {
    case "path":
      return lookUpInNamespace(binder, value.name, name, space, from);
    case "package":
      return lookUpInNamespace(binder, value.module.name, name, space, from);
    case "owner":
      return staticMember(binder, value, query);
    case "record":
      return findMember(binder, value, query, 0);
    default:
      return inheritedMember(binder, value, name, space, from);
  }
}

/** A type that any file nests in an open one, as `class A::B` does. */
export function nestedElsewhere(binder: Binder, owner: Declaration, { name, space, from }: Query): Value | undefined {
  if (!owner.open || fileOf(owner).namespace === undefined || !isInSpace(space, "class")) return undefined;
  return lookUpInNamespace(binder, qualifiedNameOf(owner), name, space, from);
}

/** The value that a module is as a whole, when it says so, followed through at most so many modules. */
export function wholeModule(binder: Binder, value: Value, indirections = MAX_INDIRECTIONS): Value | undefined {
  if (value.kind !== "owner" || !value.declaration.aliases || indirections === 0) return undefined;
  const alias = value.declaration.aliases.findLast(({ name }) => name === WHOLE_MODULE);
  const whole = alias && locate(binder, alias.value, fileOf(value.declaration), "value");
  return whole && (wholeModule(binder, whole, indirections - 1) ?? whole);
}

function findMember(binder: Binder, value: Value, query: Query, indirections: number): Value | undefined {
  const { name, space, from } = query;
  const through = (inner: Value | undefined): Value | undefined =>
    inner && indirections > 0 ? findMember(binder, read(binder, inner), query, indirections - 1) : undefined;

  switch (value.kind) {
    case "path":
      if (name === from.rules.defaultExport) return value;
      return (
        declaredMemberOf(binder, value, query) ??
        addedToForeign(binder, value.name, query) ?? { kind: "path", name: qualify(value.name, name), holder: value }
      );
    case "package":
      return declaredMemberOf(binder, value, query) ?? submoduleOf(binder, value.module, query);
    case "owner": {
      const { declaration } = value;
      const own =
        staticMember(binder, value, query) ??
        lookUpOffered(binder, declaration, query) ??
        through(wholeModule(binder, value, 1));
      if (declaration.kind !== "file") return own ?? outsideMember(binder, ownInstance(declaration), query);
      // A package that imports its own submodule has an alias that leads back here, and so is unknown.
      if (own && own !== UNKNOWN) return own;
      return submoduleOf(binder, { kind: "file", path: fileOf(declaration).path }, query) ?? own;
    }
    case "instance":
    case "foreign": {
      const search: Search = { self: value, side: "instance" };
      return (
        searchType(binder, value, query, search) ??
        searchLayers(blanketLayers(binder, value, from), NO_BINDINGS, query, search) ??
        firstKnown(structuralAncestors(binder, value, from).map(through)) ??
        forwardedMember(binder, value, query) ??
        through(searchType(binder, value, { ...query, name: DEREF_MEMBER, space: "value" }, search)) ??
        (makesUpField(binder, value, query) ? UNKNOWN : outsideMember(binder, value, query))
      );
    }
    case "super": {
      const { of } = value;
      if (of.kind !== "instance") return UNKNOWN;
      return searchType(binder, of, query, { self: of, side: "inherited" }) ?? outsideMember(binder, of, query);
    }
    case "variable":
      return firstKnown(
        boundsOf(binder, value).map((bound) =>
          bound.kind === "instance"
            ? (searchType(binder, bound, query, { self: value, side: "either" }) ?? through(bound))
            : through(bound),
        ),
      );
    case "intersection":
      return firstKnown(value.parts.map(through));
    case "union": {
      const members = value.parts.map(through).filter((member) => member !== undefined);
      const inside = members.filter(({ kind }) => kind !== "path");
      return members.length === 0 ? undefined : inside.length > 0 ? unionOf(inside) : members[0];
    }
    case "record": {
      const member = value.shape.findLast((each) => each.name === name);
      return member && substitute(locate(binder, member.value, value.file, space) ?? UNKNOWN, value.bindings);
    }
    case "functions":
      return propertyOfFunction(value.found, query) ?? memberOfAnyFunction(binder, query);
    case "signature":
      return memberOfAnyFunction(binder, query);
    case "tuple":
      return /^\d+$/.test(name) ? value.parts[Number(name)] : UNKNOWN;
    default:
      return UNKNOWN;
  }
}

/**
 * What the repository's own interfaces give a type from outside, reached through the type's name. One of a library,
 * such as `From`, has implementations there too.
 */
function addedToForeign(binder: Binder, name: string, query: Query): Value | undefined {
  if (!query.from.rules.extendsAnyType || query.from.isLibrary || query.space === "type") return undefined;
  const self: Foreign = { kind: "foreign", name, args: [] };
  const all = layersInReach(binder.workspace, query.from, linearizationOf(binder, self, query.from).layers);
  const layers = all.filter(({ declaration }) =>
    declaration.kind === "extension"
      ? declaration.supertypes?.some(({ type }) => isOwnType(evaluateType(binder, type, fileOf(declaration))))
      : !fileOf(declaration).isLibrary,
  );
  return searchLayers(layers, self, query, { self, side: "static" });
}

function forwardedMember(binder: Binder, type: Instance | Foreign, { name, space, from }: Query): Value | undefined {
  const { forwarding } = from.rules;
  const via = forwarding && space === "function" && inheritedMember(binder, type, forwarding.via, "data", from);
  if (!via) return undefined;
  return inheritedMember(binder, read(binder, via), forwarding.prefix + name, space, from) ?? UNKNOWN;
}

function makesUpField(binder: Binder, type: Instance | Foreign, { space, from }: Query): boolean {
  const maker = space === "data" ? from.rules.fieldMaker : undefined;
  return maker !== undefined && inheritedMember(binder, type, maker, "function", from) !== undefined;
}

/** One that is declared as a static member of the function, or in a module of the same name beside it. */
function propertyOfFunction(functions: readonly Found[], query: Query): Value | undefined {
  const layers = functions.flatMap(({ declaration }): Layer[] => {
    const { parent, name } = declaration;
    const namesakes = parent ? fileOf(declaration).membersNamed(parent, name) : [];
    const owners = [declaration, ...namesakes.filter(({ kind, open }) => kind === "module" && open)];
    return owners.map((owner) => ({ declaration: owner, bindings: NO_BINDINGS, rank: 0, isStatic: false }));
  });
  return searchLayers(layers, NO_BINDINGS, query, { self: UNKNOWN, side: "either" });
}

function memberOfAnyFunction(binder: Binder, { name, space, from }: Query): Value {
  const { functionType } = from.rules;
  return (
    (functionType && inheritedMember(binder, globalType(binder, functionType, from), name, space, from)) || UNKNOWN
  );
}

interface Search {
  /** What `self` means in the members found. */
  readonly self: Value;
  readonly side: "instance" | "static" | "either" | "inherited";
  readonly owner?: Owner;
}

function staticMember(binder: Binder, owner: Owner, query: Query): Value | undefined {
  const { declaration, args } = owner;
  const { name, space } = query;
  const own = fileOf(declaration).membersNamed(declaration, name);
  const isPlainModule = declaration.kind === "file" || (declaration.kind === "module" && !declaration.open);
  // A nested type is found without the supertypes, which may themselves mention it.
  if (isPlainModule || (space === "type" && own.length > 0)) {
    const layer: Layer = { declaration, bindings: NO_BINDINGS, rank: 0, isStatic: false };
    const bindings = args.length > 0 ? bindingsOf({ kind: "instance", declaration, args }) : NO_BINDINGS;
    const member = searchLayers([layer], bindings, query, { self: owner, side: "either" });
    return member && afterRebinding(binder, declaration, member, query);
  }
  const self: Instance = args.length > 0 ? { kind: "instance", declaration, args } : ownInstance(declaration);
  return (
    nestedElsewhere(binder, declaration, query) ?? searchType(binder, self, query, { self, side: "static", owner })
  );
}

function searchType(binder: Binder, type: Instance | Foreign, query: Query, search: Search): Value | undefined {
  const layers = layersInReach(binder.workspace, query.from, linearizationOf(binder, type, query.from).layers);
  const members = searchLayers(layers, type, query, search);
  if (members?.kind !== "found" || type.args.length === 0) return members;
  // Extensions of one type may each be for other type arguments, as `impl A<B>` and `impl A<C>` are.
  const applies = (owner: Declaration | undefined, rank: number): boolean =>
    rank > 0 || owner?.kind !== "extension" || !areDisjoint(selfOf(binder, owner), type);
  if (members.found.every(({ declaration, rank }) => applies(declaration.parent, rank))) return members;
  const fitting = layers.filter(({ declaration, rank }) => applies(declaration, rank));
  return searchLayers(fitting, type, query, search) ?? members;
}

/** Stops at the first rank that has the name, except that overloads are gathered from all ranks. */
function searchLayers(
  layers: readonly Layer[],
  outer: Instance | Foreign | Bindings,
  { name, space, from }: Query,
  { self, side, owner }: Search,
): Value | undefined {
  const found: Found[] = [];
  for (const layer of layers) {
    const [first] = found;
    const gathers = from.rules.overloads === "best-fit" && first && isCallableKind(first.declaration.kind);
    if (first && layer.rank > first.rank && !gathers) break;
    if (side === "inherited" && layer.rank <= 0) continue;
    const file = fileOf(layer.declaration);
    for (const declaration of file.membersNamed(layer.declaration, name)) {
      if (!isInSpace(space, declaration.kind) || (declaration.fileLocal && file !== from && !file.isLibrary)) continue;
      if (file.rules.separateStatics && !isOnSide(declaration, layer, side)) continue;
      if (gathers && !isCallableKind(declaration.kind)) continue;
      const bindings = compose(layer.bindings, "kind" in outer ? bindingsOf(outer) : outer);
      const isModule = self.kind === "owner";
      found.push({
        declaration,
        bindings: isModule ? bindings : withBinding(bindings, layer.declaration, self),
        rank: layer.rank,
        owner,
      });
    }
  }
  return found.length > 0 ? { kind: "found", found } : undefined;
}

function isOnSide(member: Declaration, layer: Layer, side: Search["side"]): boolean {
  if (member.static && member.sealed && layer.rank > 0) return false;
  if (side === "either" || side === "inherited" || isInSpace("type", member.kind)) return true;
  if (layer.isStatic) return side === "static" && !member.static;
  return (side === "static") === (member.static === true);
}

/** Supertypes that are not classes, as when an interface extends an object type. */
function structuralAncestors(binder: Binder, type: Instance | Foreign, from: SourceFile): Value[] {
  const { ancestors } = linearizationOf(binder, type, from);
  const structural = ancestors.filter(
    (ancestor) => ancestor.type.kind === "record" || ancestor.type.kind === "variable",
  );
  return structural.map((ancestor) => substitute(ancestor.type, bindingsOf(type)));
}

/** A member that nothing in the repository declares may come from the nearest supertype outside it. */
function outsideMember(binder: Binder, type: Instance | Foreign, { name, from }: Query): Value | undefined {
  const { ancestors } = linearizationOf(binder, type, from);
  if (ancestors.some((ancestor) => ancestor.type === UNKNOWN)) return UNKNOWN;
  for (const { type: ancestor, distance } of ancestors) {
    const isOutside =
      ancestor.kind === "foreign" || (ancestor.kind === "instance" && fileOf(ancestor.declaration).isLibrary);
    const typeName = isOutside ? nameOfType(ancestor) : undefined;
    if (typeName && (distance === 0 || typeName !== from.rules.topType))
      return { kind: "path", name: qualify(typeName, name), holder: type };
  }
  return undefined;
}

export function isOwnType(type: Value): boolean {
  return type.kind === "instance" && !fileOf(type.declaration).isLibrary;
}

export function nameOfType(type: Value): string | undefined {
  if (type.kind === "foreign") return type.name;
  return type.kind === "instance" ? qualifiedNameOf(type.declaration) : undefined;
}

function submoduleOf(binder: Binder, parent: LocalModule, { name, from }: Query): Value | undefined {
  const module = from.rules.submodule?.(parent, name, binder.workspace);
  return module && valueOfModule(binder, module, from);
}

/** Prefers what the repository declares to a guess that the member lies outside it. */
export function firstKnown(values: readonly (Value | undefined)[]): Value | undefined {
  return (
    values.find((value) => value && value !== UNKNOWN && value.kind !== "path") ??
    values.find((value) => value?.kind === "path") ??
    values.find((value) => value)
  );
}
