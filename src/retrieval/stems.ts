/** Stemming is slow, and every question meets the same identifiers and paths again. */
import { termsOf, wordsOf } from "../syntax/text/words.ts";

export interface Stemmed {
  readonly words: readonly string[];
  readonly terms: readonly string[];
}

const MOST_TOKENS = 50_000;
const known = new Map<string, Stemmed>();

export function stemmed(token: string): Stemmed {
  let found = known.get(token);
  if (!found) {
    if (known.size >= MOST_TOKENS) known.clear();
    // A token is a view into its file's text, which a copy does not keep alive.
    const copy = [...token].join("");
    found = { words: wordsOf(copy), terms: termsOf(copy) };
    known.set(copy, found);
  }
  return found;
}
