/**
 * Finds the citations in an answer: `[1]`, `[1, 2]`, `[1][2]` or `[1-3]`, outside code.
 *
 * Invariant: text is read from left to right, so an answer read in pieces gives the same citations as one read whole.
 */

import { unique } from "../base/collections.ts";
import type { CitableSource } from "../packing/prompt.ts";
import type { Answer, Reply } from "./answer.ts";

export interface Segment {
  readonly text: string;
  /** The numbers in one pair of brackets. Absent from plain text. */
  readonly cites?: readonly number[];
}

const TOKEN = /`+|~{3,}|\n|\[\d{1,4}(?: ?[-–,;] ?\d{1,4}){0,20}\]|[^`~\n[]+|./gsu;
/** An ending that the next piece could turn into another token. */
const UNSETTLED = /(?:`+|~+|\[[-–,; \d]{0,150})$/u;
/** Brackets after these are an index, as in `items[1]`. Scripts that are written without spaces are left out. */
const INDEXABLE = /[\w\]]$|\(\)$/;
const FENCE_INDENT = /^[\s>]*(?:(?:[-*+]|\d+[.)])\s+)?$/;
const LONGEST_RANGE = 50;

export function withCitations(reply: Reply, sources: readonly CitableSource[]): Answer {
  const byNumber = new Map(sources.map((source) => [source.number, source]));
  const numbers = unique(splitAtCitations(reply.text).flatMap(({ cites = [] }) => cites));
  const citations = numbers.flatMap((number) => byNumber.get(number) ?? []);
  return { ...reply, citations: citations.map(placeOf), unknownCitations: numbers.filter((n) => !byNumber.has(n)) };
}

/** For every front end to warn with. Nothing when the answer cites only what the prompt has. */
export function describeUnknownCitations({ unknownCitations }: Answer): string | undefined {
  const cited = unknownCitations.map((number) => `[${number}]`).join(", ");
  return cited ? `cites ${cited}, which the prompt does not have` : undefined;
}

/** Callers may pass richer records as sources; an answer repeats only the place. */
export function placeOf({ number, node, path, startLine, endLine }: CitableSource): CitableSource {
  return { number, node, path, startLine, endLine };
}

/** For recalling an answer in a later prompt, which numbers its sources afresh. */
export function withPlaces({ text, citations, partial }: Answer): string {
  const places = new Map(citations.map(({ number, path, startLine }) => [number, `${path}:${startLine}`]));
  const segments = splitAtCitations(text).map(({ text, cites }) =>
    cites ? `(${cites.map((number) => places.get(number) ?? "no source").join(", ")})` : text,
  );
  return segments.join("") + (partial ? "… (cut short)" : "");
}

export function splitAtCitations(text: string): Segment[] {
  const reader = new CitationReader();
  return [...reader.read(text), ...reader.end()];
}

export class CitationReader {
  #held = "";
  #line = "";
  /** The run of backticks or tildes that opened the code being read. */
  #code: { readonly opening: string; readonly isFence: boolean } | undefined;
  #followsCitation = false;

  /** The segments that are now certain. Joined with all the others, their texts are the answer. */
  read(piece: string): Segment[] {
    const text = this.#held + piece;
    this.#held = UNSETTLED.exec(text)?.[0] ?? "";
    return this.#segments(text.slice(0, text.length - this.#held.length));
  }

  end(): Segment[] {
    const held = this.#held;
    this.#held = "";
    return this.#segments(held);
  }

  #segments(text: string): Segment[] {
    const segments: Segment[] = [];
    for (const [token] of text.matchAll(TOKEN)) {
      const cites = this.#take(token);
      const last = segments.at(-1);
      if (cites) segments.push({ text: token, cites });
      else if (last && !last.cites) segments[segments.length - 1] = { text: last.text + token };
      else segments.push({ text: token });
    }
    return segments;
  }

  #take(token: string): number[] | undefined {
    const isCitation =
      !this.#code && /^\[\d/.test(token) && (this.#followsCitation || !INDEXABLE.test(this.#line.slice(-2)));
    if (/^(?:`|~~~)/.test(token)) this.#takeDelimiter(token);
    // A stray backtick must not hide the citations of every later line.
    if (token === "\n" && !this.#code?.isFence) this.#code = undefined;
    this.#line = token === "\n" ? "" : this.#line + token;
    this.#followsCitation = isCitation;
    return isCitation ? numbersIn(token) : undefined;
  }

  #takeDelimiter(run: string): void {
    const isFence = run.length >= 3 && FENCE_INDENT.test(this.#line);
    if (!this.#code) {
      if (isFence || run.startsWith("`")) this.#code = { opening: run, isFence };
      return;
    }
    const { opening } = this.#code;
    const closesFence = this.#code.isFence && isFence && run.startsWith(opening);
    const closesSpan = run === opening && (!this.#code.isFence || this.#line.trimStart().startsWith(opening));
    if (closesFence || closesSpan) this.#code = undefined;
  }
}

function numbersIn(brackets: string): number[] {
  return brackets
    .slice(1, -1)
    .split(/[,;]/)
    .flatMap((item) => {
      const ends = item.split(/[-–]/).map(Number);
      const [first = 0, last = first] = ends;
      const isRange = ends.length === 2 && last > first && last - first < LONGEST_RANGE;
      return isRange ? Array.from({ length: last - first + 1 }, (_, step) => first + step) : ends;
    });
}
