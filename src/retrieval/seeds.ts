/** Follows the graph from the passages that match best, by a first score that no fitted weight has a part in. */
import { maxOf, sumOf, unique } from "../base/collections.ts";
import { isCallableKind, isTypeKind, type SymbolNode } from "../graph/model.ts";
import { type Link, linksOf } from "./links.ts";
import type { Neighbourhood } from "./neighbourhood.ts";
import { isInlineTest, type PassageMatch, type ReadFile } from "./passage-matches.ts";
import type { Query } from "./query.ts";
import { weigher } from "./scoring.ts";
import { standardOf } from "./shortlist.ts";

const WEIGHTS = {
  text: { weight: 2 },
  breadth: { weight: 2 },
  name: { weight: 1.5 },
  phrases: { weight: 1 },
  named: { weight: 1 },
  traced: { weight: 2, absolute: true },
  file: { weight: 3 },
  logic: { weight: 1.5, absolute: true },
} as const;
const SEEDS = { source: 14, test: 4 };

export interface Support extends Link {
  /** How well the origin matches, from 0 to 1, times the link's closeness. */
  readonly strength: number;
}

/** Gives 1 for the best passage, and less as the odds fall that one is wanted. */
export type FirstScorer = (match: PassageMatch, file: ReadFile) => number;

export function firstScorer(query: Query, files: readonly ReadFile[]): FirstScorer {
  const measure = ({ passage, text, breadth, name, phrases, named, traced }: PassageMatch, file: ReadFile) => ({
    text,
    breadth,
    name,
    phrases,
    named: maxOf(named.values(), (worth) => worth),
    traced,
    file: file.firstStageScore,
    logic: Math.min(1, Math.log1p(passage.codeLines) / 4),
  });
  const measured = files.flatMap((file) =>
    file.matches.filter(({ text }) => text > 0).map((match) => ({ path: file.path, measured: measure(match, file) })),
  );
  const standard = standardOf(query, measured);
  const weigh = weigher(WEIGHTS, standard);
  const best = maxOf(standard, (signals) => weigh(signals).score);
  return (match, file) => Math.exp(Math.min(0, weigh(measure(match, file)).score - best) / 2);
}

export function supportFrom(
  files: readonly ReadFile[],
  scoreOf: FirstScorer,
  query: Query,
  neighbourhood: Neighbourhood,
): Support[] {
  const matches = files
    .flatMap((file) =>
      file.matches
        .filter(({ text, traced }) => text > 0 || traced > 0)
        .map((match) => ({ file, match, score: scoreOf(match, file) })),
    )
    .sort((left, right) => right.score - left.score);
  const seeds = [
    ...matches
      .filter(({ file, match }) => query.wanted.has(file.path) && !isInlineTest(match.passage))
      .slice(0, SEEDS.source),
    ...matches.filter(({ file }) => query.files.get(file.path)?.role === "test").slice(0, SEEDS.test),
  ];
  return unique(seeds).flatMap(({ file, match, score }) =>
    originsIn(match, file)
      .flatMap((origin) => linksOf(origin, neighbourhood))
      .map((link) => ({ ...link, strength: score * link.closeness })),
  );
}

/** Further links count for less and less. */
export function strengthOf(links: readonly Support[]): number {
  return Math.sqrt(sumOf(links, ({ strength }) => strength));
}

/** Its functions, or else the one value of it that matches best. */
function originsIn({ passage }: PassageMatch, { reading }: ReadFile): SymbolNode[] {
  const functions = passage.declared.filter(({ kind }) => isCallableKind(kind));
  if (functions.length > 0) return functions.slice(0, 3);
  const heatOf = ({ line }: SymbolNode): number => sumOf(new Set(reading.termsByLine.get(line)), ({ idf }) => idf);
  return passage.declared
    .filter((symbol) => !isTypeKind(symbol.kind) && heatOf(symbol) > 0)
    .sort((left, right) => heatOf(right) - heatOf(left))
    .slice(0, 1);
}
