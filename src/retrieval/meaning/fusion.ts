/** Joins closeness in meaning to the ranking by words. */
import { sumOf } from "../../base/collections.ts";
import type { Ranking } from "../findings.ts";
import type { RankedPassage } from "../model.ts";
import type { Cosines } from "./retriever.ts";

/** For a point of the score by words, and a standard deviation of cosine. The two overlap, so the first gives way. */
const WEIGHTS = { words: 0.85, meaning: 1.1 };

export function fused(ranking: Ranking, candidates: readonly RankedPassage[], { cosines, close }: Cosines): Ranking {
  const { terms } = ranking.query;
  // Only the first line is embedded, so it counts for less in a long report.
  const share = terms.filter(({ inTitle }) => inTitle).length / (terms.length || 1);
  const standard = standardised(cosines);
  const closeness = new Map(candidates.map((ranked, at) => [ranked, standard[at]]));
  const scoreOf = (ranked: RankedPassage): number =>
    (1 - share) * ranked.score +
    share * (WEIGHTS.words * ranked.score + WEIGHTS.meaning * (closeness.get(ranked) ?? 0));
  const passages = ranking.passages
    .map((ranked) => ({ ...ranked, score: scoreOf(ranked) }))
    .sort((left, right) => right.score - left.score);
  const isClose = close !== undefined && cosines.some((cosine) => cosine >= close);
  return { ...ranking, passages, confidence: ranking.confidence === "low" && isClose ? "medium" : ranking.confidence };
}

/** Each model has its own range of cosines. */
function standardised(values: readonly number[]): number[] {
  const mean = sumOf(values, (value) => value) / values.length;
  const deviation = Math.sqrt(sumOf(values, (value) => (value - mean) ** 2) / values.length);
  return values.map((value) => (deviation > 1e-6 ? (value - mean) / deviation : 0));
}
