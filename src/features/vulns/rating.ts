/** How severe a finding is: by the highest CVSS score of a record, else by its database's word. */
import cvss from "ae-cvss-calculator";
import { entriesFor } from "./matching.ts";
import type { Advisory, PackageName } from "./record.ts";
import type { Rating, Severity } from "./result.ts";
import { compareRatings } from "./severity.ts";

interface Calculator {
  isBaseFullyDefined(): boolean;
  calculateScores(): { readonly base?: number };
}

const VECTOR = /^(CVSS:[34]\.\d\/)?\w+:\w+(\/\w+:\w+){5,40}$/;

const LABELS = new Map<string, Severity>([
  ["CRITICAL", "critical"],
  ["HIGH", "high"],
  ["MODERATE", "medium"],
  ["MEDIUM", "medium"],
  ["LOW", "low"],
]);

/** The most severe rating that any of these aliases gives. */
export function ratingOf(advisories: readonly Advisory[], subject: PackageName): Rating {
  const ratings = advisories.flatMap((advisory): Rating[] => {
    const vectors = entriesFor(advisory, subject).flatMap((entry) => entry.vectors);
    const scored = vectors.flatMap((vector) => scoreOf(vector) ?? []);
    const severity = LABELS.get(advisory.label?.toUpperCase() ?? "");
    return (scored.length > 0 || !severity ? scored : [{ severity }]).map((each) => ({
      ...each,
      ratedBy: advisory.id,
    }));
  });
  return ratings.sort(compareRatings)[0] ?? { severity: "unknown" };
}

function scoreOf(vector: string): Rating | undefined {
  const calculator: Calculator | undefined = VECTOR.test(vector) ? cvss.fromVector(vector) : undefined;
  const score = calculator?.isBaseFullyDefined() ? calculator.calculateScores().base : undefined;
  return score === undefined ? undefined : { severity: bandOf(score), score, vector };
}

function bandOf(score: number): Severity {
  if (score >= 9) return "critical";
  if (score >= 7) return "high";
  if (score >= 4) return "medium";
  return score > 0 ? "low" : "none";
}
