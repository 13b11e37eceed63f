/**
 * Scores measured files and passages. A score is a sum of weighted signals, and the logarithm of the odds that the
 * candidate is wanted: one that is a point behind is about a third as likely to be.
 */
import { sumOf } from "../base/collections.ts";
import { compareText } from "../base/order.ts";
import type { FileSignal, MeasuredFile, MeasuredPassage, Measurement, PassageSignal } from "./measurement.ts";
import type { Query } from "./query.ts";
import type { Blend } from "./question.ts";
import type { Signals, Weighed } from "./scoring.ts";

/** Each signal has a weight for each kind of question. */
export interface RankingWeights {
  readonly files: Readonly<Record<FileSignal, Blend>>;
  /** `file` is for the score of the passage's file. */
  readonly passages: Readonly<Record<PassageSignal | "file", Blend>>;
}

export interface RankedFile extends MeasuredFile, Weighed<FileSignal | "asked"> {}

export interface RankedPassage extends MeasuredPassage {
  readonly file: RankedFile;
  readonly score: number;
}

export interface Ranked {
  readonly query: Query;
  /** Best first. */
  readonly files: readonly RankedFile[];
  readonly passages: readonly RankedPassage[];
}

/** For a test, a document or a build file that the question asks for. It is not fitted, since every task is after source. */
const ASKED: Blend = [3, 1, 5];

export function ranked({ query, files, passages }: Measurement, weights: RankingWeights): Ranked {
  const ofFiles = blended({ ...weights.files, asked: ASKED }, query.blend);
  const rankedFiles = files.map((file): RankedFile => {
    const role = query.files.get(file.path)?.role;
    const signals = { ...file.values, asked: Number(role !== undefined && query.roles.has(role)) };
    for (const [name, weight] of ofFiles) signals[name] = signals[name] * weight || 0;
    return { ...file, signals, score: sumOf(ofFiles, ([name]) => signals[name]) };
  });
  const byPath = new Map(rankedFiles.map((file) => [file.path, file]));
  const ofPassages = blended(weights.passages, query.blend);
  const rankedPassages = passages.flatMap((match): RankedPassage | [] => {
    const file = byPath.get(match.passage.path);
    if (!file) return [];
    const score = sumOf(ofPassages, ([name, weight]) => weight * (name === "file" ? file.score : match.values[name]));
    return { ...match, file, score };
  });
  return {
    query,
    files: rankedFiles.sort((left, right) => right.score - left.score || compareText(left.path, right.path)),
    passages: rankedPassages.sort((left, right) => right.score - left.score),
  };
}

/** The chance of each candidate, if one of them is wanted. */
export function chancesOf(candidates: readonly { readonly score: number }[]): number[] {
  const best = Math.max(...candidates.map(({ score }) => score));
  const total = sumOf(candidates, ({ score }) => Math.exp(score - best));
  return candidates.map(({ score }) => Math.exp(score - best) / total);
}

export function logistic<Name extends string>(weights: Readonly<Signals<Name>>, values: Signals<Name>): number {
  return 1 / (1 + Math.exp(-sumOf(Object.keys(values) as Name[], (name) => weights[name] * values[name])));
}

function blended<Name extends string>(weights: Readonly<Record<Name, Blend>>, [a, b, c]: Blend): [Name, number][] {
  return (Object.entries(weights) as [Name, Blend][]).map(([name, [x, y, z]]) => [name, a * x + b * y + c * z]);
}
