import { type Rating, SEVERITIES, type Severity, type VulnsResult } from "./result.ts";

export const THRESHOLDS = ["critical", "high", "medium", "low", "any"] as const;
export type Threshold = (typeof THRESHOLDS)[number];

/** Worst first. */
export function compareRatings(left: Rating, right: Rating): number {
  return rankOf(left.severity) - rankOf(right.severity) || (right.score ?? 0) - (left.score ?? 0);
}

/** What is unrated or unchecked could be of any severity, so it fails every threshold. */
export function passes({ findings, unknown }: VulnsResult, threshold: Threshold): boolean {
  const isBelow = ({ severity }: Rating): boolean =>
    threshold !== "any" && severity !== "unknown" && rankOf(severity) > rankOf(threshold);
  return unknown.length === 0 && findings.every(isBelow);
}

function rankOf(severity: Severity): number {
  return SEVERITIES.indexOf(severity);
}
