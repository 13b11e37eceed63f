/**
 * Lines up the last lines before the cursor with every place in the files searched, and so judges how likely each of
 * their lines is to come next. The places that it gives hold as much of that likelihood as so few snippets can.
 */
import { increase, sumOf, unique } from "../../base/collections.ts";
import { type LineMatches, lineMatcher, TOPIC_LINES } from "./line-matches.ts";
import { bestPlaces, type Place, windowAround } from "./places.ts";
import type { Query } from "./query.ts";
import type { Searched, WrittenLine } from "./readings.ts";

// All weights are in natural logarithms of the odds.
/** For each of the last lines, nearest first, when it matches the line just as far above a place. */
const IN_STEP = [3.5, 1, 0.5, 0.5, 0.5];
/** The same for its best match among the `SLACK` lines above, since one copy may have lines that the other lacks. */
const OUT_OF_STEP = [2.5, 1.5, 1, 0, 0];
const SLACK = 6;
const SAME_TOPIC = 3;
const UNKNOWN_NAMES = -3;
const ALIKE_FILE = 4;
const STARTS_AS_TYPED = 4;
const HAS_TYPED_WORDS = 6;
/** A file's odds are spread over its lines. The unfinished one counts as this long, whatever its length so far. */
const LENGTH_OF_OWN_FILE = 200;

const CENTRES_PER_SNIPPET = 10;
const FEWEST_WORDS = 3;
const COMMENT = /^(?:\/[/*]|\*[ /]|# )/;

/** Best first. The score of each is the share of the likelihood that its snippet adds to those before it. */
export function alignedPlaces(query: Query, files: readonly Searched[], count: number): Place[] {
  const match = lineMatcher(query, files);
  const odds = files.map((file) => oddsIn(file, match(file), query));
  const options = bestPlaces(files, odds, count * CENTRES_PER_SNIPPET).map((place) => ({
    place,
    texts: textsAround(place),
  }));
  // All copies of a line speak for it, wherever the snippet that shows it comes from.
  const likelihoods = new Map(options.flatMap(({ texts }) => texts.map((text) => [text, 0])));
  let total = 0;
  for (const [index, { written }] of files.entries()) {
    odds[index]?.forEach((amount, at) => {
      const text = written[at]?.text ?? "";
      total += amount;
      if (amount > 0 && likelihoods.has(text)) increase(likelihoods, text, amount);
    });
  }

  const chosen: Place[] = [];
  while (chosen.length < count) {
    const gains = options.map(({ texts }) => sumOf(texts, (text) => likelihoods.get(text) ?? 0));
    const gain = Math.max(0, ...gains);
    const best = options[gains.indexOf(gain)];
    if (!best || gain === 0) break;
    chosen.push({ ...best.place, score: gain / total });
    for (const text of best.texts) likelihoods.delete(text);
  }
  return chosen;
}

/** Sorted, so that equal sets of lines add up to exactly the same, and the likelier place wins the tie. */
function textsAround(place: Place): string[] {
  const { startLine, endLine } = windowAround(place);
  const lines = place.file.written.filter(({ line }) => line >= startLine && line <= endLine);
  return unique(lines.map(({ text }) => text)).sort();
}

function oddsIn(file: Searched, matches: LineMatches, { ownFile, typed }: Query): Float64Array {
  const prior = ALIKE_FILE * file.likeness - Math.log(file === ownFile ? LENGTH_OF_OWN_FILE : file.written.length);
  const { names, onTopic, unknown } = matches;
  const isInComment = COMMENT.test(typed);
  const odds = new Float64Array(file.written.length);
  let namesAbove = 1;
  let onTopicAbove = 0;
  file.written.forEach((line, at) => {
    if (isWorthSuggesting(line, isInComment)) {
      const setting = alignmentAt(at, matches) + (SAME_TOPIC * onTopicAbove) / namesAbove;
      const fit = HAS_TYPED_WORDS * (matches.typed[at] ?? 0) + (line.text.startsWith(typed) ? STARTS_AS_TYPED : 0);
      odds[at] = Math.exp(prior + setting + fit + (UNKNOWN_NAMES * (unknown[at] ?? 0)) / (names[at] || 1));
    }
    namesAbove += (names[at] ?? 0) - valueAt(names, at - TOPIC_LINES);
    onTopicAbove += (onTopic[at] ?? 0) - valueAt(onTopic, at - TOPIC_LINES);
  });
  return odds;
}

function alignmentAt(at: number, { likeness }: LineMatches): number {
  return likeness.reduce((sum, column, ours) => {
    const outOfStep = OUT_OF_STEP[ours] ?? 0;
    let best = 0;
    for (let above = 1; outOfStep > 0 && above <= SLACK; above++) best = Math.max(best, valueAt(column, at - above));
    return sum + (IN_STEP[ours] ?? 0) * valueAt(column, at - ours - 1) + outOfStep * best;
  }, 0);
}

function valueAt(column: Float32Array, at: number): number {
  return at < 0 ? 0 : (column[at] ?? 0);
}

/** A model needs no example of a closing bracket, nor of a comment unless it is writing one. */
function isWorthSuggesting({ text, words }: WrittenLine, isInComment: boolean): boolean {
  return words.length >= FEWEST_WORDS && COMMENT.test(text) === isInComment;
}
