/** Which known advisories lie in which code. */
import type { SymbolNode } from "../../graph/model.ts";
import type { Finding } from "../vulns/result.ts";
import type { Candidate } from "./candidates.ts";
import type { AdvisoryWarning } from "./result.ts";
import { holdsLine, type Span, spanOf } from "./selection.ts";

/** The highest score that distance gives, so that an exposed callee ranks above all that are not. */
const EXPOSURE_BONUS = 2;

export function advisoriesIn(findings: readonly Finding[], spans: readonly Span[]): AdvisoryWarning[] {
  return findings.flatMap(({ id, package: name, version, fixed, severity, summary, url, usedAt }) => {
    const uses = usedAt.filter((use) => holdsLine(spans, use)).map(({ path, line }) => ({ path, line }));
    return uses.length > 0 ? [{ id, package: name, version, fixed, severity, summary, url, usedAt: uses }] : [];
  });
}

export function withExposure(findings: readonly Finding[], candidate: Candidate): Candidate {
  const advisories = advisoryIdsOf(findings, candidate.node);
  return advisories.length > 0 ? { ...candidate, advisories, score: candidate.score + EXPOSURE_BONUS } : candidate;
}

export function advisoryIdsOf(findings: readonly Finding[], node: SymbolNode): string[] {
  return advisoriesIn(findings, [spanOf(node)]).map(({ id }) => id);
}
