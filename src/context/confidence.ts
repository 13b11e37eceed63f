/** Judges whether the repository holds what was asked about. Scores cannot: some file is always the best. */
import type { RankedPassage } from "./passage-ranking.ts";
import type { Query } from "./query.ts";
import type { Confidence } from "./result.ts";
import { maxOf, sumOf } from "./scoring.ts";

export function evidenceOf(query: Query, passages: readonly RankedPassage[]) {
  const words = query.terms.filter(({ inTitle, isCompound }) => inTitle && !isCompound);
  const total = sumOf(words, ({ rarity }) => rarity);
  const top = passages.slice(0, 10);
  const covers = ({ passage, file }: RankedPassage) =>
    words.filter((t) => passage.counts.has(t) || file.pathTerms.includes(t));
  return {
    known: sumOf(words, (t) => (t.holders.size > 0 ? t.rarity : 0)) / total,
    inSource: sumOf(words, (t) => ([...t.holders.keys()].some((p) => query.wanted.has(p)) ? t.rarity : 0)) / total,
    cover: maxOf(top, (p) => sumOf(covers(p), (t) => t.rarity)) / total,
    share: maxOf(top, (p) => covers(p).length) / words.length,
  };
}

export function confidenceIn(query: Query, passages: readonly RankedPassage[]): Confidence {
  const { cover } = evidenceOf(query, passages);
  return cover < 0.25 ? "low" : cover < 0.6 ? "medium" : "high";
}

export function unknownWordsIn(query: Query): string[] {
  return query.terms
    .filter(({ inTitle, isCompound, holders }) => inTitle && !isCompound && holders.size === 0)
    .map(({ written }) => written);
}
