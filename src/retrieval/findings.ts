/** Turns a ranking into what is on offer for the budget, each piece with its reasons. */
import type { Findings, FoundFile, Limits, Offer } from "../packing/packing.ts";
import type { Confidence } from "../packing/result.ts";
import { unknownWordsIn } from "./confidence.ts";
import { quotedCutsOf } from "./cuts.ts";
import type { Ranked, RankedFile, RankedPassage } from "./model.ts";
import { nodeOf } from "./passages.ts";
import { plan } from "./plan.ts";
import { fileReasons, passageReasons } from "./reasons.ts";
import type { IndexView } from "./request.ts";
import type { Support } from "./seeds.ts";

export interface Ranking extends Ranked {
  readonly confidence: Confidence;
}

/** How many points a passage may be behind the best and still be quoted, or be named when it does not fit. */
const MOST_LAG = { quoted: 5, notable: 2 };
/** What the best match is bound to this closely is quoted if there is room, though it matches nothing. */
const CLOSE_LINK = 0.5;

export function findingsOf(ranking: Ranking, limits: Limits, sources: IndexView): Findings {
  const { query, confidence, files, passages } = ranking;
  const found = new Map(
    files.map((file): [RankedFile, FoundFile] => {
      const { path, score, signals } = file;
      const { role = "source", language } = sources.graph.file(path) ?? {};
      return [
        file,
        { path, role, language, score, signals, reasons: fileReasons(query, file, strongestOf(file.support)) },
      ];
    }),
  );
  const best = passages[0]?.score ?? 0;
  const isRelevant = ({ score, support }: RankedPassage): boolean =>
    best - score < MOST_LAG.quoted || support.some(({ strength }) => strength >= CLOSE_LINK);
  const relevant = confidence === "low" ? [] : passages.filter(isRelevant);
  const offers = plan(relevant, files, limits, sources).flatMap(({ ranked, cuts }): Offer | [] => {
    const { passage, support, score } = ranked;
    const file = found.get(ranked.file);
    const versions = () => quotedCutsOf(passage, cuts, passageReasons(ranked, strongestOf(support)), sources.quoter);
    // The plan has shared out the budget already.
    return file
      ? {
          file,
          node: nodeOf(passage),
          share: Math.sign(cuts.length),
          isNotable: best - score < MOST_LAG.notable,
          versions,
        }
      : [];
  });
  return { confidence, unknownWords: unknownWordsIn(ranking), files: [...found.values()], offers };
}

function strongestOf(links: readonly Support[]): Support | undefined {
  return links.toSorted((left, right) => right.strength - left.strength)[0];
}
