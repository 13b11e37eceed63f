/** Ranks passages by their own match, their file's, and the calls that join them to other matches. */

import type { Graph } from "../graph/graph.ts";
import { isCallableKind, type SymbolNode } from "../graph/model.ts";
import { compareText } from "../graph/order.ts";
import type { RepoPath } from "../graph/paths.ts";
import type { RankedFile } from "./file-ranking.ts";
import { isFunction, isInlineTest, type PassageMatch } from "./passage-matches.ts";
import type { Query } from "./query.ts";
import { maxOf, type Signals, sumOf, weigher } from "./scoring.ts";
import { roleFactor, standardOf } from "./shortlist.ts";

export const WEIGHTS = {
  text: { weight: 3 },
  title: { weight: 2 },
  coverage: { weight: 1 },
  phrases: { weight: 0.5 },
  named: { weight: 2 },
  pointedAt: { weight: 3, absolute: true },
  file: { weight: 3 },
  isFunction: { weight: 1.5, absolute: true },
  length: { weight: 2, absolute: true },
  nameShare: { weight: 0, absolute: true },
  nameWorth: { weight: 0 },
  context: { weight: 0 },
  body: { weight: 0 },
  logic: { weight: 0, absolute: true },
} as const;

export interface RankedPassage extends PassageMatch {
  readonly file: RankedFile;
  score: number;
  measured?: Signals<string>;
  calledBy?: SymbolNode;
  calls?: SymbolNode;
}

export const LAB = { seeds: 8, callee: 1.5, caller: 0.7, floor: 4, share: 0.4, power: 0.5, read: 30 };

export function rankPassages(
  query: Query,
  shortlist: readonly RankedFile[],
  graph: Graph,
  rankFile: (path: RepoPath) => RankedFile,
): RankedPassage[] {
  const matched = shortlist.flatMap((file) =>
    file.matches
      .filter(({ text, pointedAt }) => text > 0 || pointedAt.length > 0 || file.measured.text === 0)
      .map((match) => ({ file, match, path: file.path, measured: measure(match, file) })),
  );
  const weigh = weigher(WEIGHTS, standardOf(query, matched));
  const ranked = new Map<PassageMatch, RankedPassage>();
  const rank = (match: PassageMatch, file: RankedFile): RankedPassage => {
    const known = ranked.get(match);
    if (known) return known;
    const factor = roleFactor(query, file.path) * (isInlineTest(match.passage) && !query.roles.has("test") ? 0.5 : 1);
    const { score, signals } = weigh(measure(match, file));
    const passage = { ...match, file, score: score * factor, measured: { ...signals, factor } };
    ranked.set(match, passage);
    return passage;
  };
  const seeds = matched
    .map(({ match, file }) => rank(match, file))
    .sort(byScore)
    .slice(0, LAB.seeds);
  const best = seeds[0]?.score ?? 0;
  const passageOf = (id: string): RankedPassage | undefined => {
    const symbol = graph.node(id);
    if (!symbol || !isCallableKind(symbol.kind) || !query.wanted.has(symbol.path)) return undefined;
    const file = rankFile(symbol.path);
    const match = file.matches.find(({ passage }) => passage.declared.some((declared) => declared.id === id));
    return match && rank(match, file);
  };
  const boosts = new Map<RankedPassage, { callee: number; caller: number }>();
  for (const seed of seeds) {
    const { owner, declared } = seed.passage;
    if (!owner) continue;
    const strength = Math.exp((seed.score - best) / 2);
    for (const { to } of declared.flatMap(({ id }) => graph.edgesFrom(id, ["calls"]))) {
      const callers = graph
        .edgesTo(to, ["calls"])
        .filter(({ evidence }) => evidence.some(({ path }) => query.wanted.has(path))).length;
      const callee = callers > 20 ? undefined : passageOf(to);
      if (!callee || callee === seed) continue;
      const boost = boosts.get(callee) ?? { callee: 0, caller: 0 };
      boost.callee = Math.max(boost.callee, strength / Math.sqrt(callers || 1));
      boosts.set(callee, boost);
      callee.calledBy ??= owner;
    }
    const callers = graph
      .edgesTo(owner.id, ["calls"])
      .filter(({ evidence }) => evidence.some(({ path }) => query.wanted.has(path)));
    for (const { from } of callers.length > 5 ? [] : callers) {
      const caller = passageOf(from);
      if (!caller || caller === seed) continue;
      const boost = boosts.get(caller) ?? { callee: 0, caller: 0 };
      boost.caller = Math.max(boost.caller, strength / Math.sqrt(callers.length));
      boosts.set(caller, boost);
      caller.calls ??= owner;
    }
  }
  for (const [passage, boost] of boosts) {
    passage.score += LAB.callee * boost.callee + LAB.caller * boost.caller;
    passage.measured = { ...passage.measured, ...boost };
  }
  return [...ranked.values()].sort(byScore);
}

function measure(
  { passage, text, title, phrases, named, pointedAt }: PassageMatch,
  file: RankedFile,
): Signals<keyof typeof WEIGHTS> {
  const { owner } = passage;
  const isDoc = (line: number) => owner?.doc !== undefined && line >= owner.doc.startLine && line <= owner.doc.endLine;
  const body = passage.lines.filter((line) => !isDoc(line));
  return {
    text,
    title,
    coverage: sumOf(passage.counts.keys(), (term) => (term.inTitle ? term.rarity : 0)),
    phrases,
    named: maxOf(named.values(), (worth) => worth),
    pointedAt: pointedAt.length > 0 ? 1 : 0,
    file: file.score,
    isFunction: isFunction(passage) ? 1 : 0,
    length: Math.log(Math.min(passage.lines.length, 60)) / Math.log(60),
    nameShare: passage.nameTerms.size > 0 ? 1 : 0,
    nameWorth: sumOf(passage.nameTerms, (term) => term.rarity),
    context: sumOf(new Set([...passage.counts.keys(), ...file.pathTerms]), (term) => (term.inTitle ? term.rarity : 0)),
    body: sumOf(new Set(body.flatMap((line) => file.reading.termsByLine.get(line) ?? [])), (term) => term.rarity),
    logic: isFunction(passage) ? Math.log(Math.min(body.length + 1, 60)) / Math.log(60) : 0,
  };
}

function byScore(left: RankedPassage, right: RankedPassage): number {
  const firstLineOf = ({ passage }: RankedPassage): number => passage.lines[0] ?? 0;
  return (
    right.score - left.score || compareText(left.file.path, right.file.path) || firstLineOf(left) - firstLineOf(right)
  );
}
