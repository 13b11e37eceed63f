/** Finds a name in a line, where it stands as a whole word. */
import { tokensOf } from "../syntax/text/words.ts";

/** Where each match starts and ends. */
export type NameFinder = (text: string) => Iterable<readonly [start: number, end: number]>;

/** Such as `Get-Item`, `is.na` and `log::info`. */
const JOINED_WORDS = /^\.?\w+(?:(?:[-.]|::?)\w+)+$/;
const WORD_START = /(?:(?<![\p{L}\p{N}_])|(?<=\w__|\\[nt]))/uy;
const WORD_END = /(?:(?![\p{L}\p{N}_])|(?=__\w))/uy;

/** Nothing for an operator, which is used by its sign. A setter is used without its `=`. */
export function wordFor(name: string): string | undefined {
  return tokensOf(name).length === 1 || JOINED_WORDS.test(name) ? name.replace(/=$/, "") : undefined;
}

/** It makes no regular expression for the word, since one with Unicode's classes takes long to compile. */
export function exactFinder(word: string): NameFinder {
  return function* (text) {
    for (let start = text.indexOf(word); start >= 0; ) {
      const end = start + word.length;
      const isWhole = holdsAt(WORD_START, text, start) && holdsAt(WORD_END, text, end);
      if (isWhole) yield [start, end];
      start = text.indexOf(word, isWhole ? end : start + 1);
    }
  };
}

export function caselessFinder(word: string): NameFinder {
  const pattern = new RegExp(WORD_START.source + word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&") + WORD_END.source, "giu");
  return function* (text) {
    for (const { index, 0: found } of text.matchAll(pattern)) yield [index, index + found.length];
  };
}

function holdsAt(sticky: RegExp, text: string, index: number): boolean {
  sticky.lastIndex = index;
  return sticky.test(text);
}
