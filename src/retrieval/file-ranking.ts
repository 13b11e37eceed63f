/** Ranks the shortlisted files, now that they have been read. */
import { increase, maxOf, sumOf, unique } from "../base/collections.ts";
import { compareText } from "../base/order.ts";
import type { RepoPath } from "../base/paths.ts";
import { stemsOf, tokensOf } from "../syntax/text/words.ts";
import { saturated } from "./bm25.ts";
import type { PassageMatch, PassageMatcher } from "./passage-matches.ts";
import type { Query } from "./query.ts";
import type { FileMatches } from "./reading.ts";
import { subjectNameOf } from "./related-files.ts";
import { type Signals, type Weighed, weigher } from "./scoring.ts";
import { type Candidate, roleFactor, standardOf } from "./shortlist.ts";

/** docs/context.md says what each signal means, and what it is worth. */
const WEIGHTS = {
  text: { weight: 1 },
  code: { weight: 1 },
  passages: { weight: 2 },
  titlePassage: { weight: 0.5 },
  phrases: { weight: 1 },
  path: { weight: 1 },
  titlePath: { weight: 0.5 },
  fileName: { weight: 0.5, absolute: true },
  mentioned: { weight: 1.5, absolute: true },
  declares: { weight: 1.5 },
  declaresTitle: { weight: 0.5 },
  branches: { weight: 1.5, absolute: true },
  imported: { weight: 1 },
  tested: { weight: 0.5 },
} as const;

/** In characters. */
const USUAL_SIZE = 10_000;
const MANY_BRANCHES = 150;

export interface ReadFile extends Candidate {
  readonly reading: FileMatches;
  readonly matches: readonly PassageMatch[];
}

export interface RankedFile extends ReadFile, Weighed<keyof typeof WEIGHTS> {}

export interface RankingInputs {
  readonly query: Query;
  readonly matcher: PassageMatcher;
  readonly imported: ReadonlyMap<RepoPath, number>;
  readonly tested: ReadonlyMap<RepoPath, number>;
}

/** Returns a function that also ranks a file which is read later, by the same standard. */
export function fileRanker(shortlist: readonly ReadFile[], inputs: RankingInputs): (file: ReadFile) => RankedFile {
  const { query } = inputs;
  const measures = new Map(shortlist.map((file) => [file, measure(file, inputs)]));
  const measured = [...measures].map(([{ path }, signals]) => ({ path, measured: signals }));
  const weigh = weigher(WEIGHTS, standardOf(query, measured));
  return (file) => {
    const { signals, score } = weigh(measures.get(file) ?? measure(file, inputs));
    return { ...file, signals, score: score * roleFactor(query, file.path) };
  };
}

export function byScore(left: RankedFile, right: RankedFile): number {
  return right.score - left.score || compareText(left.path, right.path);
}

function measure(file: ReadFile, { query, matcher, imported, tested }: RankingInputs): Signals<keyof typeof WEIGHTS> {
  const { path, measured, matches, reading } = file;
  const [first = 0, second = 0, third = 0] = matches.map(({ text }) => text).sort((left, right) => right - left);
  const size = sumOf(matches, ({ passage }) => passage.size) / USUAL_SIZE;
  const phrases = new Map<string, number>();
  for (const { passage } of matches) for (const [phrase, count] of passage.phrases) increase(phrases, phrase, count);
  const names = unique(reading.symbols.map(({ name }) => name));
  const inTitle = new Set(tokensOf(query.title));
  const worthOfName = (name: string): number =>
    query.identifiers.has(name) ? matcher.nameWorth(name) * (1 + Math.log(query.tokens.get(name) ?? 1)) : 0;
  return {
    text: measured.text,
    path: measured.path,
    titlePath: measured.titlePath,
    mentioned: measured.mentioned,
    fileName: shareOfNameAsked(path, query) ** 2,
    passages: first + second / 2 + third / 3,
    titlePassage: maxOf(matches, ({ title }) => title),
    phrases: Math.sqrt(sumOf(phrases, ([phrase, count]) => matcher.phraseIdf(phrase) * saturated(count, size, 0.75))),
    code: sumOf(reading.countsInCode, ([term, count]) => (term.inTitle ? term.idf * saturated(count, size, 0.5) : 0)),
    declares: sumOf(names, worthOfName),
    declaresTitle: sumOf(names, (name) => (inTitle.has(name) ? matcher.nameWorth(name) : 0)),
    branches: Math.log1p(reading.branches) / Math.log1p(MANY_BRANCHES),
    imported: imported.get(path) ?? 0,
    tested: tested.get(path) ?? 0,
  };
}

function shareOfNameAsked(path: RepoPath, { termsByStem }: Query): number {
  const stems = tokensOf(subjectNameOf(path)).flatMap(stemsOf);
  return stems.filter((stem) => termsByStem.get(stem)?.inTitle).length / (stems.length || 1);
}
