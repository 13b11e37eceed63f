/** A question, looked up in one repository's search index. */
import type { RepoPath } from "../graph/paths.ts";
import type { Search, SearchedFile } from "../graph/search.ts";
import { isCode } from "../scan/file-kinds.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { type Question, readQuestion, type Term } from "./question.ts";
import { rarity } from "./scoring.ts";

export interface Query extends Question {
  readonly terms: readonly QueryTerm[];
  /** Only the stems that some file holds. */
  readonly termsByStem: ReadonlyMap<string, QueryTerm>;
  /** Every file, by path. */
  readonly files: ReadonlyMap<RepoPath, SearchedFile>;
  /** The files of the kind that the question is after. Others rank lower. */
  readonly wanted: ReadonlySet<RepoPath>;
  readonly mentions: ReadonlyMap<RepoPath, Mention>;
}

export interface QueryTerm extends Term {
  readonly rarity: number;
  /** How often each file holds it. */
  readonly holders: ReadonlyMap<RepoPath, number>;
  /** How often each file declares a name with it. */
  readonly declarers: ReadonlyMap<RepoPath, number>;
}

export function lookUp(asked: string, search: Search): Query {
  const question = readQuestion(asked);
  const files = search.searchedFiles();
  const terms = question.terms.map((term): QueryTerm => {
    const holders = search.occurrences("text", term.stem);
    const declarers = holders.size > 0 ? search.occurrences("names", term.stem) : holders;
    return { ...term, holders, declarers, rarity: rarity(holders.size, files.length) };
  });
  const wanted = files.filter(({ path, role }) => (role === "source" ? isCode(path) : question.roles.has(role)));
  const paths = files.map(({ path }) => path);
  return {
    ...question,
    terms,
    termsByStem: new Map(terms.filter(({ holders }) => holders.size > 0).map((term) => [term.stem, term])),
    files: new Map(files.map((file) => [file.path, file])),
    wanted: new Set(wanted.length > 0 ? wanted.map(({ path }) => path) : paths),
    mentions: mentionsIn(asked, paths),
  };
}
