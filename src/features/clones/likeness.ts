/**
 * Tells copies from functions that only have the same build.
 *
 * With names and literals blanked out, any two runs of assignments, calls or `case` labels look alike. So functions
 * that share only a few different lines must share their words too.
 */
import { getOrMake } from "../../base/collections.ts";
import { nearSimilarity } from "./similarity.ts";
import type { Fingerprints } from "./source.ts";
import { bodyWords, type Unit, wordingOf } from "./units.ts";

/** So many different lines, in one order, are not shared by chance. */
const TELLING_VARIETY = { sameShape: 4, near: 6 };
const SHARED_WORDS = 0.5;

export class Likeness {
  private readonly fingerprints: Fingerprints;
  private readonly vocabularies = new Map<Unit, ReadonlySet<string>>();

  constructor(fingerprints: Fingerprints) {
    this.fingerprints = fingerprints;
  }

  /** Their similarity if they are clones, and otherwise 0. */
  between(left: Unit, right: Unit): number {
    if (left.shape === right.shape && left.exact === right.exact) return 1;
    const similarity = nearSimilarity(left, right);
    return similarity > 0 && this.isMoreThanChance(left, right) ? similarity : 0;
  }

  private isMoreThanChance(left: Unit, right: Unit): boolean {
    const theirs = new Set(right.lines);
    const variety = new Set(left.lines.filter((line) => theirs.has(line))).size;
    const telling = left.shape === right.shape ? TELLING_VARIETY.sameShape : TELLING_VARIETY.near;
    return variety >= telling || this.sharedWords(left, right) >= SHARED_WORDS;
  }

  private sharedWords(left: Unit, right: Unit): number {
    const [ours, theirs] = [this.vocabularyOf(left), this.vocabularyOf(right)];
    let shared = 0;
    for (const word of ours) if (theirs.has(word)) shared++;
    return ours.size + theirs.size === 0 ? 1 : (2 * shared) / (ours.size + theirs.size);
  }

  /** The names that it takes from outside. Locals and literals are what a copy changes first. */
  private vocabularyOf(unit: Unit): ReadonlySet<string> {
    return getOrMake(this.vocabularies, unit, () => {
      const words = bodyWords(wordingOf(this.fingerprints, unit));
      return new Set(words.filter(({ kind }) => kind === "name").map(({ text }) => text));
    });
  }
}
