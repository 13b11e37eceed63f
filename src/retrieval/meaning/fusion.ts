/** Joins closeness in meaning to the ranking by words. */
import { sumOf } from "../../base/collections.ts";
import type { Ranking } from "../by-search.ts";
import type { RankedPassage } from "../passage-ranking.ts";

/** Points for each standard deviation of cosine. */
const WEIGHT = 0.8;

/** `cosines` are those of `candidates`. */
export function fused(ranking: Ranking, candidates: readonly RankedPassage[], cosines: readonly number[]): Ranking {
  const mean = sumOf(cosines, (cosine) => cosine) / cosines.length;
  const deviation = Math.sqrt(sumOf(cosines, (cosine) => (cosine - mean) ** 2) / cosines.length) || 1;
  const gains = new Map(
    candidates.map((ranked, at) => [ranked, (WEIGHT * ((cosines[at] ?? mean) - mean)) / deviation]),
  );
  const passages = ranking.passages
    .map((ranked) => ({ ...ranked, score: ranked.score + (gains.get(ranked) ?? 0) }))
    .sort((left, right) => right.score - left.score);
  return { ...ranking, passages };
}
