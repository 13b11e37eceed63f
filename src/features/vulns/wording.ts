/** The words in which every front end puts advisories. */
import { firstOfEach } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import { compareEvidence } from "../../graph/order.ts";
import { advice, type Text } from "../../report/model.ts";
import type { AdvisorySource, Finding, Severity, Use, VulnsResult } from "./result.ts";

export const NO_IMPORT = "no import is known to be of it";

/** How the repository uses a package. */
export const USES: Readonly<Record<Finding["use"], string>> = {
  called: "an affected function is called",
  used: "used",
  "not-imported": "not imported by the repository's own code, though a dependency or tool may run it",
  unknown: `use unknown: ${NO_IMPORT}`,
};

/** With no findings, it is an all-clear only if nothing went unchecked. */
export function describeFindings({ findings, upgrades, checked, unknown, gaps }: VulnsResult): string {
  if (findings.length > 0)
    return `${count(findings.length, "advisory", "advisories")} in ${count(upgrades.length, "package")}`;
  if (unknown.length + gaps.length === 0) return checked > 0 ? "No known advisories" : "No dependencies were found";
  return checked > 0 ? "No known advisories in what could be checked" : "Nothing could be checked";
}

export function describeCheck({ checked, source: { location, lookedUpAt, newestRecord } }: VulnsResult): Text {
  const when = lookedUpAt ? ` on ${lookedUpAt.slice(0, 10)}` : "";
  const age = newestRecord ? `, whose newest record is of ${newestRecord.slice(0, 10)}` : "";
  const where = ` against ${location}`;
  return [`Checked ${count(checked, "package")}`, advice({ terminal: where, page: where }), when, age];
}

/** Such as "2 entries could not be checked, 1 place not covered". Empty when the check was complete. */
export function describeDoubts({ unknown, gaps }: VulnsResult): string {
  return [
    unknown.length > 0 && `${count(unknown.length, "entry", "entries")} could not be checked`,
    gaps.length > 0 && `${count(gaps.length, "place")} not covered`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** What could not be read of a database. */
export function sourceWarnings({
  skipped: { count: total, first } = { count: 0, first: [] },
}: AdvisorySource): string[] {
  const more = total > first.length ? [`${total - first.length} more in the database`] : [];
  return [...first, ...more].map((what) => `skipped ${what}`);
}

export function ratingOf(severity: Severity): string {
  return severity === "unknown" ? "unrated" : severity;
}

export function describeFix({ fixed }: Pick<Finding, "fixed">): string {
  return fixed === null ? "No fixed version is known" : `Fixed in ${fixed}`;
}

/** One for each line. Calls of affected functions come first, then other calls, then references and imports. */
export function rankedUses<T extends Use>(uses: readonly T[]): T[] {
  const rankOf = ({ affected, kind }: Use): number =>
    affected === "yes" ? 0 : affected ? 1 : kind === "imports" ? 4 : kind === "references" ? 3 : 2;
  const byRank = (left: Use, right: Use): number => rankOf(left) - rankOf(right) || compareEvidence(left, right);
  return firstOfEach(uses.toSorted(byRank), ({ path, line }) => `${path}:${line}`).sort(byRank);
}
