/** Records that are aliases of each other make one finding. This is what such a group says about one version. */

import { appendTo, preferring, unique } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import type { Release } from "../../builds/lockfiles/routes.ts";
import { stronglyConnected } from "../../graph/walks.ts";
import { entriesFor, entryVerdict, fixesIn, verdictOn } from "./matching.ts";
import type { Advisory, Affected } from "./record.ts";
import type { Upgrade } from "./result.ts";
import { ORDERS } from "./versions.ts";

export interface Group {
  readonly id: string;
  readonly aliases: readonly string[];
  /** By id. */
  readonly advisories: readonly Advisory[];
  /** Those for this package, and for this version where that can be told. */
  readonly entries: readonly Affected[];
  /** Lowest first. */
  readonly fixes: readonly string[];
  isFixedIn(version: string): boolean;
}

export function groupsOf(advisories: readonly Advisory[], release: Release): Group[] {
  const links = new Map<string, string[]>();
  for (const { id, aliases } of advisories) {
    for (const alias of [id, ...aliases]) {
      appendTo(links, id, alias);
      appendTo(links, alias, id);
    }
  }
  const byId = new Map(advisories.map((advisory) => [advisory.id, advisory]));
  return stronglyConnected(links).map((linked) => {
    const ids = linked.sort(compareText);
    return groupOf(
      ids,
      ids.flatMap((id) => byId.get(id) ?? []),
      release,
    );
  });
}

/** The lowest of the versions that fix the most. */
export function upgradeOf(release: Release, groups: readonly Group[]): Upgrade {
  const { ecosystem, name, version } = release;
  const fixedBy = (to: string): string[] => groups.flatMap((group) => (group.isFixedIn(to) ? group.id : []));
  const [best] = unique(groups.flatMap(({ fixes }) => fixes))
    .sort(ORDERS[ecosystem].compare)
    .map((to) => ({ to, fixes: fixedBy(to) }))
    .sort((left, right) => right.fixes.length - left.fixes.length);
  const { to = null, fixes = [] } = best ?? {};
  const leaves = groups.map(({ id }) => id).filter((id) => !fixes.includes(id));
  return { ecosystem, package: name, version, to, fixes, leaves };
}

function groupOf(ids: readonly string[], advisories: readonly Advisory[], release: Release): Group {
  const id = preferredId(ids);
  // A record that names no fix is often just older than its alias.
  const deciding = preferring(advisories, (advisory) => fixesIn(advisory, release).length > 0).filter(
    (advisory) => verdictOn(advisory, release) !== "unaffected" || fixesIn(advisory, release).length > 0,
  );
  const clears = (version: string) => (advisory: Advisory) =>
    verdictOn(advisory, { ...release, version }) !== "affected";
  const candidates = unique(deciding.flatMap((advisory) => fixesIn(advisory, release)));
  const agreed = candidates.filter((version) => deciding.every(clears(version)));
  const fixes = (agreed.length > 0 ? agreed : candidates).sort(ORDERS[release.ecosystem].compare);
  const entries = advisories.flatMap((advisory) => entriesFor(advisory, release));
  return {
    id,
    aliases: ids.filter((other) => other !== id),
    advisories,
    entries: preferring(entries, (entry) => entryVerdict(entry, release.version) === "affected"),
    fixes,
    isFixedIn: (version) => fixes.includes(version) || (deciding.length > 0 && deciding.every(clears(version))),
  };
}

/** `ids` are sorted as text, by which CVE-2021-10000 would come before CVE-2021-9999. */
function preferredId(ids: readonly string[]): string {
  const padded = (id: string): string => id.replace(/\d+$/, (number) => number.padStart(12, "0"));
  const [cve] = ids
    .filter((id) => id.startsWith("CVE-"))
    .sort((left, right) => compareText(padded(left), padded(right)));
  return cve ?? ids.find((id) => id.startsWith("GHSA-")) ?? ids[0] ?? "";
}
