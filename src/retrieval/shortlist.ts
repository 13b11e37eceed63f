/** Picks the files worth reading, from the search index and their paths alone. */
import { appendTo, getOrMake, groupBy, increase, sumOf } from "../base/collections.ts";
import { compareText } from "../base/order.ts";
import type { RepoPath } from "../base/paths.ts";
import type { SearchField } from "../graph/search.ts";
import { tokensOf } from "../syntax/text/words.ts";
import { bm25, idf } from "./bm25.ts";
import type { Query, QueryTerm } from "./query.ts";
import { type Signals, weigher } from "./scoring.ts";
import { stemmed } from "./stems.ts";

const WEIGHTS = {
  text: { weight: 1 },
  title: { weight: 0.7 },
  names: { weight: 0.5 },
  path: { weight: 0.4 },
  titlePath: { weight: 0.2 },
  scope: { weight: 0.5, absolute: true },
  mentioned: { weight: 1, absolute: true },
  length: { weight: 0.8 },
} as const;
const FILES_READ = { wanted: 30, tests: 2, others: 2 };
const LENGTH_PENALTY = 0.75;
export const UNWANTED_FACTOR = 0.5;

export interface Candidate {
  readonly path: RepoPath;
  readonly measured: Signals<keyof typeof WEIGHTS>;
  readonly pathTerms: readonly QueryTerm[];
  /** Its score before it is read. */
  readonly firstStageScore: number;
}

/** Every file that matches at all, best first. */
export function candidatesFor(query: Query): Candidate[] {
  const titleTerms = query.terms.filter(({ inTitle }) => inTitle);
  const text = scoresIn(query, "text", query.terms, ({ emphasis }) => emphasis);
  const title = scoresIn(query, "text", titleTerms, () => 1);
  const names = scoresIn(query, "names", query.terms, ({ emphasis }) => emphasis);
  const { termsByPath, idfs } = matchPaths(query);
  const idfInPaths = (term: QueryTerm): number => idfs.get(term) ?? 0;

  const candidates = [...query.files.keys()]
    .filter((path) => text.has(path) || termsByPath.has(path) || query.mentions.has(path))
    .map((path) => {
      const pathTerms = termsByPath.get(path) ?? [];
      const measured = {
        text: text.get(path) ?? 0,
        title: title.get(path) ?? 0,
        names: names.get(path) ?? 0,
        path: sumOf(pathTerms, (term) => idfInPaths(term) * term.emphasis),
        titlePath: sumOf(pathTerms, (term) => (term.inTitle ? idfInPaths(term) : 0)),
        scope: sumOf(pathTerms, ({ stem }) => Number(query.scope.has(stem))) / (query.scope.size || 1),
        length: Math.log1p(query.files.get(path)?.lengths.text ?? 0),
        mentioned: (query.mentions.get(path)?.certainty ?? 0) / Math.sqrt(query.mentions.size || 1),
      };
      return { path, measured, pathTerms };
    });
  const weigh = weigher(WEIGHTS, standardOf(query, candidates));
  return candidates
    .map((file) => ({ ...file, firstStageScore: weigh(file.measured).score * roleFactor(query, file.path) }))
    .sort((left, right) => right.firstStageScore - left.firstStageScore || compareText(left.path, right.path));
}

/** Those that are read: the best of the kind that is wanted, and a few tests and others, which point to code. */
export function shortlistOf(candidates: readonly Candidate[], query: Query, least: number): Candidate[] {
  const kindOf = ({ path }: Candidate): keyof typeof FILES_READ =>
    query.wanted.has(path) ? "wanted" : query.files.get(path)?.role === "test" ? "tests" : "others";
  const best = new Set([...groupBy(candidates, kindOf)].flatMap(([kind, own]) => own.slice(0, FILES_READ[kind])));
  return candidates.filter((candidate, at) => at < least || best.has(candidate));
}

/** For a file that a call leads to, which may match nothing. */
export function candidateAt(path: RepoPath, candidates: readonly Candidate[]): Candidate {
  const measured = { text: 0, title: 0, names: 0, path: 0, titlePath: 0, scope: 0, mentioned: 0, length: 0 };
  return (
    candidates.find((candidate) => candidate.path === path) ?? { path, measured, pathTerms: [], firstStageScore: 0 }
  );
}

/** Source comes before tests and docs, unless the question asks for those. */
function roleFactor(query: Query, path: RepoPath): number {
  const role = query.files.get(path)?.role;
  if (!query.wanted.has(path)) return UNWANTED_FACTOR;
  return role === "source" && query.roles.size > 0 ? (1 + UNWANTED_FACTOR) / 2 : 1;
}

/** What signals are measured against. A test that repeats the question must not flatten the source's differences. */
export function standardOf<Name extends string>(
  query: Query,
  candidates: readonly { readonly path: RepoPath; readonly measured: Signals<Name> }[],
): Signals<Name>[] {
  return candidates.map(({ path, measured }) => {
    if (query.wanted.has(path)) return measured;
    const lowered = { ...measured };
    for (const name in lowered) lowered[name] *= UNWANTED_FACTOR;
    return lowered;
  });
}

function scoresIn(
  { files, wanted }: Query,
  field: SearchField,
  terms: readonly QueryTerm[],
  emphasisOf: (term: QueryTerm) => number,
): Map<RepoPath, number> {
  const lengthOf = (path: RepoPath): number => files.get(path)?.lengths[field] ?? 0;
  const weighted = terms.map((term) => ({
    postings: field === "text" ? term.postings : term.declarers,
    weight: term.idf * emphasisOf(term),
  }));
  return bm25(weighted, [...wanted], lengthOf, LENGTH_PENALTY);
}

function matchPaths({ files, termsByStem }: Query): {
  termsByPath: Map<RepoPath, QueryTerm[]>;
  idfs: Map<QueryTerm, number>;
} {
  const termsBySegment = new Map<string, readonly QueryTerm[]>();
  const termsIn = (segment: string): readonly QueryTerm[] =>
    getOrMake(termsBySegment, segment, () =>
      tokensOf(segment.replaceAll("-", "_"))
        .flatMap((token) => stemmed(token).terms)
        .flatMap((stem) => termsByStem.get(stem) ?? []),
    );
  const termsByPath = new Map<RepoPath, QueryTerm[]>();
  const counts = new Map<QueryTerm, number>();
  for (const path of files.keys()) {
    for (const term of new Set(
      path
        .replace(/\.\w+$/, "")
        .split("/")
        .flatMap(termsIn),
    )) {
      appendTo(termsByPath, path, term);
      increase(counts, term);
    }
  }
  return { termsByPath, idfs: new Map([...counts].map(([term, count]) => [term, idf(count, files.size)])) };
}
