/** BM25, for all that is ranked by its words: files, passages and functions. */
import { increase, sumOf } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";

export interface WeightedTerm {
  /** How often each file has it. */
  readonly postings: Iterable<readonly [RepoPath, number]>;
  /** Its IDF, times any emphasis that the query gives it. */
  readonly weight: number;
}

/** BM25's `k1`. */
const SATURATION = 1.2;

/** The score of every file that has one of the terms. The mean length of `usual` is the standard for the others. */
export function bm25(
  terms: readonly WeightedTerm[],
  usual: readonly RepoPath[],
  lengthOf: (path: RepoPath) => number,
  lengthPenalty: number,
): Map<RepoPath, number> {
  const usualLength = sumOf(usual, lengthOf) / usual.length || 1;
  const scores = new Map<RepoPath, number>();
  for (const { postings, weight } of terms) {
    for (const [path, count] of postings)
      increase(scores, path, weight * saturated(count, lengthOf(path) / usualLength, lengthPenalty));
  }
  return scores;
}

/** Inverse document frequency. */
export function idf(documentFrequency: number, total: number): number {
  return Math.log(1 + (total - documentFrequency + 0.5) / (documentFrequency + 0.5));
}

/** Repeats count for less and less, and for less in a text that is longer than most. `lengthPenalty` is BM25's `b`. */
export function saturated(count: number, relativeLength: number, lengthPenalty: number): number {
  return (count * (SATURATION + 1)) / (count + SATURATION * (1 - lengthPenalty + lengthPenalty * relativeLength));
}
