/** SaraCoder's four stages, which take a pool of candidates down to a few that are relevant and unlike each other. */
import { compareEvidence } from "../../graph/order.ts";
import type { Slice } from "../../syntax/text/statement-graph.ts";
import { structuralSimilarity } from "./edit-distance.ts";
import type { Candidate, SnippetOptions } from "./pool.ts";
import type { Stage } from "./request.ts";
import type { CompletionContext, Snippet } from "./result.ts";
import type { Similarity } from "./similarity.ts";

export interface Pool {
  readonly slice: Slice;
  readonly sliceText: string;
  readonly candidates: readonly Candidate[];
}

export type Ranked = Omit<Snippet, "inPrompt">;

type Measured = Candidate & Partial<Record<"cosine" | "structure" | "mmr", number>>;
type Scored = Measured & { readonly score: number };

const KEPT_QUANTILE = 0.75;
/** Relevance against novelty. */
const LAMBDA = 0.7;
const ALIGNMENT_WEIGHT = 0.8;
/** A snippet that adds this share of the likely lines, or less, gains nothing by alignment. */
const NEGLIGIBLE_SHARE = 0.001;

export async function prune(
  pool: Pool,
  { top, without }: SnippetOptions,
  similarity: Similarity,
): Promise<{ readonly snippets: readonly Ranked[]; readonly stages: CompletionContext["stages"] }> {
  const runs = (stage: Stage): boolean => !without.includes(stage);
  let kept: readonly Measured[] = pool.candidates;
  const stages: CompletionContext["stages"][number][] = [{ stage: "pool", size: kept.length }];
  const after = <Kept>(stage: Stage, survivors: readonly Kept[]): readonly Kept[] => {
    stages.push({ stage, size: survivors.length });
    return survivors;
  };

  if (runs("semantic")) kept = after("semantic", await nearestInMeaning(pool, top, similarity));
  if (runs("duplicates")) kept = after("duplicates", withoutRepeats(kept, isCopy));
  if (runs("duplicates") && runs("overlap")) kept = after("overlap", withoutRepeats(kept, mostlyOverlaps));
  if (runs("structure")) {
    const compared = kept.map((each) => ({ ...each, structure: structuralSimilarity(pool.slice, each.key) }));
    kept = after("structure", compared);
  }
  const scored = kept
    .map((each) => ({ ...each, score: relevanceOf(each, runs("alignment") ? ALIGNMENT_WEIGHT : 0) }))
    .sort((left, right) => right.score - left.score || compareEvidence(left, right));
  const best = runs("diversity") ? after("diversity", await mostVaried(scored, top, similarity)) : scored.slice(0, top);
  return { snippets: best.map((each, at) => rankedAs(at + 1, each, runs("alignment"))), stages };
}

/** What alignment chose stays: its evidence is the order of lines, which an embedding does not see. */
async function nearestInMeaning(
  { sliceText, candidates }: Pool,
  top: number,
  similarity: Similarity,
): Promise<Measured[]> {
  if (candidates.length === 0) return [];
  const cosineOf = await similarity.among([sliceText, ...candidates.map(({ keyText }) => keyText)]);
  const measured = candidates.map((each) => ({ ...each, cosine: cosineOf(sliceText, each.keyText) }));
  const cosines = measured.map(({ cosine }) => cosine).sort((left, right) => left - right);
  // Nothing lies between two neighbours, so the upper one passes the same candidates as an interpolated quantile.
  const quantile = cosines[Math.ceil(KEPT_QUANTILE * (cosines.length - 1))] ?? 0;
  const least = Math.min(quantile, cosines.at(-top) ?? -Infinity);
  return measured.filter(({ cosine, alignment }) => cosine >= least || alignment > 0);
}

function withoutRepeats(
  candidates: readonly Measured[],
  repeats: (later: Candidate, kept: Candidate) => boolean,
): Measured[] {
  const kept: Measured[] = [];
  for (const candidate of candidates) if (!kept.some((each) => repeats(candidate, each))) kept.push(candidate);
  return kept;
}

function isCopy(later: Candidate, kept: Candidate): boolean {
  return later.text === kept.text;
}

function mostlyOverlaps(later: Candidate, kept: Candidate): boolean {
  const shared = Math.min(later.endLine, kept.endLine) - Math.max(later.startLine, kept.startLine) + 1;
  return later.path === kept.path && shared > (later.endLine - later.startLine + 1) / 2;
}

/** Shares fall off so steeply from the best snippet to the next that only their logarithms compare with similarities. */
function relevanceOf({ textSim, structure = textSim, alignment }: Measured, alignmentWeight: number): number {
  const aligned = Math.max(0, 1 - Math.log(alignment) / Math.log(NEGLIGIBLE_SHARE));
  return alignmentWeight * aligned + ((1 - alignmentWeight) * (textSim + structure)) / 2;
}

/** Maximal marginal relevance. `candidates` come best first, so a tie goes to the more relevant. */
async function mostVaried(candidates: readonly Scored[], top: number, similarity: Similarity): Promise<Scored[]> {
  if (candidates.length === 0) return [];
  const cosineOf = await similarity.among(candidates.map(({ text }) => text));
  const closeness = new Map(candidates.map((candidate) => [candidate, 0]));
  const chosen: Scored[] = [];
  while (chosen.length < top && closeness.size > 0) {
    const { candidate, mmr } = [...closeness]
      .map(([candidate, cosine]) => ({ candidate, mmr: LAMBDA * candidate.score - (1 - LAMBDA) * cosine }))
      .reduce((best, each) => (each.mmr > best.mmr ? each : best));
    chosen.push({ ...candidate, mmr });
    closeness.delete(candidate);
    for (const [other, cosine] of closeness)
      closeness.set(other, Math.max(cosine, cosineOf(candidate.text, other.text)));
  }
  return chosen;
}

function rankedAs(rank: number, candidate: Scored, isAligning: boolean): Ranked {
  const { node, path, startLine, endLine, line, text, textSim, alignment, score } = candidate;
  const { cosine = null, structure = null, mmr = null } = candidate;
  const reason =
    alignment > 0
      ? `line ${line} follows lines like those before the cursor`
      : `the statements that lead up to line ${line} share ${Math.round(textSim * 100)}% of their tokens with those at the cursor`;
  const measures = { textSim, alignment: isAligning ? alignment : null, cosine, structure, score, mmr };
  return { rank, node, path, startLine, endLine, line, text, reason, ...measures };
}
