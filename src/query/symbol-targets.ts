/**
 * The symbols that a written name means.
 *
 * Invariant: real rivals all stay, so that the user chooses. A symbol gives way only to one that the name plainly means more.
 */
import { groupBy, preferring, unique } from "../base/collections.ts";
import { MENTION_EDGES, SUPERTYPE_EDGES } from "../graph/edge-kinds.ts";
import type { Graph } from "../graph/graph.ts";
import { qualifiedNameOf } from "../graph/ids.ts";
import { isTypeKind, type SymbolNode } from "../graph/model.ts";
import { compareEvidence } from "../graph/order.ts";
import { walk } from "../graph/walks.ts";
import { isQualifiedBy, type ParsedName, parseName } from "./names.ts";

/** A method with more overrides than this is too much for one answer. */
const LARGEST_FAMILY = 8;
/** Such a file only repeats the declarations of others. */
const TYPINGS = /\.(d\.[cm]?ts|pyi)$/;

/** `paths` are the files that the user named along with it, if any. */
export function symbolsMeant(graph: Graph, written: string, paths?: ReadonlySet<string>): readonly SymbolNode[] {
  const parsed = parseName(written);
  const isInPlace = ({ path }: SymbolNode): boolean => paths?.has(path) ?? true;
  const literal = graph.symbolsNamed(written);
  const declared = (literal.length > 0 ? literal : qualified(graph, parsed)).filter(isInPlace);
  const named = declared.length > 0 ? declared : withTag(inherited(graph, parsed, isInPlace), parsed);

  // A class stands for its constructors, and a definition for its prototype.
  const ids = new Set(named.map(({ id }) => id));
  const standsAside = ({ id, kind, parent, line }: SymbolNode): boolean =>
    (kind === "constructor" && ids.has(parent)) ||
    graph.edgesFrom(id, ["references"]).some(({ to, evidence }) => ids.has(to) && evidence[0]?.line === line);
  const roleOf = ({ path }: SymbolNode): string => graph.file(path)?.role ?? "";
  const originals = preferring(named, (symbol) => !["generated", "vendored"].includes(roleOf(symbol)));
  const defined = preferring(originals, ({ path }) => !TYPINGS.test(path));
  const distinct = preferring(defined, (symbol) => !standsAside(symbol));
  // `http.get` is a function of that package rather than a method of some class in it.
  const hasOwnersNamed = (symbol: SymbolNode): boolean => {
    const owners = parseName(qualifiedNameOf(symbol)).qualifiers;
    return owners.every((owner, index) => owner === parsed.qualifiers.at(index - owners.length));
  };
  const owned = paths || parsed.qualifiers.length > 0 ? preferring(distinct, hasOwnersNamed) : distinct;
  const tested = preferring(owned, (symbol) => roleOf(symbol) !== "test");
  // A field that is named after its type would be written with its owner.
  return tested.some(({ kind }) => isTypeKind(kind)) ? tested.filter(({ kind }) => kind !== "field") : tested;
}

/** The overloads of one function, or a method and those that override it. Rivals give nothing. */
export function asOneTarget(graph: Graph, symbols: readonly SymbolNode[]): readonly SymbolNode[] | undefined {
  const byOwner = groupBy(symbols, ({ parent }) => parent);
  if (byOwner.size <= 1) return symbols.toSorted(compareEvidence);
  if (byOwner.size > LARGEST_FAMILY) return undefined;
  const kinOf = (id: string): string[] => [
    ...graph.edgesFrom(id, ["overrides"]).map(({ to }) => to),
    ...graph.edgesTo(id, ["overrides"]).map(({ from }) => from),
  ];
  const ownerOf = new Map(symbols.map(({ id, parent }) => [id, parent]));
  const relatedOwners = (owner: string): string[] =>
    (byOwner.get(owner) ?? []).flatMap(({ id }) => kinOf(id)).flatMap((id) => ownerOf.get(id) ?? []);
  const first = [...byOwner.keys()].slice(0, 1);
  const family = new Set([...first, ...[...walk(first, relatedOwners, String)].map(({ step }) => step)]);
  if (family.size < byOwner.size) return undefined;

  // The calls of a bare declaration are in the answer about its one implementation. Its other uses would not be.
  const isCovered = ({ id, bodyKind }: SymbolNode): boolean =>
    bodyKind === "none" && graph.edgesTo(id, ["overrides"]).length > 0 && graph.edgesTo(id, MENTION_EDGES).length === 0;
  const needed = preferring(symbols, (symbol) => !isCovered(symbol));
  const isOverride = ({ id }: SymbolNode): number => Number(graph.edgesFrom(id, ["overrides"]).length > 0);
  return (unique(needed.map(({ parent }) => parent)).length === 1 ? needed : symbols).toSorted(
    (left, right) => isOverride(left) - isOverride(right) || compareEvidence(left, right),
  );
}

function qualified(graph: Graph, parsed: ParsedName): readonly SymbolNode[] {
  const { name, qualifiers } = parsed;
  return withTag(
    graph.symbolsNamed(name).filter((symbol) => isQualifiedBy(symbol, qualifiers)),
    parsed,
  );
}

function withTag(symbols: readonly SymbolNode[], { name, tag }: ParsedName): readonly SymbolNode[] {
  const hasTag = ({ id }: SymbolNode): boolean => id.includes(name + tag);
  // Brackets may hold type arguments instead, which no id has.
  return tag.startsWith("[") ? preferring(symbols, hasTag) : symbols.filter(hasTag);
}

/** For `Card.pay`, where `Card` does not declare it. */
function inherited(
  graph: Graph,
  { name, qualifiers }: ParsedName,
  isInPlace: (type: SymbolNode) => boolean,
): SymbolNode[] {
  const types = qualified(graph, { name: qualifiers.at(-1) ?? "", qualifiers: qualifiers.slice(0, -1), tag: "" });
  const supertypes = walk(
    types.filter(isInPlace).map(({ id }) => id),
    (id) => graph.edgesFrom(id, SUPERTYPE_EDGES),
    ({ to }) => to,
  );
  const owners = new Set([...supertypes].map(({ step }) => step.to));
  const members = graph.symbolsNamed(name).filter(({ parent }) => owners.has(parent));
  const overridden = new Set(members.flatMap(({ id }) => graph.edgesFrom(id, ["overrides"]).map(({ to }) => to)));
  return members.filter(({ id }) => !overridden.has(id));
}
