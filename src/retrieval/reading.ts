/** Reads a file against a question: which terms stand on which lines, and so in which passages. */
import { appendTo, getOrMake, increase } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import type { SymbolNode } from "../graph/model.ts";
import { tokensOf } from "../syntax/text/words.ts";
import { type Layout, layoutOf, type SizedPassage } from "./layouts.ts";
import type { Query, QueryTerm } from "./query.ts";
import type { IndexView } from "./request.ts";
import { stemmed } from "./stems.ts";

export interface FileMatches {
  readonly symbols: readonly SymbolNode[];
  readonly passages: readonly ReadPassage[];
  readonly termsByLine: ReadonlyMap<number, readonly QueryTerm[]>;
  /** How often each term stands outside comments and imports. */
  readonly countsInCode: ReadonlyMap<QueryTerm, number>;
}

export interface ReadPassage extends SizedPassage {
  readonly counts: ReadonlyMap<QueryTerm, number>;
  /** The terms in the name of what it defines. */
  readonly nameTerms: ReadonlySet<QueryTerm>;
  readonly nameForms: readonly string[];
  /** What stands here just as in the question: two words in a row, or a word with its ending, such as "keyed". */
  readonly phrases: ReadonlyMap<string, number>;
  /** The IDF of the most words in a row that a string here shares with the question, as a quoted message does. */
  readonly message: number;
}

interface TokenMatch {
  readonly terms: readonly QueryTerm[];
  /** One for each word of the token. */
  readonly words: readonly (QueryTerm | undefined)[];
  /** The words that are inflected as in the question, which stemming would lose. */
  readonly forms: readonly string[];
}

/** With more terms than this, nearly every line holds one, and testing for them first is wasted work. */
const MOST_SIFTED_TERMS = 80;
const SIFTED_LETTERS = 4;
const PROSE_IN_STRING = /["'`][^"'`]{0,200}\w \w+ /;
const INFLECTED = /(?:ed|ing)$/;

export class Reader {
  readonly #query: Query;
  readonly #sources: IndexView;
  readonly #readings = new Map<RepoPath, FileMatches>();
  readonly #tokens = new Map<string, TokenMatch>();
  readonly #sieve: RegExp | undefined;

  constructor(query: Query, sources: IndexView) {
    this.#query = query;
    this.#sources = sources;
    this.#sieve = sieveFor(query);
  }

  read(path: RepoPath): FileMatches {
    return getOrMake(this.#readings, path, () => this.#readAfresh(path));
  }

  #readAfresh(path: RepoPath): FileMatches {
    const layout = layoutOf(path, this.#sources);
    const { symbols, isCode } = layout;
    const termsByLine = new Map<number, QueryTerm[]>();
    const passages = layout.passages.map((passage) => this.#readPassage(passage, layout, termsByLine));
    const countsInCode = new Map<QueryTerm, number>();
    for (const [line, terms] of termsByLine) if (isCode(line)) for (const term of terms) increase(countsInCode, term);
    return { symbols, passages, termsByLine, countsInCode };
  }

  #readPassage(passage: SizedPassage, layout: Layout, termsByLine: Map<number, QueryTerm[]>): ReadPassage {
    const { path, owner, isDefinition, lines, declared, size, codeLines, branches } = passage;
    let message = 0;
    const counts = new Map<QueryTerm, number>();
    const phrases = new Map<string, number>();
    for (const line of lines) {
      const content = layout.lines[line - 1] ?? "";
      if (this.#sieve?.test(content) === false) continue;
      let previous: QueryTerm | undefined;
      let [length, worth, longest] = [0, 0, 0];
      for (const token of tokensOf(content)) {
        const { terms, words, forms } = this.#match(token);
        for (const form of forms) increase(phrases, form);
        for (const term of terms) {
          increase(counts, term);
          appendTo(termsByLine, line, term);
        }
        for (const word of words) {
          if (word && previous?.followers.has(word.stem)) {
            increase(phrases, `${previous.written} ${word.written}`);
            // Two words agree by chance too often.
            if (++length > 1) worth += word.idf;
            longest = Math.max(longest, worth);
          } else [length, worth] = [0, 0];
          previous = word;
        }
      }
      if (longest > message && layout.isCode(line) && PROSE_IN_STRING.test(content)) message = longest;
    }
    const name = (isDefinition && owner?.name) || "";
    const named = this.#sieve?.test(name) === false ? [] : tokensOf(name).map((token) => this.#match(token));
    const nameTerms = new Set(named.flatMap(({ terms }) => terms));
    const nameForms = named.flatMap(({ forms }) => forms);
    // Spreading `passage` would take longer than all of the above.
    return {
      path,
      owner,
      isDefinition,
      lines,
      declared,
      size,
      codeLines,
      branches,
      counts,
      nameTerms,
      nameForms,
      phrases,
      message,
    };
  }

  #match(token: string): TokenMatch {
    return getOrMake(this.#tokens, token, () => {
      const { words, terms } = stemmed(token);
      const found = terms.map((stem) => this.#query.termsByStem.get(stem));
      return {
        terms: found.filter((term) => term !== undefined),
        words: found.slice(0, words.length),
        forms: words.filter((word, at) => INFLECTED.test(word) && found[at]?.inTitle && found[at].written === word),
      };
    });
  }
}

/** Passes every line that could hold a term. Stemming can put only an e, i or l at the end of a stem. */
function sieveFor({ termsByStem }: Query): RegExp | undefined {
  if (termsByStem.size > MOST_SIFTED_TERMS) return undefined;
  const starts = [...termsByStem]
    .filter(([, { postings }]) => postings.size > 0)
    .map(([stem]) =>
      [...stem]
        .slice(0, /[eil]$/.test(stem) ? -1 : undefined)
        .slice(0, SIFTED_LETTERS)
        .join("_*"),
    );
  return new RegExp(starts.join("|"), "i");
}
