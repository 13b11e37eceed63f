/**
 * Cuts code and prose into the words that search compares.
 *
 * Invariant: files and questions go through the same functions, so `parseHTTPHeaders` meets "parsing a header".
 */
import { stemmer } from "stemmer";
import { getOrMake } from "../../base/collections.ts";

const TOKEN = /[\p{L}_][\p{L}\p{M}\p{N}_]*/gu;
const ASCII_TOKEN = /[A-Za-z_]\w*/g;
const NOT_ASCII = /[^\0-\x7f]/;
/** Scripts written without spaces, which are searched by pairs of characters. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]+/gu;
const WORD = /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+/gu;
const ASCII_WORD = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;
/** Anything longer is data, such as a hash or an encoded image. */
const LONGEST_TOKEN = 80;

const stems = new Map<string, string>();
const MOST_KEPT_STEMS = 50_000;

const STOP_WORDS = new Set(
  `a about also am an and are as at be because been being but by can could did do does doing for from had has have how
  i if in into is it its just me my of on or our should so some such than that the their them then there these they
  this those to us very was we were what when where whether which while who why will with would you your`.split(/\s+/),
);

/** Porter's rules would merge each of these with an unrelated word: "authorize" with "author", "customer" with "custom". */
const OWN_STEMS: readonly (readonly [RegExp, string])[] = [
  [/^authori[sz](?:e[drs]?|ing|ations?)$/, "authoriz"],
  [/^authorit(?:y|ies)$/, "authoriti"],
  [/^customers?$/, "customer"],
  [/^generics?$/, "generic"],
  [/^general(?:ly)?$/, "general"],
  [/^organi[sz]ations?$/, "organization"],
  [/^news$/, "news"],
];

/** The identifiers and words of a text, as written. */
export function tokensOf(text: string): readonly string[] {
  return text.match(NOT_ASCII.test(text) ? TOKEN : ASCII_TOKEN) ?? [];
}

/** The lower-case words of one token, less those that say nothing: `isHTTPError` gives `http` and `error`. */
export function wordsOf(token: string): string[] {
  if (token.length > LONGEST_TOKEN) return [];
  const words = NOT_ASCII.test(token) ? token.replace(UNSPACED, characterPairs).match(WORD) : token.match(ASCII_WORD);
  return (words ?? []).map((word) => word.toLowerCase()).filter((word) => word.length > 1 && !STOP_WORDS.has(word));
}

export function stemsOf(token: string): string[] {
  return wordsOf(token).map(stemOf);
}

/** The stem of each word of a token and then, if it is more than one word, the whole of it. */
export function termsOf(token: string): string[] {
  const words = wordsOf(token);
  const terms = words.map(stemOf);
  const whole = runTogether(token);
  const isCompound = words.length > 0 && whole !== words[0] && !(NOT_ASCII.test(token) && token.match(UNSPACED));
  if (isCompound) terms.push(stem(whole));
  return terms;
}

/** One term for `lineBuffer`, `LINE_BUFFER` and "line buffers". */
export function wholeTermOf(words: string): string {
  return stem(runTogether(words));
}

function stemOf(word: string): string {
  if (stems.size > MOST_KEPT_STEMS) stems.clear();
  return getOrMake(stems, word, () => stem(word));
}

/** Porter's rules undo the doubling in "stopped", and would wrongly do so in "diffed" and "added". */
function stem(word: string): string {
  const own = OWN_STEMS.find(([pattern]) => pattern.test(word));
  return own?.[1] ?? stemmer(word.replace(/(ff|^add)(?:ed|ing)$/, "$1"));
}

function runTogether(words: string): string {
  return words.replace(/[-_ ]/g, "").toLowerCase();
}

function characterPairs(run: string): string {
  const characters = [...run];
  return ` ${characters
    .slice(1)
    .map((second, at) => characters[at] + second)
    .join(" ")} `;
}

/** Where a name first stands as a whole word. */
export function columnOf(name: string, text: string): number | undefined {
  for (let at = text.indexOf(name); at >= 0 && name !== ""; at = text.indexOf(name, at + 1)) {
    if (!/[\p{L}\p{N}_]/u.test(text.charAt(at - 1) + text.charAt(at + name.length))) return at;
  }
  return undefined;
}
