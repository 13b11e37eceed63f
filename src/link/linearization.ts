/** Lines up everything that gives a type members: its parts, its extensions and its supertypes. */
import { unique } from "../base/collections.ts";
import { lastSegment } from "../graph/ids.ts";
import type { Declaration } from "../syntax/facts/facts.ts";
import type { Binder } from "./binder.ts";
import { evaluateType, globalType, ownInstance, selfOf } from "./evaluate.ts";
import { matchType } from "./inference.ts";
import { allPublished, sees } from "./namespaces.ts";
import { partsOf, reopenedBy } from "./parts.ts";
import { ANY, extensionKey, synonymKey } from "./publications.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import { bindAll, substitute } from "./substitution.ts";
import { type Bindings, type Foreign, type Instance, isSameErased, NO_BINDINGS, type Value } from "./values.ts";

/** Written in terms of the type's own type parameters. */
export interface Linearization {
  /** In look-up order. */
  readonly layers: readonly Layer[];
  /** The type and its supertypes. */
  readonly ancestors: readonly Ancestor[];
}

export interface Layer {
  readonly declaration: Declaration;
  readonly bindings: Bindings;
  /** Zero for the type's own members, and less for those of a prepended module. A member hides those of a higher rank. */
  readonly rank: number;
  readonly isStatic: boolean;
}

export interface Ancestor {
  /** Besides classes, it may be a record or a signature, or unknown. */
  readonly type: Value;
  readonly distance: number;
  readonly isStatic: boolean;
  /** The type that it stands before in the order of look-up. */
  readonly prependedTo?: Ancestor;
}

const EMPTY: Linearization = { layers: [], ancestors: [] };
const MAX_ANCESTORS = 100;

export function linearizationOf(binder: Binder, type: Instance | Foreign, from: SourceFile): Linearization {
  if (type.kind === "foreign") {
    const key = `${from.language.name} ${type.name}`;
    return binder.memo.get(binder.linearizations, key, EMPTY, () => lineUp(binder, { ...type, args: [] }, from));
  }
  const { declaration } = type;
  return binder.memo.get(binder.linearizations, declaration, EMPTY, () =>
    lineUp(binder, ownInstance(declaration), fileOf(declaration)),
  );
}

export function bindingsOf(type: Instance | Foreign): Bindings {
  return type.kind === "instance" ? bindAll(type.declaration.typeParameters, type.args) : NO_BINDINGS;
}

/** A value as an instance of one of its supertypes, with the type arguments that it has there. */
export function upcast(binder: Binder, value: Value, target: Value, from: SourceFile): Ancestor | undefined {
  if (value.kind !== "instance" && value.kind !== "foreign") return undefined;
  if (isSameErased(value, target)) return { type: value, distance: 0, isStatic: false };
  const ancestor = linearizationOf(binder, value, from).ancestors.find(({ type }) => isSameErased(type, target));
  return ancestor && { ...ancestor, type: substitute(ancestor.type, bindingsOf(value)) };
}

/** The extensions that apply to any type that meets their bounds. */
export function blanketLayers(binder: Binder, type: Value, from: SourceFile): Layer[] {
  const extensions = binder.memo.getAcyclic(binder.blanketExtensions, from.language, () =>
    allPublished(binder, extensionKey(from.rules, undefined, ANY), from),
  );
  return extensions.flatMap((extension) => {
    const target = extension.type && evaluateType(binder, extension.type, fileOf(extension));
    if (target?.kind !== "variable") return [];
    const bounds = target.parameter.bounds.map((bound) => evaluateType(binder, bound, target.file));
    const ownBounds = bounds.filter((bound) => bound.kind === "instance");
    if (!ownBounds.every((bound) => upcast(binder, type, bound, from))) return [];
    const own: Layer = {
      declaration: extension,
      bindings: new Map([[target.parameter, type]]),
      rank: 0,
      isStatic: false,
    };
    const inherited = supertypesOf(binder, own, 1).flatMap((supertype) => ownLayers(binder, supertype, 1, from));
    return [own, ...inherited];
  });
}

/** Walks the declared supertypes itself rather than asking for their linearizations, so that a cycle simply ends. */
function lineUp(binder: Binder, start: Value, from: SourceFile): Linearization {
  const visited: { readonly ancestor: Ancestor; readonly layers: readonly Layer[] }[] = [];
  const isVisited = ({ type, isStatic }: Ancestor): boolean =>
    visited.some(
      ({ ancestor }) => ancestor.isStatic === isStatic && "args" in type && isSameErased(ancestor.type, type),
    );
  const enter = (ancestor: Ancestor): Ancestor[] => {
    const layers = ownLayers(binder, ancestor, ancestor.distance, from);
    visited.push({ ancestor, layers });
    const { type, distance, isStatic } = ancestor;
    const supertypes = layers.flatMap((layer) => supertypesOf(binder, layer, distance + 1, ancestor));
    // What the repository adds to a library's type comes first, as it would in a subtype.
    const original = type.kind === "instance" ? reopenedBy(binder, type.declaration) : undefined;
    if (original) supertypes.push({ type: ownInstance(original), distance: distance + 1, isStatic });
    return supertypes;
  };
  const isNew = (ancestor: Ancestor): boolean => visited.length < MAX_ANCESTORS && !isVisited(ancestor);
  const root: Ancestor = { type: start, distance: 0, isStatic: false };

  let order = visited;
  if (from.rules.memberOrder === "breadth") {
    const queue = [root];
    for (const ancestor of queue) if (isNew(ancestor)) queue.push(...enter(ancestor));
  } else {
    // Reversed post-order, last supertype first: a type comes before all that it inherits from, as in C3.
    const finished: typeof visited = [];
    const visit = (ancestor: Ancestor): void => {
      if (!isNew(ancestor)) return;
      const index = visited.length;
      enter(ancestor).reverse().forEach(visit);
      finished.push(...visited.slice(index, index + 1));
    };
    visit(root);
    order = superclassesFirst(finished.reverse());
  }

  const top = from.rules.topType && {
    type: globalType(binder, from.rules.topType, from),
    distance: MAX_ANCESTORS,
    isStatic: false,
  };
  if (top && !isVisited(top)) order = [...order, { ancestor: top, layers: ownLayers(binder, top, top.distance, from) }];
  const ranked = from.rules.memberOrder === "breadth";
  return {
    ancestors: order.map(({ ancestor }) => ancestor),
    layers: ranked ? order.flatMap(({ layers }) => layers) : rankedInOrder(order),
  };
}

/** Prepended modules take ranks between that of their type and the one before it. */
function rankedInOrder(order: readonly { readonly ancestor: Ancestor; readonly layers: readonly Layer[] }[]): Layer[] {
  const ranked = order.flatMap(({ ancestor: { prependedTo }, layers }, index) => {
    const next = prependedTo && order.findIndex(({ ancestor }) => ancestor === prependedTo);
    const rank = next === undefined ? index : next - 1 + index / order.length;
    return layers.map((layer) => ({ ...layer, rank }));
  });
  return order.some(({ ancestor }) => ancestor.prependedTo)
    ? ranked.sort((left, right) => left.rank - right.rank)
    : ranked;
}

/** A method of any superclass wins over an interface's. */
function superclassesFirst<T extends { readonly ancestor: Ancestor }>(order: readonly T[]): T[] {
  const isLate = ({ ancestor: { type, distance } }: T): boolean =>
    distance > 0 && type.kind === "instance" && type.declaration.kind === "interface";
  return [...order.filter((each) => !isLate(each)), ...order.filter(isLate)];
}

function ownLayers(binder: Binder, { type, isStatic }: Ancestor, rank: number, from: SourceFile): Layer[] {
  if (type.kind !== "instance" && type.kind !== "foreign") return [];
  const parts = type.kind === "instance" ? partsOf(binder, type.declaration) : [];
  const layers = parts.map((part) => ({
    declaration: part,
    bindings: bindAll(part.typeParameters, type.args),
    rank,
    isStatic,
  }));
  for (const extension of extensionsOf(binder, type, from)) {
    const target = selfOf(binder, extension);
    if (!isSameErased(target, type)) continue;
    const bindings = matchType(binder, target, type, extension.typeParameters ?? [], from);
    layers.push({ declaration: extension, bindings, rank, isStatic });
  }
  return layers;
}

function extensionsOf(binder: Binder, type: Instance | Foreign, from: SourceFile): Declaration[] {
  const home = type.kind === "instance" ? fileOf(type.declaration) : from;
  // Out-of-line members repeat the prototypes in their class, and are reached through those.
  if (home.rules.outOfLineMembers || (type.kind === "foreign" && home.rules.localExtensions)) return [];
  const name = type.kind === "instance" ? type.declaration.name : lastSegment(type.name);
  const names = new Set([name]);
  for (const each of home.rules.extendsAnyType ? names : [])
    for (const synonym of allPublished(binder, synonymKey(home.rules, each), home)) names.add(synonym.name);
  const extensions = unique(
    [...names].flatMap((each) => allPublished(binder, extensionKey(home.rules, home.namespace, each), home)),
  );
  return extensions.filter(
    (extension) => home.isLibrary || type.kind === "foreign" || sees(binder, fileOf(extension), home.path),
  );
}

function supertypesOf(binder: Binder, layer: Layer, distance: number, subtype?: Ancestor): Ancestor[] {
  const file = fileOf(layer.declaration);
  return (layer.declaration.supertypes ?? []).flatMap((supertype) => {
    const type = substitute(evaluateType(binder, supertype.type, file), layer.bindings);
    const isStatic = layer.isStatic || supertype.static === true;
    const prependedTo = subtype?.prependedTo ?? (supertype.prepended ? subtype : undefined);
    return (type.kind === "intersection" ? type.parts : [type]).map((part) => ({
      type: part,
      distance,
      isStatic,
      prependedTo,
    }));
  });
}
