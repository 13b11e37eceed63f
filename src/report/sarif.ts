/** Findings as SARIF 2.1.0, in the subset that GitHub code scanning reads. Text in a finding stays text. */
import { createHash } from "node:crypto";
import packageJson from "../../package.json" with { type: "json" };
import { firstOfEach } from "../base/collections.ts";

export interface SarifRule {
  readonly id: string;
  readonly summary: string;
  /** By default, the summary. */
  readonly description?: string;
  /** What to do about it. By default, the description. */
  readonly help?: string;
  readonly helpUri?: string;
  readonly tags?: readonly string[];
  /** A CVSS score, which makes it a security rule. */
  readonly securitySeverity?: number;
}

export interface SarifPlace {
  /** Relative to the root. */
  readonly path: string;
  readonly startLine: number;
  readonly endLine?: number;
  readonly message?: string;
}

export interface SarifFinding {
  readonly rule: SarifRule;
  readonly level: "error" | "warning" | "note";
  readonly message: string;
  readonly place: SarifPlace;
  readonly related?: readonly SarifPlace[];
  /** Tells it from the rule's other findings, and stays the same from run to run, so it holds no line number. */
  readonly identity: string;
}

export interface SarifRun {
  /** What could not be checked, for tools that read notifications. GitHub shows results only. */
  readonly notifications?: readonly string[];
  /** GitHub discards the upload of a failed run and keeps its earlier alerts, so it is for a run that learnt nothing. */
  readonly hasFailed?: boolean;
}

/** GitHub refuses a run with more. */
const MAX_RESULTS = 25_000;
/** GitHub shows no more of either. */
const MAX_RELATED_PLACES = 100;
const MAX_DESCRIPTION_LENGTH = 1024;

/** `analysis` keeps the uploads of two commands apart. The findings that matter most come first. */
export function formatSarif(analysis: string, all: readonly SarifFinding[], outcome: SarifRun = {}): string {
  const findings = all.slice(0, MAX_RESULTS);
  const rules = firstOfEach(
    findings.map(({ rule }) => rule),
    ({ id }) => id,
  );
  const ruleIndexes = new Map(rules.map(({ id }, index) => [id, index]));
  const results = findings.map(({ rule, level, message, place, related = [], identity }) => ({
    ruleId: rule.id,
    ruleIndex: ruleIndexes.get(rule.id),
    level,
    message: messageOf(message),
    locations: [locationOf(place)],
    relatedLocations: related.slice(0, MAX_RELATED_PLACES).map((other, at) => ({ id: at + 1, ...locationOf(other) })),
    // GitHub's uploader adds a `primaryLocationLineHash`, and warns of any that it did not make.
    partialFingerprints: { "portolanIdentity/v1": digestOf(`${rule.id}\0${identity}`) },
  }));
  const cut =
    all.length > findings.length ? [`Only the first ${findings.length} of ${all.length} results are given.`] : [];
  const notifications = [...cut, ...(outcome.notifications ?? [])].map((text) => ({
    level: outcome.hasFailed ? "error" : "warning",
    message: messageOf(text),
  }));
  const run = {
    tool: { driver: { name: "Portolan", semanticVersion: packageJson.version, rules: rules.map(descriptorOf) } },
    automationDetails: { id: `portolan/${analysis}/` },
    invocations: [{ executionSuccessful: !outcome.hasFailed, toolExecutionNotifications: notifications }],
    results,
  };
  const log = { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
  return JSON.stringify(log, undefined, 2);
}

function descriptorOf(rule: SarifRule): object {
  const { id, summary, description = summary, help = description, helpUri, tags = [], securitySeverity } = rule;
  const isSecurity = securitySeverity !== undefined;
  return {
    id,
    shortDescription: { text: summary.slice(0, MAX_DESCRIPTION_LENGTH) },
    fullDescription: { text: description.slice(0, MAX_DESCRIPTION_LENGTH) },
    help: { text: help },
    helpUri,
    properties: {
      tags: [...new Set(isSecurity ? ["security", ...tags] : tags)],
      "security-severity": securitySeverity?.toFixed(1),
    },
  };
}

function locationOf({ path, startLine, endLine, message }: SarifPlace): object {
  const artifactLocation = { uri: path.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" };
  return {
    physicalLocation: { artifactLocation, region: { startLine, endLine } },
    message: message === undefined ? undefined : messageOf(message),
  };
}

/** Square brackets would make a link, and braces a placeholder. */
function messageOf(text: string): { readonly text: string } {
  return { text: text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") };
}

function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
