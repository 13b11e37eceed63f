/** Compares each line of the files searched with the code at the cursor. A word weighs more the fewer lines have it. */

import { increase, sumOf } from "../../base/collections.ts";
import { isName } from "../../syntax/text/token-lines.ts";
import type { Query } from "./query.ts";
import { type Searched, wordsIn } from "./readings.ts";

/** Each array has an entry for every written line of a file. Typed arrays, since there are tens of thousands. */
export interface LineMatches {
  /** For each of the last `LAST_LINES` lines, nearest first: the Jaccard index with it. */
  readonly likeness: readonly Float32Array[];
  /** The weight of the line's names. */
  readonly names: Float32Array;
  /** The part of that which the last `TOPIC_LINES` lines have too. */
  readonly onTopic: Float32Array;
  /** The part which the unfinished file has nowhere. */
  readonly unknown: Float32Array;
  /** The share of what is typed that the line has. */
  readonly typed: Float32Array;
}

const LAST_LINES = 5;
export const TOPIC_LINES = 20;

/** The bits below these say which of the last lines have a word. */
const [ON_TOPIC, KNOWN, TYPED, NAME] = [1 << LAST_LINES, 2 << LAST_LINES, 4 << LAST_LINES, 8 << LAST_LINES];

export function lineMatcher(query: Query, files: readonly Searched[]): (file: Searched) => LineMatches {
  const weightOf = idfAmong(files);
  const [last, typed] = [query.above.slice(0, LAST_LINES).map(wordsIn), wordsIn(query.typed)];
  const flags = new Map(query.ownFile.vocabulary.map((word) => [word, KNOWN]));
  const mark = (words: readonly string[], flag: number): void => {
    for (const word of words) flags.set(word, (flags.get(word) ?? 0) | flag);
  };
  mark(query.above.slice(0, TOPIC_LINES).flatMap(wordsIn), KNOWN | ON_TOPIC);
  mark(typed, KNOWN | ON_TOPIC | TYPED);
  for (const [at, words] of last.entries()) mark(words, 1 << at);

  // The last name that is typed may be only the start of one.
  const begun = [typed.at(-1)].find(isName);
  const flagsOf = (word: string): number =>
    (flags.get(word) ?? 0) | (isName(word) ? NAME : 0) | (begun && word.startsWith(begun) ? TYPED : 0);
  const totals = { last: last.map((words) => sumOf(words, weightOf)), typed: sumOf(typed, weightOf) };
  return (file) => matchesIn(file, file.vocabulary.map(weightOf), file.vocabulary.map(flagsOf), totals);
}

function matchesIn(
  { written }: Searched,
  weights: readonly number[],
  flags: readonly number[],
  totals: { readonly last: readonly number[]; readonly typed: number },
): LineMatches {
  const column = (): Float32Array => new Float32Array(written.length);
  const likeness = totals.last.map(column);
  const [names, onTopic, unknown, typed] = [column(), column(), column(), column()];
  const weigh = (words: readonly number[], mask: number, wanted = mask): number => {
    let sum = 0;
    for (let at = 0; at < words.length; at++) {
      const word = words[at] ?? 0;
      if (((flags[word] ?? 0) & mask) === wanted) sum += weights[word] ?? 0;
    }
    return sum;
  };
  written.forEach(({ words }, at) => {
    const whole = weigh(words, 0);
    likeness.forEach((column, ours) => {
      const shared = weigh(words, 1 << ours);
      if (shared > 0) column[at] = shared / (whole + (totals.last[ours] ?? 0) - shared);
    });
    names[at] = weigh(words, NAME);
    onTopic[at] = weigh(words, NAME | ON_TOPIC);
    unknown[at] = weigh(words, NAME | KNOWN, NAME);
    if (totals.typed > 0) typed[at] = Math.min(1, weigh(words, TYPED) / totals.typed);
  });
  return { likeness, names, onTopic, unknown, typed };
}

function idfAmong(files: readonly Searched[]): (word: string) => number {
  const documentFrequency = new Map<string, number>();
  for (const { vocabulary, frequencies } of files) {
    vocabulary.forEach((word, at) => {
      increase(documentFrequency, word, frequencies[at]);
    });
  }
  const total = sumOf(files, ({ written }) => written.length);
  return (word) => Math.log((total + 2) / ((documentFrequency.get(word) ?? 0) + 1));
}
