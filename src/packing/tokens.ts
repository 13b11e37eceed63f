/** The one count that every budget is held to: that of `o200k_base`, with the names of special tokens as plain text. */
import { tokensInWord } from "./tokenizer/merges.ts";
import { LONGEST_TOKEN } from "./tokenizer/ranks.ts";
import { wordsOf } from "./tokenizer/words.ts";

/** Fitting counts the same words many times over. A server must not keep them all for ever. */
const MOST_WORDS_KEPT = 20_000;
const LONGEST_WORD_KEPT = 12;
const known = new Map<string, number>();

export function countTokens(text: string): number {
  return countTokensUpTo(text, Infinity);
}

/** Text that takes more than `most` gives `Infinity`, often without being read to its end. */
export function countTokensUpTo(text: string, most: number): number {
  if (text.length > most * LONGEST_TOKEN) return Infinity;
  let total = 0;
  for (const word of wordsOf(text)) {
    total += known.get(word) ?? learn(word);
    if (total > most) return Infinity;
  }
  return total;
}

export function isWithinTokens(text: string, budget: number): boolean {
  // A token is a byte at least, which settles a short text without the vocabulary.
  return Buffer.byteLength(text) <= budget || countTokensUpTo(text, budget) <= budget;
}

function learn(word: string): number {
  const tokens = tokensInWord(Buffer.from(word));
  if (known.size >= MOST_WORDS_KEPT) known.clear();
  // The engine keeps a longer word as a view of its text, and so would keep all of that.
  if (word.length <= LONGEST_WORD_KEPT) known.set(word, tokens);
  return tokens;
}
