/** Findings in words: worst first, one block for each version of a package, led by the upgrade that fixes the most. */
import { groupBy, unique } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import { warningCaveats } from "../../report/caveats.ts";
import {
  advice,
  bad,
  caveat,
  faint,
  forAgentOnly,
  good,
  inTerminalOnly,
  joined,
  place,
  placesOf,
  type Report,
  type Row,
  remark,
  row,
  type Section,
  strong,
  type Text,
  warning,
} from "../../report/model.ts";
import type { Finding, Severity, Unknown, Upgrade, VulnsResult } from "./result.ts";
import {
  describeCheck,
  describeDoubts,
  describeFindings,
  NO_IMPORT,
  rankedUses,
  ratingOf,
  sourceWarnings,
  USES,
} from "./wording.ts";

const MAX_SUMMARY_LENGTH = 90;
const MOST_FILES_OF_USE = 3;
const MOST_PLACES = 20;

const TONES: Readonly<Record<Severity, (text: string) => Text>> = {
  critical: (text) => strong(bad(text)),
  high: bad,
  medium: warning,
  low: String,
  none: faint,
  unknown: (text) => ({ tone: "unknown", text }),
};

export const SCOPE_NOTES = { runtime: "", build: "only for building", test: "only for development" } as const;

/** `limit` is the most chains, uses and unknowns of a kind to show. */
export function vulnsReport(result: VulnsResult, limit = Infinity): Report {
  const { findings, upgrades, notices, unknown, gaps } = result;
  const byRelease = groupBy(findings, releaseOf);
  const noticeRows = notices.map((each) =>
    row(`${each.package} ${each.version}`, each.informational, each.id, summaryOf(each)),
  );
  const gapRows = [...groupBy(gaps, ({ reason }) => reason)].map(([reason, group]) => {
    const places = group.map((gap) => place(gap));
    return row([reason, "  ", advice({ terminal: firstOf(places, limit), agent: firstOf(places, MOST_PLACES) })]);
  });
  return [
    ...upgrades.flatMap((upgrade) => packageSections(upgrade, byRelease.get(releaseOf(upgrade)) ?? [], limit)),
    { title: "Notices:", rows: noticeRows, weight: 0.3 },
    caveat(`Unknown, so not to be taken for clean (${unknown.length}):`, unknownRows(unknown, limit)),
    caveat("Not covered:", gapRows),
    ...summarySections(result).map((section) => ({ ...section, leads: true })),
  ];
}

/** Keeps the packages with `name` in theirs, and the files that could not be read, which may hold one. */
export function narrowedTo(name: string, result: VulnsResult): VulnsResult {
  const isAsked = (item: { readonly package?: string }): boolean =>
    item.package?.toLowerCase().includes(name.toLowerCase()) ?? true;
  const { findings, notices, upgrades, unknown } = result;
  return {
    ...result,
    findings: findings.filter(isAsked),
    notices: notices.filter(isAsked),
    upgrades: upgrades.filter(isAsked),
    unknown: unknown.filter(isAsked),
  };
}

export function releaseOf({ ecosystem, package: name, version }: Finding | Upgrade): string {
  return `${ecosystem} ${name} ${version}`;
}

/** A terminal has room for a table of where the package comes from and is used. An agent gets one line. */
function packageSections(upgrade: Upgrade, findings: readonly Finding[], limit: number): Report {
  const [worst] = findings;
  if (!worst) return [];
  const scope = SCOPE_NOTES[worst.scope ?? "runtime"];
  const about = advice({
    terminal: faint([" (", joined([upgrade.ecosystem, scope], ", "), ")"]),
    agent: scope && ` (${scope})`,
  });
  const title = [strong(`${upgrade.package} ${upgrade.version}`), about, ": ", remedyOf(upgrade)];
  const rows = findings.map(findingRow);
  const components = unique(findings.flatMap((finding) => finding.components.map(({ name }) => name)));
  const details = [
    ...labelled("from", originsOf(worst), limit),
    ...labelled("shipped in", components.length > 0 ? [firstOf(components, limit)] : [], limit),
    ...labelled("used", usesOf(findings), limit),
  ];
  return [
    { title, role: "heading", rows, audiences: ["terminal"] },
    { rows: details, attached: true, audiences: ["terminal"] },
    {
      title,
      role: "heading",
      rows: [whereabouts(findings.find(({ use }) => use === "called") ?? worst), ...rows],
      rest: "raise budget or narrow with package",
      audiences: ["agent"],
    },
  ];
}

export function remedyOf({ to, fixes, leaves }: Upgrade): Text {
  if (to === null) return warning("no fixed version is known");
  const share =
    leaves.length > 0
      ? `${fixes.length} of ${fixes.length + leaves.length}`
      : fixes.length === 2
        ? "both"
        : `all ${fixes.length}`;
  const outcome = fixes.length + leaves.length > 1 && `, which fixes ${share}`;
  const rest = leaves.length > 0 && `, which leaves ${leaves.join(", ")}`;
  return good([`upgrade to ${to}`, advice({ terminal: outcome, page: outcome, agent: rest })]);
}

function findingRow(finding: Finding): Row {
  const { severity, score, ratedBy, id, fixed } = finding;
  const basis = inTerminalOnly(score?.toFixed(1) ?? (ratedBy && faint(`by ${ratedBy.split("-")[0]}`)));
  const fix = [fixed ? `fixed in ${fixed}` : "no fix", forAgentOnly(":")];
  return row(TONES[severity](ratingOf(severity)), basis, id, fix, [summaryOf(finding), callNote(finding)]);
}

function summaryOf({ summary }: Finding): Text {
  const characters = [...summary];
  if (characters.length <= MAX_SUMMARY_LENGTH) return summary;
  return advice({ terminal: `${characters.slice(0, MAX_SUMMARY_LENGTH - 1).join("")}…`, agent: summary });
}

function callNote({ functions, use, usedAt }: Finding): Text {
  if (use === "called") return bad("  [called]");
  if (usedAt.some(({ affected }) => affected)) return warning("  [may be called]");
  return functions.length > 0 && inTerminalOnly(faint("  [no direct call]"));
}

function originsOf({ chains, lockedAt }: Finding): Text[] {
  if (chains.length === 0) return lockedAt.map((site) => [place(site), "  ", faint("no chain is recorded")]);
  return chains.map(({ declaredAt, packages }) => [
    place(declaredAt),
    "  ",
    packages.length === 1 ? faint("direct") : packages.join(" → "),
  ]);
}

function usesOf(findings: readonly Finding[]): Text[] {
  const uses = rankedUses(findings.flatMap(({ id, usedAt }) => usedAt.map((use) => ({ ...use, id }))));
  if (uses.length === 0)
    return [findings.some(({ use }) => use === "unknown") ? `unknown: ${NO_IMPORT}` : faint(USES["not-imported"])];
  return uses.map(({ kind, name, affected, id, ...site }) => [
    [place(site), "  ", faint(kind), ` ${name}`],
    affected && (affected === "yes" ? bad(`  affected by ${id}`) : warning(`  may be affected by ${id}`)),
  ]);
}

function whereabouts({ declaredAt: [origin], chains: [chain], use, usedAt }: Finding): Row {
  const through = chain && chain.packages.length > 1 && ` through ${chain.packages.slice(0, -1).join(" → ")}`;
  const affected = usedAt.filter((site) => site.affected);
  const files = placesOf(affected.length > 0 ? affected : usedAt);
  const more = files.length - MOST_FILES_OF_USE;
  const where = [
    " at ",
    joined(files.slice(0, MOST_FILES_OF_USE), "; "),
    more > 0 && ` and in ${count(more, "more file")}`,
  ];
  return row(origin && place(origin), ["brings it in", through, `; ${USES[use]}`, files.length > 0 && where]);
}

function labelled(label: string, lines: readonly Text[], limit: number): Row[] {
  const shown = [...lines.slice(0, limit), ...cutNote(lines.length - limit)];
  return shown.map((line, at) => ({ ...row(at === 0 && faint(label), line), depth: 1 }));
}

/** A failure of the service is one reason for a thousand packages, and a thousand ranges are one kind of reason. */
function unknownRows(unknown: readonly Unknown[], limit: number): Row[] {
  const kinds = groupBy(unknown, ({ reason }) => reason.replace(/.* is not an exact|(?<=is out of date).*/, ""));
  return [...kinds.values()].flatMap((group) => [
    ...group.slice(0, limit).map((each) => row(joined([each.package, each.version], " "), place(each), each.reason)),
    ...cutNote(group.length - limit).map((note) => row(note)),
  ]);
}

function summarySections(result: VulnsResult): Section[] {
  const { findings, unknown, source, passed } = result;
  const tally = [...groupBy(findings, ({ severity }) => severity)].map(([severity, { length }]) =>
    TONES[severity](`${length} ${ratingOf(severity)}`),
  );
  const rest = advice({
    terminal: unknown.length > 0 && `; ${unknown.length} unknown`,
    agent: source.lookedUpAt && "; lookUp: true asks again",
  });
  const doubts = describeDoubts(result);
  const isUnsure = unknown.length > 0 || findings.some(({ severity }) => severity === "unknown");
  const failure = "What is unknown or unrated fails --fail-on at any severity; --ignore accepts it.";
  return [
    remark([strong(describeFindings(result)), tally.length > 0 && [": ", joined(tally, ", ")], "."]),
    { ...remark(faint([describeCheck(result), rest, "."])), attached: true },
    { ...remark(passed === false && isUnsure && faint(failure)), attached: true },
    // A terminal has just listed them in full. Elsewhere the lists may be cut or out of sight.
    { ...caveat(doubts && `This is not all: ${doubts}.`), audiences: ["agent", "page"] },
    ...warningCaveats(sourceWarnings(source)),
  ];
}

function firstOf(items: readonly Text[], limit: number): Text {
  return [joined(items.slice(0, limit), ", "), items.length > limit && faint(` and ${items.length - limit} more`)];
}

function cutNote(hidden: number): Text[] {
  return hidden > 0 ? [faint(`and ${count(hidden, "more", "more")}; --limit shows them`)] : [];
}
