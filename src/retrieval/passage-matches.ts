/** Measures how well each passage's own text matches a question. */
import { groupBy, increase, maxOf, sumOf, unique } from "../base/collections.ts";
import { qualifiedNameOf } from "../graph/ids.ts";
import { isCallableKind, type SymbolNode } from "../graph/model.ts";
import { termsOf, tokensOf } from "../syntax/text/words.ts";
import { idf, saturated } from "./bm25.ts";
import type { Frame } from "./mentions.ts";
import type { Query, QueryTerm } from "./query.ts";
import type { FileMatches, ReadPassage } from "./reading.ts";
import type { Candidate } from "./shortlist.ts";

export interface ReadFile extends Candidate {
  readonly reading: FileMatches;
  readonly matches: readonly PassageMatch[];
}

export interface PassageMatch {
  readonly passage: ReadPassage;
  /** BM25 for the whole question, for its first line, and for its words outside listings. */
  readonly text: number;
  readonly title: number;
  readonly prose: number;
  /** The IDF of the first line's words that it or its path holds. */
  readonly breadth: number;
  readonly phrases: number;
  readonly name: number;
  /** The symbols declared here that the question names, each worth more the fewer files declare that name. */
  readonly named: ReadonlyMap<SymbolNode, number>;
  /** 1 for the innermost frame of a stack trace, and less for those further out. */
  readonly traced: number;
  /** The lines of it that the question points at. */
  readonly pointedAt: readonly number[];
}

const USUAL_SIZE = 700;
const LENGTH_PENALTY = 0.4;
/** A word in a function's name counts as this many in its body. */
const NAME_REPEATS = 4;

export class PassageMatcher {
  readonly #query: Query;
  readonly #phraseIdfs: ReadonlyMap<string, number>;
  readonly #declarers = new Map<string, number>();

  /** How rare a phrase or a name is comes from the files that were read. */
  constructor(query: Query, readings: readonly FileMatches[]) {
    this.#query = query;
    const documentFrequency = new Map<string, number>();
    for (const { passages, symbols } of readings) {
      for (const phrase of new Set(passages.flatMap(({ phrases }) => [...phrases.keys()])))
        increase(documentFrequency, phrase);
      for (const name of unique(symbols.map(({ name }) => name)))
        if (query.tokens.has(name)) increase(this.#declarers, name);
    }
    this.#phraseIdfs = new Map([...documentFrequency].map(([phrase, count]) => [phrase, idf(count, readings.length)]));
  }

  matchFile(candidate: Candidate, reading: FileMatches): ReadFile {
    const inPath = candidate.pathTerms.filter(({ inTitle }) => inTitle);
    const frames = groupBy(this.#query.mentions.get(candidate.path)?.frames ?? [], (frame) =>
      passageAt(frame, reading),
    );
    const matches = reading.passages.map((passage) => this.#match(passage, inPath, frames.get(passage) ?? []));
    return { ...candidate, reading, matches };
  }

  #match(passage: ReadPassage, inPath: readonly QueryTerm[], frames: readonly Frame[]): PassageMatch {
    const { counts, nameTerms, size, declared, lines } = passage;
    const worthOf = ([term, count]: [QueryTerm, number]): number =>
      term.idf * saturated(count + (nameTerms.has(term) ? NAME_REPEATS : 0), size / USUAL_SIZE, LENGTH_PENALTY);
    const named = declared.filter(({ name }) => this.#query.identifiers.has(name));
    return {
      passage,
      text: sumOf(counts, (entry) => worthOf(entry) * entry[0].emphasis),
      prose: sumOf(counts, (entry) => (entry[0].inProse ? worthOf(entry) : 0)),
      title: sumOf(counts, (entry) => (entry[0].inTitle ? worthOf(entry) : 0)),
      breadth:
        sumOf(counts.keys(), (term) => (term.inTitle ? term.idf : 0)) +
        sumOf(inPath, (term) => (counts.has(term) ? 0 : term.idf)),
      phrases: sumOf(passage.phrases.keys(), (phrase) => this.phraseIdf(phrase)),
      name: sumOf(nameTerms, ({ idf }) => idf) + sumOf(passage.nameForms, (form) => this.phraseIdf(form)),
      named: new Map(named.map((symbol) => [symbol, this.nameWorth(symbol.name)])),
      traced: maxOf(frames, ({ depth }) => (1 + depth) ** -0.5),
      pointedAt: unique(frames.map(({ line }) => line)).filter((line) => lines.includes(line)),
    };
  }

  phraseIdf(phrase: string): number {
    return this.#phraseIdfs.get(phrase) ?? 0;
  }

  nameWorth(name: string): number {
    const whole = this.#query.termsByStem.get(tokensOf(name).flatMap(termsOf).at(-1) ?? "");
    return (whole?.idf ?? 0) / (this.#declarers.get(name) ?? 1);
  }
}

function passageAt({ line, name }: Frame, { passages }: FileMatches): ReadPassage | undefined {
  const named = passages.filter((passage) => isFunction(passage) && passage.owner?.name === name);
  const distanceOf = ({ lines }: ReadPassage): number =>
    Math.max(0, (lines[0] ?? 0) - line, line - (lines.at(-1) ?? 0));
  const [nearest] = named.sort((left, right) => distanceOf(left) - distanceOf(right));
  return nearest && distanceOf(nearest) > 0 ? nearest : passages.find(({ lines }) => lines.includes(line));
}

export function isFunction({ owner }: ReadPassage): boolean {
  return owner !== undefined && isCallableKind(owner.kind);
}

/** As in Rust, where tests lie beside the code. */
export function isInlineTest({ owner }: ReadPassage): boolean {
  return owner !== undefined && /(^|\.)tests?(\.|$)/.test(qualifiedNameOf(owner)) && owner.name !== "test";
}
