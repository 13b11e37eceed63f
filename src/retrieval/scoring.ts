/** Weighs several signals into one score, for file and passage ranking alike. */

import { maxOf, sumOf } from "../base/collections.ts";

export type Signals<Name extends string> = Record<Name, number>;

export interface Weighed<Name extends string> {
  /** Each as it counts towards the score. */
  readonly signals: Signals<Name>;
  readonly score: number;
}

export interface Weight {
  readonly weight: number;
  /** The signal already runs from 0 to about 1. Any other is measured against the best candidate's. */
  readonly absolute?: true;
}

/** Returns a function that weighs a candidate's signals. Relative ones are capped at the best among `standard`. */
export function weigher<Name extends string>(
  weights: Readonly<Record<Name, Weight>>,
  standard: readonly Signals<NoInfer<Name>>[],
): (measured: Signals<Name>) => Weighed<Name> {
  const names = Object.keys(weights) as Name[];
  const bests = new Map(names.map((name) => [name, maxOf(standard, (signals) => signals[name])]));
  return (measured) => {
    const signals = { ...measured };
    for (const name of names) {
      const { weight, absolute } = weights[name];
      signals[name] = weight * (absolute ? measured[name] : Math.min(1, measured[name] / (bests.get(name) || 1)));
    }
    return { signals, score: sumOf(names, (name) => signals[name]) };
  };
}

export interface Unscaled<Relative extends string = string, Absolute extends string = string> {
  /** These mean something only beside another candidate's. */
  readonly relative: Signals<Relative>;
  /** These already run from 0 to about 1. */
  readonly absolute: Signals<Absolute>;
}

export type SignalsOf<Measured extends Unscaled> = keyof Measured["relative"] | keyof Measured["absolute"];

/** Measures each candidate, with relative signals as shares of the best. `standing` lowers a candidate as a standard. */
export function scaled<Candidate, Relative extends string, Absolute extends string>(
  candidates: readonly Candidate[],
  measure: (candidate: Candidate) => Unscaled<Relative, Absolute>,
  standing: (candidate: Candidate) => number,
): [Candidate, Signals<Relative | Absolute>][] {
  const measured = candidates.map((candidate) => ({ candidate, ...measure(candidate), factor: standing(candidate) }));
  for (const name in measured[0]?.relative) {
    const best = maxOf(measured, ({ relative, factor }) => relative[name] * factor) || 1;
    for (const { relative } of measured) relative[name] = Math.min(1, relative[name] / best);
  }
  return measured.map(({ candidate, relative, absolute }) => [candidate, Object.assign(relative, absolute)]);
}
