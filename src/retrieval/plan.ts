/** Chooses how much of each passage to quote, so that the budget holds as much as it can of what is likely wanted. */
import { groupBy, sumOf } from "../base/collections.ts";
import { type Limits, surelyListed } from "../packing/packing.ts";
import { type Cut, cutsOf } from "./cuts.ts";
import { layoutOf } from "./layouts.ts";
import { chancesOf, type RankedFile, type RankedPassage } from "./model.ts";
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
/** A second copy tells the reader little. */
const REPEAT_WORTH = 0.1;
const POINTED_AT = 100;

/** First come the passages that should fit, best first, then those that may fill what is left, then the rest. */
export function plan(
  ranking: readonly RankedPassage[],
  files: readonly RankedFile[],
  { budget, maxFiles }: Limits,
  sources: IndexView,
): Planned[] {
  const repeats = repeatsAmong(ranking, sources);
  // Nobody needs to read, or to change, what an amalgamation repeats.
  const passages = ranking.filter((ranked) => !(repeats.has(ranked) && ranked.file.values.copy > 0));
  const considered = passages.slice(0, Math.max(LEAST_CONSIDERED, budget / SMALL_PASSAGE));
  const chances = chancesOf(considered);
  const steps = considered
    .flatMap((ranked, at) => stepsOf(ranked, (chances[at] ?? 0) * (repeats.has(ranked) ? REPEAT_WORTH : 1), sources))
    .sort((left, right) => right.gain - left.gain);
  const [chosen, spare] = [new Map<RankedPassage, Step>(), new Map<RankedPassage, Step>()];
  const listed = surelyListed(files, maxFiles);
  let left = budget * SHARE_FOR_CODE;
  for (const step of steps) {
    const { ranked, tokens } = step;
    if (!listed.has(ranked.file) && listed.size >= maxFiles) continue;
    const added = tokens - (chosen.get(ranked)?.tokens ?? 0);
    if (added <= left) {
      chosen.set(ranked, step);
      listed.add(ranked.file);
      left -= added;
    } else if (!spare.has(ranked)) spare.set(ranked, step);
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

/** Those that read like a better one, unless the question points at them. */
function repeatsAmong(passages: readonly RankedPassage[], sources: IndexView): Set<RankedPassage> {
  const textOf = ({ passage }: RankedPassage): string => {
    const { lines } = layoutOf(passage.path, sources);
    return passage.lines.map((line) => lines[line - 1]).join("\n");
  };
  const later = [...groupBy(passages, textOf).values()].flatMap((alike) => alike.slice(1));
  return new Set(later.filter(({ traced }) => traced === 0));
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
