/**
 * Gathers the files and passages that may answer a question, and measures each.
 *
 * Invariant: nothing here depends on a fitted weight, so that measurements can be stored and fitted to. The work grows
 * with the question and the shortlist, and only a little with the repository.
 */
import { groupBy, maxOf, sumOf } from "../base/collections.ts";
import { copiesAmong } from "./copies.ts";
import { measureFile } from "./file-signals.ts";
import { Neighbourhood } from "./neighbourhood.ts";
import { isFunction, type PassageMatch, PassageMatcher, type ReadFile } from "./passage-matches.ts";
import { measurePassage, type PlacedMatch } from "./passage-signals.ts";
import { lookUp, type Query } from "./query.ts";
import { Reader } from "./reading.ts";
import { importSupport, testSupport } from "./related-files.ts";
import type { IndexView } from "./request.ts";
import { type Signals, type SignalsOf, scaled } from "./scoring.ts";
import { type FirstScorer, firstScorer, type Support, strengthOf, supportFrom } from "./seeds.ts";
import { type Candidate, candidateAt, candidatesFor, shortlistOf, UNWANTED_FACTOR } from "./shortlist.ts";

const MOST_LINKED_FILES = 5;
const MOST_PASSAGES = 250;

export type FileSignal = SignalsOf<ReturnType<typeof measureFile>>;
export type PassageSignal = SignalsOf<ReturnType<typeof measurePassage>>;

export interface Measurement {
  readonly query: Query;
  readonly files: readonly MeasuredFile[];
  readonly passages: readonly MeasuredPassage[];
}

export interface MeasuredFile extends ReadFile {
  readonly values: Signals<FileSignal>;
  /** The links that lead to it from the best matches in other files. */
  readonly support: readonly Support[];
}

export interface MeasuredPassage extends PassageMatch {
  readonly values: Signals<PassageSignal>;
  /** The links that lead to it from the best matches. */
  readonly support: readonly Support[];
}

export function measure(question: string, leastFiles: number, sources: IndexView): Measurement {
  const { graph } = sources;
  const query = lookUp(question, sources.search);
  const candidates = candidatesFor(query);
  const shortlist = shortlistOf(candidates, query, leastFiles);
  const reader = new Reader(query, sources);
  const matcher = new PassageMatcher(
    query,
    shortlist.map(({ path }) => reader.read(path)),
  );
  const read = (candidate: Candidate): ReadFile => matcher.matchFile(candidate, reader.read(candidate.path));
  const matching = shortlist.map(read);
  const firstScoreOf = firstScorer(query, matching);
  const neighbourhood = new Neighbourhood(
    query.wanted,
    shortlist.map(({ path }) => path),
    graph,
  );
  const links = supportFrom(matching, firstScoreOf, query, neighbourhood);
  const support = groupBy(links, ({ symbol }) => symbol.path);
  const linked = [...support]
    .filter(([path]) => !matching.some((file) => file.path === path))
    .sort(([, left], [, right]) => strengthOf(right) - strengthOf(left))
    .slice(0, MOST_LINKED_FILES);
  const files = [...matching, ...linked.map(([path]) => read(candidateAt(path, candidates)))];

  const imported = importSupport(query, files, graph);
  const tested = testSupport(query, candidates);
  const supportOf = ({ path }: ReadFile): Support[] =>
    support.get(path)?.filter(({ origin }) => origin.path !== path) ?? [];
  const shared = { query, matcher, supportOf, imported, tested, copies: copiesAmong(files) };
  const standingOf = ({ path }: ReadFile): number => (query.wanted.has(path) ? 1 : UNWANTED_FACTOR);
  const passages = files
    .flatMap((file) => placedIn(file, support.get(file.path) ?? [], firstScoreOf, standingOf(file)))
    .sort((left, right) => right.promise - left.promise)
    .slice(0, MOST_PASSAGES);
  return {
    query,
    files: scaled(files, (file) => measureFile(file, shared), standingOf).map(([file, values]) => ({
      ...file,
      values,
      support: supportOf(file),
    })),
    passages: scaled(
      passages,
      (placed) => measurePassage(placed, query),
      ({ file }) => standingOf(file),
    ).map(([{ match, support }, values]) => ({ ...match, values, support })),
  };
}

/** Each passage that anything speaks for. In a file that the question names, any function may be wanted. */
function placedIn(
  file: ReadFile,
  links: readonly Support[],
  firstScoreOf: FirstScorer,
  standing: number,
): (PlacedMatch & { readonly promise: number })[] {
  const scores = file.matches.map((match) => firstScoreOf(match, file));
  const best = maxOf(scores, (score) => score);
  const rivals = {
    text: maxOf(file.matches, ({ text }) => text),
    count: sumOf(scores, (score) => (score / best) ** 2),
  };
  const isNamed = file.measured.mentioned > 0 || file.pathTerms.length > 0;
  const isOpen = ({ passage }: PassageMatch): boolean => isNamed && (rivals.text === 0 || isFunction(passage));
  const bySymbol = groupBy(links, ({ symbol }) => symbol.id);
  return file.matches.flatMap((match, at) => {
    const support = match.passage.declared.flatMap(({ id }) => bySymbol.get(id) ?? []);
    if (match.text === 0 && match.traced === 0 && support.length === 0 && !isOpen(match)) return [];
    return { match, file, support, rivals, promise: ((scores[at] ?? 0) + strengthOf(support) ** 2) * standing ** 3 };
  });
}
