/** Judges whether the repository holds what was asked about. Scores cannot tell: some file is always the best. */

import { maxOf, sumOf } from "../base/collections.ts";
import type { Confidence } from "../packing/result.ts";
import type { RankedPassage } from "./passage-ranking.ts";
import type { Query, QueryTerm } from "./query.ts";

const LEAST_SUPPORT = { medium: 0.45, high: 0.7 };
const PASSAGES_CONSIDERED = 10;

export function confidenceIn(query: Query, passages: readonly RankedPassage[]): Confidence {
  const leading = passages.slice(0, PASSAGES_CONSIDERED);
  const words = query.terms.filter(({ isCompound }) => !isCompound);
  const titleWords = words.filter(({ inTitle }) => inTitle);
  const support = Math.max(supportFor(titleWords, leading), supportFor(words, leading));
  if (support >= LEAST_SUPPORT.high) return "high";
  const isNamed = leading.some(
    ({ file, named }) =>
      query.mentions.get(file.path)?.certainty === 1 || [...named.keys()].some(({ name }) => /._.|.\p{Lu}/u.test(name)),
  );
  return support >= LEAST_SUPPORT.medium || isNamed ? "medium" : "low";
}

export function unknownWordsIn({ terms }: Query, passages: readonly RankedPassage[]): string[] {
  const inPaths = new Set(passages.flatMap(({ file }) => file.pathTerms));
  return terms
    .filter((term) => term.inTitle && !term.isCompound && term.postings.size === 0 && !inPaths.has(term))
    .map(({ written }) => written);
}

/**
 * The mean of three shares: of the words' IDF, what the repository holds at all and what one passage holds;
 * and of their number, what one passage holds. A word that no file has is the rarest of all, so it weighs most.
 */
function supportFor(words: readonly QueryTerm[], passages: readonly RankedPassage[]): number {
  if (words.length === 0) return 0;
  const shareOf = (some: readonly QueryTerm[]): number =>
    sumOf(some, ({ idf }) => idf) / sumOf(words, ({ idf }) => idf);
  const held = passages.map(({ passage, file }) =>
    words.filter((word) => passage.counts.has(word) || file.pathTerms.includes(word)),
  );
  const known = words.filter((word) => word.postings.size > 0 || held.some((some) => some.includes(word)));
  return (shareOf(known) + maxOf(held, shareOf) + maxOf(held, ({ length }) => length / words.length)) / 3;
}
