/** What speaks for and against a file, now that it has been read. docs/ranking.md says what each signal means. */
import { increase, maxOf, sumOf, unique } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import { isCode } from "../scan/file-kinds.ts";
import { stemsOf, tokensOf } from "../syntax/text/words.ts";
import { saturated } from "./bm25.ts";
import { isFunction, type PassageMatcher, type ReadFile } from "./passage-matches.ts";
import { type Query, type QueryTerm, shareOfTitle } from "./query.ts";
import { subjectNameOf } from "./related-files.ts";
import { type Support, strengthOf } from "./seeds.ts";

export interface SharedMeasures {
  readonly query: Query;
  readonly matcher: PassageMatcher;
  readonly imported: ReadonlyMap<RepoPath, number>;
  readonly tested: ReadonlyMap<RepoPath, number>;
  readonly copies: ReadonlyMap<RepoPath, number>;
  supportOf(file: ReadFile): readonly Support[];
}

/** In characters. */
const USUAL_SIZE = 10_000;
const TOOLING = /(?:^|\/)(?:tools?|bench\w*|extras?|samples?|demos?|fuzz\w*|examples?|build|misc|playgrounds?)\//;
/** The version of an API is no sign that it is old. */
const VERSIONED =
  /(?:^|[/_.-])(?:legacy|deprecated|old|compat|(?<!\bapi\b.*)v\d[\d_.]*|migrations?|migrate|contrib|third.?party|deps)(?=[/_.-])/i;

export function measureFile(file: ReadFile, shared: SharedMeasures) {
  const { query, matcher } = shared;
  const { path, measured, matches, reading } = file;
  const { passages, symbols, countsInCode } = reading;
  const { role, lengths } = query.files.get(path) ?? {};
  const isWanted = query.wanted.has(path);
  const size = sumOf(passages, (passage) => passage.size) / USUAL_SIZE;
  const phrases = new Map<string, number>();
  for (const passage of passages) for (const [phrase, count] of passage.phrases) increase(phrases, phrase, count);
  const worthOfName = (name: string): number => matcher.nameWorth(name) * (1 + Math.log(query.tokens.get(name) ?? 1));
  const links = shared.supportOf(file);
  const nameStems = tokensOf(subjectNameOf(path)).flatMap(stemsOf);
  const isHeld = (term: QueryTerm): boolean => term.postings.has(path) || file.pathTerms.includes(term);
  return {
    relative: {
      names: measured.names,
      path: measured.path,
      passages: maxOf(matches, ({ text }) => text),
      prosePassage: maxOf(matches, ({ prose }) => prose),
      together: maxOf(matches, ({ breadth }) => breadth),
      functionName: maxOf(matches, ({ name }) => name),
      phrases: Math.sqrt(sumOf(phrases, ([phrase, count]) => matcher.phraseIdf(phrase) * saturated(count, size, 0.75))),
      code: sumOf(countsInCode, ([term, count]) => (term.inTitle ? term.idf * Math.log1p(count) : 0)),
      identifiers: sumOf(countsInCode, ([{ written, idf, emphasis }, count]) =>
        query.identifiers.has(written) ? idf * emphasis * saturated(count, size, 0.3) : 0,
      ),
      declares: sumOf(unique(symbols.map(({ name }) => name)), (name) =>
        query.identifiers.has(name) ? worthOfName(name) : 0,
      ),
      imported: shared.imported.get(path) ?? 0,
      tested: shared.tested.get(path) ?? 0,
    },
    absolute: {
      breadth: shareOfTitle(query, isHeld),
      fileName: (nameStems.filter((stem) => query.termsByStem.has(stem)).length / (nameStems.length || 1)) ** 2,
      scope: measured.scope,
      mentioned: measured.mentioned,
      message: Math.log1p(maxOf(passages, ({ message }) => message)) / 3,
      linked: strengthOf(links.filter(({ relation }) => relation !== "tested")),
      calledByTest: strengthOf(links.filter(({ relation }) => relation === "tested")),
      branches: Math.log1p(sumOf(passages, ({ branches }) => branches)) / 5,
      length: Math.log1p(lengths?.text ?? 0) / 9,
      functions:
        sumOf(passages.filter(isFunction), ({ codeLines }) => codeLines) /
        (sumOf(passages, ({ codeLines }) => codeLines) || 1),
      depth: Math.log1p(path.split("/").length) / 2,
      tooling: Number(TOOLING.test(path)),
      copy: shared.copies.get(path) ?? 0,
      versioned: Number(VERSIONED.test(path)),
      test: Number(!isWanted && role === "test"),
      aside: Number(!isWanted && role !== "test"),
      notCode: Number(!isWanted && !isCode(path)),
    },
  };
}
