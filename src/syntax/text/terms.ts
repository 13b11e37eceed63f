/**
 * What a file adds to the search index: how often it holds each term, in its text and in the names it declares.
 *
 * Invariant: terms depend on the file's text alone, so they are cached by content.
 */
import { getOrMake } from "../../base/collections.ts";
import type { SearchField } from "../../graph/search.ts";
import type { Outline } from "../facts/facts.ts";
import { hashText } from "./fnv.ts";
import { termsOf, tokensOf } from "./words.ts";

/** Counts for the file being read. Both kinds are kept between files, since stemming is the cost. */
interface Term {
  readonly key: number;
  count: number;
}

interface Run {
  readonly text: string;
  readonly terms: readonly Term[];
  readonly hash: number;
  readonly next: Run | undefined;
  count: number;
}

const NAMES_BIT = 1;
const IN_ASCII_TOKEN = Uint8Array.from({ length: 0x80 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));

/** Chained by the top bits of their hashes. A `Map` is slower to ask, and this is asked for every word. */
const BUCKET_BITS = 17;
const buckets = new Array<Run | undefined>(2 ** BUCKET_BITS).fill(undefined);
let keptRuns = 0;
const termsByKey = new Map<number, Term>();
const MOST_KEPT_RUNS = 100_000;
/** A file can be made of runs with one hash, and must not take quadratic time. */
const LONGEST_CHAIN = 8;

/** Pairs of 32-bit numbers: a `termKey` and its count. */
export function searchTermsOf(text: string, outline: Outline | undefined): Uint8Array {
  if (keptRuns > MOST_KEPT_RUNS) {
    buckets.fill(undefined);
    termsByKey.clear();
    keptRuns = 0;
  }
  const found = countTerms(text);
  const names = (outline?.declarations ?? [])
    .filter(({ kind, hidden }) => !hidden && kind !== "file" && kind !== "namespace")
    .map(({ name }) => name);
  const named = countTerms(names.join(" "));
  for (let at = 0; at < named.length; at += 2) found.push((named[at] ?? 0) | NAMES_BIT, named[at + 1] ?? 0);
  return new Uint8Array(new Int32Array(found).buffer);
}

/** A 30-bit hash of the term, then a bit for the field. A collision can only add a file to a shortlist. */
export function termKey(field: SearchField, term: string): number {
  return ((hashText(term) >> 2) << 1) | (field === "names" ? NAMES_BIT : 0);
}

export function fieldOfKey(key: number): SearchField {
  return key & NAMES_BIT ? "names" : "text";
}

/** Keys and counts in turn. */
function countTerms(text: string): number[] {
  const terms: Term[] = [];
  for (const run of countRuns(text)) {
    for (const term of run.terms) {
      if (term.count === 0) terms.push(term);
      term.count += run.count;
    }
    run.count = 0;
  }
  const pairs: number[] = [];
  for (const term of terms) {
    pairs.push(term.key, term.count);
    term.count = 0;
  }
  return pairs;
}

/** Finds the runs of characters that tokens may be made of. One that was seen before is known by its hash, uncopied. */
function countRuns(text: string): Run[] {
  const runs: Run[] = [];
  let start = 0;
  let hash = 0;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    if (code > 0x7f || IN_ASCII_TOKEN[code]) {
      hash = (Math.imul(hash, 131) + code) & 0x3fffffff;
      continue;
    }
    if (at > start) {
      const run = runAt(text, start, at, hash);
      if (run.count++ === 0) runs.push(run);
    }
    start = at + 1;
    hash = 0;
  }
  return runs;
}

function runAt(text: string, start: number, end: number, hash: number): Run {
  const bucket = Math.imul(hash, 0x9e3779b1) >>> (32 - BUCKET_BITS);
  const first = buckets[bucket];
  let passed = 0;
  for (let run = first; run; run = run.next, passed++) {
    if (run.hash === hash && isSpelledAt(run.text, text, start, end)) return run;
  }
  // A slice would keep the whole file in memory.
  const copy = ` ${text.slice(start, end)}`.slice(1);
  const terms: Term[] = [];
  for (const token of tokensOf(copy)) for (const term of termsOf(token)) terms.push(termFor(termKey("text", term)));
  const run = { text: copy, terms, hash, next: passed < LONGEST_CHAIN ? first : undefined, count: 0 };
  buckets[bucket] = run;
  keptRuns++;
  return run;
}

function isSpelledAt(word: string, text: string, start: number, end: number): boolean {
  if (word.length !== end - start) return false;
  for (let at = start; at < end; at++) if (word.charCodeAt(at - start) !== text.charCodeAt(at)) return false;
  return true;
}

function termFor(key: number): Term {
  return getOrMake(termsByKey, key, () => ({ key, count: 0 }));
}
