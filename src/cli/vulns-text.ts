/** Findings for people: worst first, one block for each version of a package, led by the upgrade that fixes the most. */
import { firstOfEach, groupBy, unique } from "../base/collections.ts";
import { count } from "../base/plural.ts";
import type { Finding, Severity, Unknown, Upgrade, Use, VulnsResult } from "../features/vulns/result.ts";
import { withoutFindings } from "../features/vulns/verdict.ts";
import { compareEvidence } from "../graph/order.ts";
import { placeOf, section, table } from "./listing.ts";
import { colors } from "./output.ts";

const MAX_SUMMARY_LENGTH = 90;

const PAINTS: Readonly<Record<Severity, (text: string) => string>> = {
  critical: (text) => colors.bold(colors.red(text)),
  high: colors.red,
  medium: colors.yellow,
  low: String,
  none: colors.dim,
  unknown: colors.magenta,
};

const SCOPE_NOTES = { runtime: "", build: ", only for building", test: ", only for development" } as const;

export function formatVulns(result: VulnsResult, limit: number): string {
  const { findings, upgrades, notices, unknown, gaps } = result;
  const byRelease = groupBy(findings, releaseOf);
  const noticeRows = notices.map((notice) => [
    `${notice.package} ${notice.version}`,
    notice.informational ?? "",
    notice.id,
    shortened(notice.summary),
  ]);
  const gapRows = [...groupBy(gaps, ({ reason }) => reason)].map(([reason, group]) => [
    `${reason}  ${group.slice(0, limit).map(placeOf).join(", ")}${more(group.length - limit)}`,
  ]);
  return [
    ...upgrades.flatMap((upgrade) => block(upgrade, byRelease.get(releaseOf(upgrade)) ?? [], limit)),
    ...section("Notices:", noticeRows),
    ...unknownLines(unknown, limit),
    ...section(colors.yellow("Not covered:"), gapRows),
    "",
    ...summaryLines(result),
  ]
    .slice(1)
    .join("\n");
}

function adviceOn({ to, fixes, leaves }: Upgrade): string {
  if (to === null) return "no fixed version is known";
  if (leaves.length > 0) return `upgrade to ${to}, which fixes ${fixes.length} of ${fixes.length + leaves.length}`;
  return `upgrade to ${to}${fixes.length > 1 ? `, which fixes ${fixes.length === 2 ? "both" : `all ${fixes.length}`}` : ""}`;
}

function releaseOf({ ecosystem, package: name, version }: Finding | Upgrade): string {
  return `${ecosystem} ${name} ${version}`;
}

function block(upgrade: Upgrade, findings: readonly Finding[], limit: number): string[] {
  const [worst] = findings;
  if (!worst) return [];
  const about = colors.dim(`(${upgrade.ecosystem}${SCOPE_NOTES[worst.scope ?? "runtime"]})`);
  const advice = (upgrade.to === null ? colors.yellow : colors.green)(adviceOn(upgrade));
  const components = unique(findings.flatMap((finding) => finding.components.map(({ name }) => name)));
  const shippers = components.slice(0, limit).join(", ") + more(components.length - limit);
  const details = [
    ...labelled("from", originLines(worst), limit),
    ...labelled("shipped in", shippers ? [shippers] : [], limit),
    ...labelled("used", useLines(findings), limit),
  ];
  return [
    "",
    `${colors.bold(`${upgrade.package} ${upgrade.version}`)} ${about}: ${advice}`,
    ...table(findings.map(findingRow)),
    ...table(details, "    "),
  ];
}

function findingRow(finding: Finding): string[] {
  const { severity, score, ratedBy, id, fixed, summary } = finding;
  const rating = PAINTS[severity](severity === "unknown" ? "unrated" : severity);
  const basis = score?.toFixed(1) ?? (ratedBy ? colors.dim(`by ${ratedBy.split("-")[0]}`) : "");
  return [rating, basis, id, fixed ? `fixed in ${fixed}` : "no fix", shortened(summary) + callNote(finding)];
}

function callNote({ functions, use, usedAt }: Finding): string {
  if (use === "called") return colors.red("  [called]");
  if (usedAt.some(({ affected }) => affected)) return colors.yellow("  [may be called]");
  return functions.length > 0 ? colors.dim("  [no direct call]") : "";
}

function originLines({ chains, lockedAt }: Finding): string[] {
  if (chains.length === 0) return lockedAt.map((place) => `${placeOf(place)}  ${colors.dim("no chain is recorded")}`);
  return chains.map(
    ({ declaredAt, packages }) =>
      `${placeOf(declaredAt)}  ${packages.length === 1 ? colors.dim("direct") : packages.join(" → ")}`,
  );
}

/** Calls of affected functions come first, then other calls, then references and imports. */
function useLines(findings: readonly Finding[]): string[] {
  const rankOf = ({ affected, kind }: Use): number =>
    affected === "yes" ? 0 : affected ? 1 : kind === "imports" ? 4 : kind === "references" ? 3 : 2;
  const byRank = (left: Use, right: Use): number => rankOf(left) - rankOf(right) || compareEvidence(left, right);
  const all = findings.flatMap(({ id, usedAt }) => usedAt.map((use) => ({ ...use, id }))).sort(byRank);
  const lines = firstOfEach(all, ({ path, line }) => `${path}:${line}`)
    .sort(byRank)
    .map(({ kind, name, affected, id, ...place }) => {
      const warning =
        affected === "yes" ? colors.red(`  affected by ${id}`) : colors.yellow(`  may be affected by ${id}`);
      return `${placeOf(place)}  ${colors.dim(kind)} ${name}${affected ? warning : ""}`;
    });
  if (lines.length > 0) return lines;
  if (findings.some(({ use }) => use === "unknown")) return ["unknown: no import matches its usual names"];
  return [colors.dim("not imported by the repository's own code, though a dependency or tool may run it")];
}

function labelled(label: string, lines: readonly string[], limit: number): string[][] {
  const shown = [...lines.slice(0, limit), ...cutNote(lines.length - limit)];
  return shown.map((line, index) => [index === 0 ? colors.dim(label) : "", line]);
}

/** A failure of the service is one reason for a thousand packages, and a thousand ranges are one kind of reason. */
function unknownLines(unknown: readonly Unknown[], limit: number): string[] {
  if (unknown.length === 0) return [];
  const rows = [
    ...groupBy(unknown, ({ reason }) => reason.replace(/.* is not an exact|(?<=is out of date).*/, "")),
  ].flatMap(([, group]) => [
    ...group.slice(0, limit).map((each) => [[each.package, each.version].join(" ").trim(), placeOf(each), each.reason]),
    ...cutNote(group.length - limit).map((note) => [note]),
  ]);
  return section(colors.yellow(`Unknown, so not to be taken for clean (${unknown.length}):`), rows);
}

function summaryLines(result: VulnsResult): string[] {
  const { findings, upgrades, unknown, checked, source, passed } = result;
  const tally = [...groupBy(findings, ({ severity }) => severity)].map(([severity, { length }]) =>
    PAINTS[severity](`${length} ${severity === "unknown" ? "unrated" : severity}`),
  );
  const found = `${count(findings.length, "advisory", "advisories")} in ${count(upgrades.length, "package")}`;
  const age = source.newestRecord ? `, whose newest record is of ${source.newestRecord.slice(0, 10)}` : "";
  const rest = unknown.length > 0 ? `; ${unknown.length} unknown` : "";
  return [
    findings.length > 0 ? `${colors.bold(found)}: ${tally.join(", ")}.` : colors.bold(`${withoutFindings(result)}.`),
    colors.dim(`Checked ${count(checked, "package")} against ${source.location}${age}${rest}.`),
    ...(passed === false && unknown.length + findings.filter(({ severity }) => severity === "unknown").length > 0
      ? [colors.dim("What is unknown or unrated fails --fail-on at any severity; --ignore accepts it.")]
      : []),
  ];
}

function shortened(summary: string): string {
  const characters = [...summary];
  return characters.length > MAX_SUMMARY_LENGTH ? `${characters.slice(0, MAX_SUMMARY_LENGTH - 1).join("")}…` : summary;
}

function more(hidden: number): string {
  return hidden > 0 ? colors.dim(` and ${hidden} more`) : "";
}

function cutNote(hidden: number): string[] {
  return hidden > 0 ? [colors.dim(`and ${count(hidden, "more", "more")}; --limit shows them`)] : [];
}
