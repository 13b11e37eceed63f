/** Ranks passages by their own match, their file's, and the calls that join them to the best matches. */

import { maxOf, sumOf } from "../base/collections.ts";
import { compareText } from "../base/order.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Graph } from "../graph/graph.ts";
import { isCallableKind, type SymbolNode } from "../graph/model.ts";
import { type CallLink, callLinksOf } from "./call-links.ts";
import type { RankedFile } from "./file-ranking.ts";
import { isFunction, isInlineTest, type PassageMatch } from "./passage-matches.ts";
import type { Query } from "./query.ts";
import type { ReadPassage } from "./reading.ts";
import { type Signals, weigher } from "./scoring.ts";
import { roleFactor, standardOf, UNWANTED_FACTOR } from "./shortlist.ts";

/** Scores are roughly log-odds: a passage that is one point behind is about a third as likely to be wanted. */
const WEIGHTS = {
  text: { weight: 1.5 },
  breadth: { weight: 2 },
  name: { weight: 1.5 },
  phrases: { weight: 1 },
  named: { weight: 1 },
  pointedAt: { weight: 3, absolute: true },
  file: { weight: 2.5 },
  logic: { weight: 2, absolute: true },
  length: { weight: 1, absolute: true },
} as const;
/** Calls are followed from this many of the best passages, and then again from the best after that. */
const SEEDS = 8;
const STEPS = 2;
const LINK_WEIGHTS = { callee: 1.5, implementation: 1.5, caller: 0.75 };
/** How far a helper that matches nothing starts behind the function that it serves. */
const HELPER_LAG = 2.5;
/** Past this many lines, more length is no sign of more work. */
const SUBSTANTIAL_LINES = 60;

export interface RankedPassage extends PassageMatch {
  readonly file: RankedFile;
  readonly score: number;
  /** The call that raised it most. */
  readonly link?: CallLink;
}

/** `fileAt` also reads a file outside the shortlist, when a call leads there. */
export function rankPassages(
  query: Query,
  shortlist: readonly RankedFile[],
  graph: Graph,
  fileAt: (path: RepoPath) => RankedFile,
): RankedPassage[] {
  const matched = shortlist.flatMap((file) =>
    matchesIn(file).map((match) => ({ file, match, path: file.path, measured: measure(match, file) })),
  );
  const weigh = weigher(WEIGHTS, standardOf(query, matched));
  const scored = (match: PassageMatch, file: RankedFile, measured = measure(match, file)): RankedPassage => {
    const isUnwanted = isInlineTest(match.passage) && !query.roles.has("test");
    const factor = isUnwanted ? UNWANTED_FACTOR : roleFactor(query, file.path);
    return { ...match, file, score: weigh(measured).score * factor };
  };
  const alone = new Map(matched.map(({ match, file, measured }) => [match.passage, scored(match, file, measured)]));
  const declaring = (symbol: SymbolNode): RankedPassage | undefined => {
    const file = fileAt(symbol.path);
    const match = file.matches.find(({ passage }) => passage.declared.some(({ id }) => id === symbol.id));
    return match && (alone.get(match.passage) ?? scored(match, file));
  };

  const linksOf = ({ declared }: ReadPassage): CallLink[] =>
    declared.filter(({ kind }) => isCallableKind(kind)).flatMap((origin) => callLinksOf(origin, graph, query.wanted));
  return raisedByCalls(alone, linksOf, declaring);
}

function raisedByCalls(
  alone: ReadonlyMap<ReadPassage, RankedPassage>,
  linksOf: (passage: ReadPassage) => readonly CallLink[],
  declaring: (symbol: SymbolNode) => RankedPassage | undefined,
): RankedPassage[] {
  const ranked = new Map(alone);
  const best = maxOf(alone.values(), ({ score }) => score);
  const raiseAround = (seed: RankedPassage): void => {
    const links = linksOf(seed.passage);
    const helpers = links.filter(({ relation }) => relation !== "caller").length;
    const strength = Math.exp(Math.min(0, seed.score - best) / 2);
    for (const link of links) {
      const linked = declaring(link.symbol);
      if (!linked || linked.passage === seed.passage || isInlineTest(linked.passage)) continue;
      const raised = linked.score + strength * link.closeness * LINK_WEIGHTS[link.relation];
      const inherited = seed.score - HELPER_LAG + Math.log(link.closeness / Math.sqrt(helpers));
      const score = link.relation === "caller" ? raised : Math.max(raised, inherited + logicOf(linked.passage));
      if (score > (ranked.get(linked.passage)?.score ?? 0)) ranked.set(linked.passage, { ...linked, score, link });
    }
  };
  const sorted = (): RankedPassage[] => [...ranked.values()].sort(byScore);
  for (let step = 0; step < STEPS; step++) sorted().slice(0, SEEDS).forEach(raiseAround);
  return sorted();
}

/** When only the path or a mention speaks for a file, any of it may be what is wanted. */
function matchesIn({ matches, measured }: RankedFile): readonly PassageMatch[] {
  const matching = matches.filter(({ text, pointedAt }) => text > 0 || pointedAt.length > 0);
  return matching.length === 0 || measured.mentioned > 0 ? matches : matching;
}

function measure(match: PassageMatch, file: RankedFile): Signals<keyof typeof WEIGHTS> {
  const { passage, text, phrases, named, pointedAt } = match;
  return {
    text,
    breadth: sumOf(new Set([...passage.counts.keys(), ...file.pathTerms]), (term) => (term.inTitle ? term.idf : 0)),
    name: match.name,
    phrases,
    named: maxOf(named.values(), (worth) => worth),
    pointedAt: pointedAt.length > 0 ? 1 : 0,
    file: file.score,
    logic: logicOf(passage),
    length: substanceOf(passage.lines.length),
  };
}

/** A getter under a long comment matches many words and explains little. */
function logicOf(passage: ReadPassage): number {
  const { startLine = 0, endLine = 0 } = passage.owner?.doc ?? {};
  return isFunction(passage)
    ? substanceOf(passage.lines.filter((line) => line < startLine || line > endLine).length)
    : 0;
}

function substanceOf(lines: number): number {
  return Math.log1p(Math.min(lines, SUBSTANTIAL_LINES)) / Math.log1p(SUBSTANTIAL_LINES);
}

function byScore(left: RankedPassage, right: RankedPassage): number {
  const firstLineOf = ({ passage }: RankedPassage): number => passage.lines[0] ?? 0;
  return (
    right.score - left.score || compareText(left.file.path, right.file.path) || firstLineOf(left) - firstLineOf(right)
  );
}
