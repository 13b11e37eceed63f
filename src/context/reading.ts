/** Reads a file against a question: which terms stand on which lines, and so in which passages. */
import { appendTo } from "../graph/collections.ts";
import type { SymbolNode } from "../graph/model.ts";
import type { RepoPath } from "../graph/paths.ts";
import { termsOf, tokensOf, wordsOf } from "../syntax/words.ts";
import { type Passage, passagesOf } from "./passages.ts";
import type { Query, QueryTerm } from "./query.ts";
import type { Sources } from "./request.ts";
import { increase } from "./scoring.ts";

export interface Reading {
  readonly symbols: readonly SymbolNode[];
  readonly passages: readonly ReadPassage[];
  readonly termsByLine: ReadonlyMap<number, readonly QueryTerm[]>;
}

export interface ReadPassage extends Passage {
  /** Characters, without indentation. */
  readonly size: number;
  readonly counts: ReadonlyMap<QueryTerm, number>;
  /** The terms in the name of what it defines. */
  readonly nameTerms: ReadonlySet<QueryTerm>;
  /** Two words that follow each other both here and in the question. */
  readonly phrases: ReadonlyMap<string, number>;
}

interface TokenMatch {
  readonly terms: readonly QueryTerm[];
  /** One for each word of the token. */
  readonly words: readonly (QueryTerm | undefined)[];
}

/** With more terms than this, nearly every line holds one, and testing for them first is wasted work. */
const MOST_SIFTED_TERMS = 80;
const SIFTED_LETTERS = 4;

export class Reader {
  readonly #query: Query;
  readonly #sources: Sources;
  readonly #readings = new Map<RepoPath, Reading>();
  readonly #tokens = new Map<string, TokenMatch>();
  readonly #sieve: RegExp | undefined;

  constructor(query: Query, sources: Sources) {
    this.#query = query;
    this.#sources = sources;
    this.#sieve = sieveFor(query);
  }

  read(path: RepoPath): Reading {
    const reading = this.#readings.get(path) ?? this.#readAfresh(path);
    this.#readings.set(path, reading);
    return reading;
  }

  termsIn(text: string): readonly QueryTerm[] {
    return this.#sieve?.test(text) === false ? [] : tokensOf(text).flatMap((token) => this.#match(token).terms);
  }

  #readAfresh(path: RepoPath): Reading {
    const text = this.#sources.quoter.unmaskedText(path).split("\n");
    const symbols = this.#sources.graph.symbolsIn(path);
    const termsByLine = new Map<number, QueryTerm[]>();
    const passages = passagesOf(path, text, symbols).map((passage) => {
      const counts = new Map<QueryTerm, number>();
      const phrases = new Map<string, number>();
      let size = 0;
      for (const line of passage.lines) {
        const content = text[line - 1]?.trimStart() ?? "";
        size += content.length;
        if (this.#sieve?.test(content) === false) continue;
        let previous: QueryTerm | undefined;
        for (const token of tokensOf(content)) {
          const { terms, words } = this.#match(token);
          for (const term of terms) {
            increase(counts, term);
            appendTo(termsByLine, line, term);
          }
          for (const word of words) {
            if (word && previous?.followers.has(word.stem)) increase(phrases, `${previous.written} ${word.written}`);
            previous = word;
          }
        }
      }
      const nameTerms = new Set(passage.isDefinition ? this.termsIn(passage.owner?.name ?? "") : []);
      return { ...passage, size, counts, nameTerms, phrases };
    });
    return { symbols, passages, termsByLine };
  }

  #match(token: string): TokenMatch {
    let match = this.#tokens.get(token);
    if (!match) {
      const found = termsOf(token).map((stem) => this.#query.termsByStem.get(stem));
      match = { terms: found.filter((term) => term !== undefined), words: found.slice(0, wordsOf(token).length) };
      this.#tokens.set(token, match);
    }
    return match;
  }
}

/** Passes every line that could hold a term. Stemming may have changed a stem's last letter, but no earlier one. */
function sieveFor({ termsByStem }: Query): RegExp | undefined {
  if (termsByStem.size > MOST_SIFTED_TERMS) return undefined;
  const starts = [...termsByStem.keys()].map((stem) => [...stem].slice(0, -1).slice(0, SIFTED_LETTERS).join("_*"));
  return new RegExp(starts.join("|"), "i");
}
