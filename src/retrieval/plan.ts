/** Chooses how much of each passage to quote, so that the budget holds as much as it can of what is likely wanted. */
import { groupBy, sumOf } from "../base/collections.ts";
import type { Limits } from "../packing/packing.ts";
import { type Cut, cutsOf } from "./cuts.ts";
import { layoutOf } from "./layouts.ts";
import { chancesOf, type RankedPassage } from "./model.ts";
import type { QueryTerm } from "./query.ts";
import type { IndexView } from "./request.ts";

export interface Planned {
  readonly ranked: RankedPassage;
  /** The chosen cut, and then the shorter ones. One that is only to be named has none. */
  readonly cuts: readonly Cut[];
}

interface Step {
  readonly ranked: RankedPassage;
  readonly cuts: readonly Cut[];
  readonly tokens: number;
  /** The chance that it adds, for each token. */
  readonly gain: number;
}

/** Of the budget. The rest goes to the files' headings and the notes. */
const SHARE_FOR_CODE = 0.92;
/** What a passage takes beside its code. It is set above the size of its label, since scraps are hard to read. */
const TOKENS_PER_PASSAGE = 55;
/** No more passages than the budget would hold at this size are considered. */
const SMALL_PASSAGE = 60;
const LEAST_CONSIDERED = 20;
/** Rough, since the packer counts exactly. */
const CHARACTERS_PER_TOKEN = 4.3;
const TOKENS_PER_LINE = 1.5;
const POINTED_AT = 100;

/** First come the passages that should fit, best first, then those that may fill what is left, then the rest. */
export function plan(passages: readonly RankedPassage[], { budget }: Limits, sources: IndexView): Planned[] {
  const leading = passages.slice(0, Math.max(LEAST_CONSIDERED, budget / SMALL_PASSAGE));
  const considered = withoutTwins(leading, sources);
  const chances = chancesOf(considered);
  const steps = considered
    .flatMap((ranked, at) => stepsOf(ranked, chances[at] ?? 0, sources))
    .sort((left, right) => right.gain - left.gain);
  const [chosen, spare] = [new Map<RankedPassage, Step>(), new Map<RankedPassage, Step>()];
  let left = budget * SHARE_FOR_CODE;
  for (const step of steps) {
    const added = step.tokens - (chosen.get(step.ranked)?.tokens ?? 0);
    if (added <= left) {
      chosen.set(step.ranked, step);
      left -= added;
    } else if (!spare.has(step.ranked)) spare.set(step.ranked, step);
  }
  const planned = [
    ...considered.flatMap((ranked) => chosen.get(ranked) ?? []),
    ...[...spare.values()].filter(({ ranked }) => !chosen.has(ranked)),
    ...passages.filter((ranked) => !chosen.has(ranked) && !spare.has(ranked)).map((ranked) => ({ ranked, cuts: [] })),
  ];
  // A bare signature is worth its label only for the best.
  return planned.map(({ ranked, cuts }) => ({
    ranked,
    cuts: cuts.filter(({ extent }) => extent !== "signature" || ranked === passages[0]),
  }));
}

/** A copy tells the reader nothing more than the first did, unless the question points at it. */
function withoutTwins(passages: readonly RankedPassage[], sources: IndexView): RankedPassage[] {
  const textOf = ({ passage }: RankedPassage): string => {
    const { lines } = layoutOf(passage.path, sources);
    return passage.lines.map((line) => lines[line - 1]).join("\n");
  };
  const firsts = new Set([...groupBy(passages, textOf).values()].map(([first]) => first));
  return passages.filter((ranked) => firsts.has(ranked) || ranked.traced > 0);
}

/** From the shortest cut up, those that give more for their added tokens than any longer one. */
function stepsOf(ranked: RankedPassage, chance: number, sources: IndexView): Step[] {
  const { passage, file, pointedAt } = ranked;
  const { lines } = layoutOf(passage.path, sources);
  const worthOf = (term: QueryTerm): number =>
    (term.idf * term.emphasis * (term.inTitle ? 2 : 1)) / Math.sqrt(passage.counts.get(term) ?? 1);
  const cuts = cutsOf(
    passage,
    (line) => (pointedAt.includes(line) ? POINTED_AT : 0) + sumOf(new Set(file.reading.termsByLine.get(line)), worthOf),
  );
  const sized = cuts.map((cut, at) => ({
    coverage: cut.coverage,
    cuts: cuts.slice(at),
    tokens:
      TOKENS_PER_PASSAGE +
      sumOf(cut.lines, (line) => TOKENS_PER_LINE + (lines[line - 1]?.length ?? 0) / CHARACTERS_PER_TOKEN),
  }));
  const steps: Step[] = [];
  for (let last = { coverage: 0, tokens: 0 }; last.coverage < 1; ) {
    const from = last;
    const [next] = sized
      .filter(({ tokens }) => tokens > from.tokens)
      .map((cut) => ({ ...cut, ranked, gain: (chance * (cut.coverage - from.coverage)) / (cut.tokens - from.tokens) }))
      .sort((left, right) => right.gain - left.gain);
    if (!next) break;
    steps.push(next);
    last = next;
  }
  return steps;
}
