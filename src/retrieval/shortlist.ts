/** Picks the files worth reading, from the search index and their paths alone. */
import { appendTo, getOrMake, increase, sumOf } from "../base/collections.ts";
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
  title: { weight: 0.5 },
  names: { weight: 0.3 },
  path: { weight: 0.3 },
  titlePath: { weight: 0.3 },
  mentioned: { weight: 1, absolute: true },
} as const;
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
        mentioned: (query.mentions.get(path)?.certainty ?? 0) / Math.sqrt(query.mentions.size || 1),
      };
      return { path, measured, pathTerms };
    });
  const weigh = weigher(WEIGHTS, standardOf(query, candidates));
  return candidates
    .map((file) => ({ ...file, firstStageScore: weigh(file.measured).score * roleFactor(query, file.path) }))
    .sort((left, right) => right.firstStageScore - left.firstStageScore || compareText(left.path, right.path));
}

/** For a file that a call leads to, which may match nothing. */
export function candidateAt(path: RepoPath, candidates: readonly Candidate[]): Candidate {
  const measured = { text: 0, title: 0, names: 0, path: 0, titlePath: 0, mentioned: 0 };
  return (
    candidates.find((candidate) => candidate.path === path) ?? { path, measured, pathTerms: [], firstStageScore: 0 }
  );
}

/** Source comes before tests and docs, unless the question asks for those. */
export function roleFactor(query: Query, path: RepoPath): number {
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
