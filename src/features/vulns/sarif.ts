/** Findings for code scanning: each at the manifest line that brings the package in, with its uses as related places. */

import { groupBy, unique } from "../../base/collections.ts";
import { someOf } from "../../base/plural.ts";
import { formatSarif, type SarifFinding, type SarifRule } from "../../report/sarif.ts";
import type { Finding, Severity, Unknown, VulnsResult } from "./result.ts";

const LEVELS: Readonly<Record<Severity, SarifFinding["level"]>> = {
  critical: "error",
  high: "error",
  medium: "warning",
  unknown: "warning",
  low: "note",
  none: "note",
};

/** Code scanning ranks by number, so a severity that is only a word gets the lowest score of its band. */
const FLOORS: Readonly<Partial<Record<Severity, number>>> = { critical: 9, high: 7, medium: 4, low: 0.1 };

const UNKNOWN: SarifRule = {
  id: "vulns/unknown",
  summary: "Dependencies that could not be checked for advisories",
  help: "They may have advisories of any severity. Remove the cause, or accept it with `--ignore`.",
  tags: ["security", "dependency"],
};

const NOT_COVERED: SarifRule = {
  id: "vulns/not-covered",
  summary: "Dependencies that the check does not cover",
  help: "More may be installed than the files that were read tell.",
  tags: ["dependency"],
};

const MAX_NAMED = 10;

export function vulnsAsSarif({ findings, notices, unknown, gaps, checked, source }: VulnsResult): string {
  // One alert for each cause, since one cause may stand for a thousand packages.
  const doubts = [
    ...[...groupBy(unknown, ({ path, reason }) => `${path} ${reason}`)].flatMap((group) => doubtOf(UNKNOWN, ...group)),
    ...[...groupBy(gaps, ({ reason }) => reason)].flatMap((group) => doubtOf(NOT_COVERED, ...group)),
  ];
  return formatSarif("vulns", [...findings.flatMap(resultOf), ...doubts, ...notices.flatMap(resultOf)], {
    notifications: doubts.map(({ place, message }) => `${place.path}:${place.startLine} ${message}`),
    hasFailed:
      source.kind === "service" && checked === 0 && findings.length === 0 && unknown.some(({ version }) => version),
  });
}

function doubtOf(rule: SarifRule, identity: string, group: readonly Unknown[]): SarifFinding[] {
  const nameOf = ({ package: name, version, path }: Unknown): string => [name ?? path, version].join(" ").trim();
  const names = unique(group.map(nameOf));
  const subject = someOf(names, MAX_NAMED);
  const verdict = rule === UNKNOWN ? `${names.length > 1 ? "were" : "was"} not checked` : "";
  return group.slice(0, 1).map(({ path, line, reason }) => ({
    rule,
    level: rule === UNKNOWN ? "warning" : "note",
    message: verdict ? `${subject} ${verdict}: ${reason}.` : `Not covered in ${subject}: ${reason}.`,
    place: { path, startLine: line },
    related: group.slice(1).map((other) => ({ path: other.path, startLine: other.line, message: nameOf(other) })),
    identity,
  }));
}

function resultOf(finding: Finding): SarifFinding[] {
  const { id, aliases, ecosystem, version, fixed, severity, score, url, informational, chains, usedAt } = finding;
  const summary = finding.summary || id;
  const rule = {
    id,
    summary,
    help: aliases.length > 0 ? `${summary} Also known as ${aliases.join(", ")}.` : summary,
    helpUri: url,
    tags: ["security", "dependency"],
    securitySeverity: score ?? FLOORS[severity],
  };
  const chain = chains[0]?.packages ?? [];
  const sentences = [
    `${finding.package} ${version} is affected by ${id}: ${summary.replace(/\.$/, "")}.`,
    fixed ? `It is fixed in ${fixed}.` : "No fixed version is known.",
    ...(chain.length > 1 ? [`It comes in through ${chain.slice(0, -1).join(" → ")}.`] : []),
    ...(finding.use === "called" ? ["This repository calls an affected function."] : []),
  ];
  const related = usedAt
    .toSorted((left, right) => Number(!left.affected) - Number(!right.affected))
    .map(({ path, line, kind, name }) => ({ path, startLine: line, message: `${kind} ${name}` }));
  return finding.declaredAt.slice(0, 1).map(({ path, line }) => ({
    rule,
    level: informational ? "note" : LEVELS[severity],
    message: sentences.join(" "),
    place: { path, startLine: line },
    related,
    identity: [ecosystem, finding.package, version].join(" "),
  }));
}
