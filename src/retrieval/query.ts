/** A question, looked up in one repository's search index. */

import { increase, sumOf } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Search, SearchedFile, SearchField } from "../graph/search.ts";
import { isCode } from "../scan/file-kinds.ts";
import { idf } from "./bm25.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { type Question, readQuestion, type Term } from "./question.ts";
import { alternativesTo, isFiller } from "./vocabulary.ts";

export interface Query extends Question {
  readonly terms: readonly QueryTerm[];
  /** The terms of the first line, without its compounds. */
  readonly titleWords: readonly QueryTerm[];
  /** By their own stems and those of their abbreviations and synonyms. */
  readonly termsByStem: ReadonlyMap<string, QueryTerm>;
  /** Every file, by path. */
  readonly files: ReadonlyMap<RepoPath, SearchedFile>;
  /** The files of the kind that the question is after. Others rank lower. */
  readonly wanted: ReadonlySet<RepoPath>;
  readonly mentions: ReadonlyMap<RepoPath, Mention>;
}

export interface QueryTerm extends Term {
  readonly idf: number;
  /** How often each file holds it. */
  readonly postings: ReadonlyMap<RepoPath, number>;
  /** How often each file declares a name with it. */
  readonly declarers: ReadonlyMap<RepoPath, number>;
}

const FILLER_FACTOR = 0.5;
const UPKEEP_FOLDER = /^(?:scripts?|hack|ci|\.\w+)\//;
const ASKS_FOR_UPKEEP = /\b(?:scripts|CI|build|built|releas|publish|deploy|generat|lint)/i;
const MOST_UPKEEP = 0.2;

export function lookUp(asked: string, search: Search): Query {
  const question = readQuestion(asked);
  const files = search.searchedFiles();
  const paths = files.map(({ path }) => path);
  const isProduct = productTest(files, question);
  const fitting = files.filter(({ path, role }) => (role === "source" ? isProduct(path) : question.roles.has(role)));
  const wanted = new Set(fitting.length > 0 ? fitting.map(({ path }) => path) : paths);
  const termsByStem = new Map<string, QueryTerm>();
  const taken = new Set(question.terms.map(({ stem }) => stem));
  const terms = question.terms.map((term) => {
    const alternatives = term.inTitle ? alternativesTo(term.stem).filter((stem) => !taken.has(stem)) : [];
    const stems = [term.stem, ...alternatives];
    const [postings, declarers] = [occurrencesOf(stems, "text", search), occurrencesOf(stems, "names", search)];
    const wantedFrequency = sumOf(postings.keys(), (path) => (wanted.has(path) ? 1 : 0));
    const worth = (idf(postings.size, files.length) + idf(wantedFrequency, wanted.size)) / 2;
    const found = { ...term, postings, declarers, idf: worth * (isFiller(term.stem) ? FILLER_FACTOR : 1) };
    for (const stem of stems) {
      taken.add(stem);
      termsByStem.set(stem, found);
    }
    return found;
  });
  return {
    ...question,
    terms,
    titleWords: terms.filter(({ inTitle, isCompound }) => inTitle && !isCompound),
    termsByStem,
    files: new Map(files.map((file) => [file.path, file])),
    wanted,
    mentions: mentionsIn(asked, paths),
  };
}

/** The share of the first line's words that pass, by IDF. */
export function shareOfTitle({ titleWords }: Query, test: (word: QueryTerm) => boolean): number {
  return sumOf(titleWords.filter(test), ({ idf }) => idf) / (sumOf(titleWords, ({ idf }) => idf) || 1);
}

/** A project's own upkeep scripts are not its product, unless they are much of it or the question is about them. */
function productTest(files: readonly SearchedFile[], { title }: Question): (path: RepoPath) => boolean {
  const code = files.filter(({ path, role }) => role === "source" && isCode(path));
  const share = code.filter(({ path }) => UPKEEP_FOLDER.test(path)).length / code.length;
  const setsAside = share < MOST_UPKEEP && !ASKS_FOR_UPKEEP.test(title);
  return (path) => isCode(path) && !(setsAside && UPKEEP_FOLDER.test(path));
}

function occurrencesOf(stems: readonly string[], field: SearchField, search: Search): ReadonlyMap<RepoPath, number> {
  const [first, ...others] = stems.map((stem) => search.occurrences(field, stem));
  if (first && others.length === 0) return first;
  const counts = new Map(first);
  for (const other of others) for (const [path, count] of other) increase(counts, path, count);
  return counts;
}
