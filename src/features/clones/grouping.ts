/**
 * Sorts functions into groups of clones.
 *
 * Invariant: a function is in one group at most, and is a clone of that group's first member. Groups never chain.
 */
import { groupBy } from "../../base/collections.ts";
import { Candidates } from "./candidates.ts";
import { Likeness } from "./likeness.ts";
import type { CloneType } from "./result.ts";
import type { Fingerprints } from "./source.ts";
import { compareUnits, encloses, lineCountOf, type Unit } from "./units.ts";

export interface Copy {
  readonly unit: Unit;
  /** Its id in the graph. */
  readonly node: string;
  /** To the first of its group. */
  readonly similarity: number;
}

export type Copies = readonly [Copy, Copy, ...Copy[]];

/** Functions of one shape that are clones of the first. */
type Family = [Unit, ...Unit[]];

/** Thousands of unrelated functions may have one shape. A function is tried against only so many of their families. */
const MAX_FAMILIES_TRIED = 100;

/** Most duplicated lines first. */
export function groupClones(fingerprints: Fingerprints, units: readonly Unit[], signal?: AbortSignal): Copies[] {
  const likeness = new Likeness(fingerprints);
  const groups: Copies[] = [];
  for (const ofLanguage of groupBy(units, ({ language }) => language).values()) {
    const families = [...groupBy(ofLanguage, ({ shape }) => shape).values()]
      .flatMap((ofShape) => familiesOf(ofShape, likeness, signal))
      .sort(([left], [right]) => right.tokens - left.tokens || compareUnits(left, right));
    for (const group of joinNearCopies(families, likeness, signal)) {
      const [first, second, ...rest] = group.flatMap(({ unit, similarity }) => {
        const node = fingerprints.idAt(unit.path, unit.index);
        return node === undefined ? [] : [{ unit, node, similarity }];
      });
      if (first && second) groups.push([first, second, ...rest]);
    }
  }
  return withoutInnerGroups(groups)
    .map((copies) => ({ copies, lines: duplicatedLinesOf(copies) }))
    .sort((left, right) => right.lines - left.lines || compareUnits(left.copies[0].unit, right.copies[0].unit))
    .map(({ copies }) => copies);
}

export function duplicatedLinesOf(copies: readonly Copy[]): number {
  const lines = copies.map(({ unit }) => lineCountOf(unit)).sort((a, b) => b - a);
  return lines.slice(1).reduce((sum, count) => sum + count, 0);
}

export function typeBetween(left: Unit, right: Unit): CloneType {
  return left.shape !== right.shape ? 3 : left.exact !== right.exact ? 2 : 1;
}

export function closestTypeIn(copies: Copies): CloneType {
  const repeats = (hash: "exact" | "shape") => new Set(copies.map(({ unit }) => unit[hash])).size < copies.length;
  return repeats("exact") ? 1 : repeats("shape") ? 2 : 3;
}

function familiesOf(units: readonly Unit[], likeness: Likeness, signal?: AbortSignal): Family[] {
  if (units.length === 1) return [units as Family];
  const families: Family[] = [];
  for (const equals of groupBy(units, ({ exact }) => exact).values() as Iterable<Family>) {
    signal?.throwIfAborted();
    const family = families.slice(-MAX_FAMILIES_TRIED).find(([first]) => likeness.between(first, equals[0]) > 0);
    if (family) for (const unit of equals) family.push(unit);
    else families.push(equals);
  }
  for (const family of families) family.sort(compareUnits);
  return families;
}

/** Each family that is still free starts a group, and takes the later ones that are near copies of it. */
function* joinNearCopies(
  families: readonly Family[],
  likeness: Likeness,
  signal?: AbortSignal,
): Generator<Omit<Copy, "node">[]> {
  const candidates = new Candidates(families.map(([{ lines }]) => lines));
  const taken = new Set<number>();
  for (const [index, family] of families.entries()) {
    signal?.throwIfAborted();
    if (taken.has(index)) continue;
    const group = family.map((unit) => ({ unit, similarity: 1 }));
    for (const other of candidates.after(index)) {
      const near = families[other];
      if (!near || taken.has(other)) continue;
      const similarity = likeness.between(family[0], near[0]);
      if (similarity === 0 || near.some((inner) => group.some(({ unit }) => encloses(unit, inner)))) continue;
      taken.add(other);
      for (const unit of near) group.push({ unit, similarity });
    }
    if (group.length > 1) yield group;
  }
}

/** Where two functions are clones, so are the functions inside them, which is no news. */
function withoutInnerGroups(groups: readonly Copies[]): Copies[] {
  const placed = groups.flatMap((copies) => copies.map(({ unit }) => ({ unit, copies })));
  const byPath = groupBy(placed, ({ unit }) => unit.path);
  const around = ({ unit: inner }: Copy) => (byPath.get(inner.path) ?? []).filter(({ unit }) => encloses(unit, inner));
  const liesIn = (copies: Copies, outer: Copies): boolean => {
    const hosts = copies.map((copy) => around(copy).find((host) => host.copies === outer));
    return !hosts.includes(undefined) && new Set(hosts).size === copies.length;
  };
  return groups.filter((copies) => !around(copies[0]).some((host) => liesIn(copies, host.copies)));
}
