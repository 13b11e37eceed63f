/** Ranks the shortlisted files, now that they have been read. */
import { unique } from "../graph/collections.ts";
import { compareText } from "../graph/order.ts";
import { isFunction, type PassageMatch, type PassageMatcher } from "./passage-matches.ts";
import type { Query } from "./query.ts";
import type { Reading } from "./reading.ts";
import { increase, maxOf, type Signals, saturated, sumOf, type Weighed, weigher } from "./scoring.ts";
import { type Candidate, roleFactor, standardOf } from "./shortlist.ts";

const WEIGHTS = {
  text: { weight: 0.5 },
  title: { weight: 1.5 },
  names: { weight: 0 },
  path: { weight: 1.5 },
  titlePath: { weight: 0.5 },
  mentioned: { weight: 1.5, absolute: true },
  passages: { weight: 2 },
  titlePassage: { weight: 1 },
  phrases: { weight: 1 },
  declares: { weight: 1 },
  logic: { weight: 1, absolute: true },
} as const;

export type FileSignal = keyof typeof WEIGHTS;

export interface ReadFile extends Candidate {
  readonly reading: Reading;
  readonly matches: readonly PassageMatch[];
}

export interface RankedFile extends ReadFile, Weighed<FileSignal> {}

/** Returns a function that also ranks a file which is read later, by the same standard. */
export function fileRanker(
  query: Query,
  matcher: PassageMatcher,
  shortlist: readonly ReadFile[],
): (file: ReadFile) => RankedFile {
  const measures = new Map(shortlist.map((file) => [file, measure(query, matcher, file)]));
  const measured = [...measures].map(([{ path }, signals]) => ({ path, measured: signals }));
  const weigh = weigher(WEIGHTS, standardOf(query, measured));
  return (file) => {
    const { signals, score } = weigh(measures.get(file) ?? measure(query, matcher, file));
    return { ...file, signals, score: score * roleFactor(query, file.path) };
  };
}

export function byScore(left: RankedFile, right: RankedFile): number {
  return right.score - left.score || compareText(left.path, right.path);
}

function measure(query: Query, matcher: PassageMatcher, { measured, matches }: ReadFile): Signals<FileSignal> {
  const [first = 0, second = 0, third = 0] = matches.map(({ text }) => text).sort((left, right) => right - left);
  const phrases = new Map<string, number>();
  for (const { passage } of matches) for (const [phrase, count] of passage.phrases) increase(phrases, phrase, count);
  const names = unique(matches.flatMap(({ named }) => [...named.keys()].map(({ name }) => name)));
  const size = sumOf(matches, ({ passage }) => passage.size);
  return {
    ...measured,
    passages: first + second / 2 + third / 3,
    titlePassage: maxOf(matches, ({ title }) => title),
    phrases: sumOf(phrases, ([phrase, count]) => matcher.phraseRarity(phrase) * saturated(count, size / 10_000, 0.75)),
    declares: sumOf(names, (name) => matcher.nameWorth(name) * (1 + Math.log(query.tokens.get(name) ?? 1))),
    logic: Math.log1p(sumOf(matches, ({ passage }) => (isFunction(passage) ? passage.lines.length : 0))) / 7,
  };
}
