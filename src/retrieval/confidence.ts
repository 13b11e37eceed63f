/** Judges whether the repository holds what was asked about. Scores cannot tell: some file is always the best. */

import { maxOf, sumOf } from "../base/collections.ts";
import type { Confidence } from "../packing/result.ts";
import { chancesOf, logistic, type Ranked, type RankedPassage } from "./model.ts";
import { type QueryTerm, shareOfTitle } from "./query.ts";
import type { Signals } from "./scoring.ts";

export type ConfidenceSignals = ReturnType<typeof confidenceSignalsOf>;

export interface ConfidenceWeights {
  /** For the chance that the repository has an answer at all. */
  readonly present: Readonly<Signals<keyof ConfidenceSignals>>;
  /** For the chance that one of the first three files is right. */
  readonly right: Readonly<Signals<keyof ConfidenceSignals>>;
}

/** Most `high` answers have a far better chance than the least, so over 90% of them are right. */
const LEAST_CHANCE = { present: 0.58, right: 0.83 };
const PASSAGES_CONSIDERED = 10;
/** In terms. A repository this small lacks ordinary words too, so most of a question's will do. */
const SMALL_REPOSITORY = 5000;
const MOST_WORDS = 0.6;
const SUREST = 0.99;

export function confidenceIn(signals: ConfidenceSignals, weights: ConfidenceWeights): Confidence {
  if (signals.exact === 0 && logistic(weights.present, signals) < LEAST_CHANCE.present) return "low";
  return logistic(weights.right, signals) < LEAST_CHANCE.right ? "medium" : "high";
}

/** Shares are of the first line's words, by IDF. A word that no file has is the rarest of all, so it weighs most. */
export function confidenceSignalsOf({ query, files, passages }: Ranked) {
  const leading = passages.slice(0, PASSAGES_CONSIDERED);
  const words = query.titleWords;
  const holds = ({ passage, file }: RankedPassage, word: QueryTerm): boolean =>
    passage.counts.has(word) || file.pathTerms.includes(word);
  const isLeading = (word: QueryTerm): boolean => leading.some((ranked) => holds(ranked, word));
  const together = maxOf(leading, (ranked) => words.filter((word) => holds(ranked, word)).length);
  const isNamed = leading.some(
    ({ file, named }) =>
      query.mentions.get(file.path)?.certainty === 1 || [...named.keys()].some(({ name }) => /._.|.\p{Lu}/u.test(name)),
  );
  const isSmall = sumOf(query.files.values(), ({ lengths }) => lengths.text) < SMALL_REPOSITORY;
  const [first = 0, second = 0, third = 0] = chancesOf(files);
  const lead = Math.min(SUREST, Math.max(1 - SUREST, first + second + third));
  const [, report, question] = query.blend;
  return {
    base: 1,
    known: shareOfTitle(query, (word) => word.postings.size > 0 || isLeading(word)),
    inSource: shareOfTitle(
      query,
      (word) => isLeading(word) || [...word.postings.keys()].some((path) => query.wanted.has(path)),
    ),
    together: Math.log1p(together) / 2,
    inName: maxOf(leading, ({ passage, file }) =>
      shareOfTitle(query, (word) => passage.nameTerms.has(word) || file.pathTerms.includes(word)),
    ),
    phrase: Number(leading.some(({ passage }) => [...passage.phrases.keys()].some((phrase) => phrase.includes(" ")))),
    exact: Number(isNamed || (together > 0 && together >= words.length * (isSmall ? MOST_WORDS : 1))),
    lead: Math.log(lead / (1 - lead)) / 3,
    report,
    question,
  };
}

export function unknownWordsIn({ query, files }: Ranked): string[] {
  const inPaths = new Set(files.flatMap(({ pathTerms }) => pathTerms));
  return query.titleWords
    .filter((term) => term.postings.size === 0 && !inPaths.has(term))
    .map(({ written }) => written);
}
