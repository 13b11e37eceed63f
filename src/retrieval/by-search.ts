/** The default strategy: shortlist files from the index, read and measure those, and rank them and their passages. */
import { confidenceIn, confidenceSignalsOf } from "./confidence.ts";
import type { Ranking } from "./findings.ts";
import { measure } from "./measurement.ts";
import { ranked } from "./model.ts";
import type { IndexView } from "./request.ts";
import { WEIGHTS } from "./weights.ts";

export function rankBySearch(question: string, leastFiles: number, sources: IndexView): Ranking {
  const ranking = ranked(measure(question, leastFiles, sources), WEIGHTS);
  return { ...ranking, confidence: confidenceIn(confidenceSignalsOf(ranking), WEIGHTS) };
}
