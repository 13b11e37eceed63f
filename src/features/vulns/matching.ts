/** Whether a record affects a version, as the OSV schema defines it, and which version fixes that. */
import type { Release } from "../../builds/lockfiles/routes.ts";
import {
  type Advisory,
  type Affected,
  EVENT_KINDS,
  type PackageName,
  packageKey,
  type Range,
  type RangeEvent,
} from "./record.ts";
import { ORDERS, SEMVER, type VersionOrder } from "./versions.ts";

/** It is `unknown` when the version, or a bound of a range, is none of its ecosystem. */
export type Verdict = "affected" | "unaffected" | "unknown";

export function entriesFor({ affected }: Advisory, named: PackageName): Affected[] {
  return affected.filter((entry) => packageKey(entry) === packageKey(named));
}

export function verdictOn(advisory: Advisory, release: Release): Verdict {
  return worstOf(entriesFor(advisory, release).map((entry) => entryVerdict(entry, release.version)));
}

export function entryVerdict({ ecosystem, versions, ranges }: Affected, version: string): Verdict {
  const order = ORDERS[ecosystem];
  if (versions.includes(version)) return "affected";
  if (!order.isValid(version)) return "unknown";
  const verdict = worstOf(
    ranges.map((range) => rangeVerdict(range, version, range.isSemver && !order.refinesSemver ? SEMVER : order)),
  );
  if (verdict === "affected") return verdict;
  if (versions.some((listed) => order.isValid(listed) && order.compare(listed, version) === 0)) return "affected";
  // The list spells the ranges out, so it settles one that cannot be read.
  return versions.length > 0 ? "unaffected" : verdict;
}

/** The record's later `fixed` versions that it does not itself mark affected. */
export function fixesIn(advisory: Advisory, release: Release): string[] {
  const { isValid, compare } = ORDERS[release.ecosystem];
  if (!isValid(release.version)) return [];
  return entriesFor(advisory, release)
    .flatMap(({ ranges }) => ranges.flatMap(({ events }) => events))
    .flatMap(({ kind, version }) => (kind === "fixed" && isValid(version) ? version : []))
    .filter((version) => compare(version, release.version) > 0)
    .filter((version) => verdictOn(advisory, { ...release, version }) !== "affected");
}

function rangeVerdict({ events: all }: Range, version: string, { isValid, compare }: VersionOrder): Verdict {
  const isUnlimited = ({ kind, version: bound }: RangeEvent): boolean => kind === "limit" && bound.includes("*");
  const events = all.filter((event) => !isStart(event) && !isUnlimited(event));
  if (all.length === 0 || !isValid(version) || !events.every((event) => isValid(event.version))) return "unknown";
  const limits = all.some(isUnlimited) ? [] : events.filter(({ kind }) => kind === "limit");
  if (limits.length > 0 && limits.every((limit) => compare(version, limit.version) >= 0)) return "unaffected";

  events.sort(
    (left, right) =>
      compare(left.version, right.version) || EVENT_KINDS.indexOf(left.kind) - EVENT_KINDS.indexOf(right.kind),
  );
  let isAffected = all.some(isStart);
  for (const { kind, version: bound } of events) {
    const position = compare(version, bound);
    if (kind === "introduced" && position >= 0) isAffected = true;
    if ((kind === "fixed" && position >= 0) || (kind === "last_affected" && position > 0)) isAffected = false;
  }
  return isAffected ? "affected" : "unaffected";
}

function isStart({ kind, version }: RangeEvent): boolean {
  return kind === "introduced" && version === "0";
}

function worstOf(verdicts: readonly Verdict[]): Verdict {
  return verdicts.includes("affected") ? "affected" : verdicts.includes("unknown") ? "unknown" : "unaffected";
}
