import type { Findings, Limits } from "../packing/packing.ts";
import { maskProse } from "../scan/secrets/mask.ts";
import { rankBySearch } from "./by-search.ts";
import { findingsOf } from "./findings.ts";
import { candidatesIn, textOf } from "./meaning/candidates.ts";
import { fused } from "./meaning/fusion.ts";
import { readQuestion } from "./question.ts";
import type { IndexView } from "./request.ts";

/** The code that bears on a question: by its words, and by its meaning too where there is a retriever. */
export async function findRelevant(question: string, limits: Limits, sources: IndexView): Promise<Findings> {
  const ranking = rankBySearch(question, limits.maxFiles, sources);
  const { retriever, quoter } = sources;
  if (!retriever) return { ...findingsOf(ranking, limits, sources), meaning: { status: "off" } };
  const candidates = candidatesIn(ranking);
  const texts = await Promise.all(candidates.map(({ passage }) => textOf(passage, quoter)));
  // A later line may be what shows that the first holds a secret.
  const masked = await maskProse(question);
  const found = await retriever.similarities(readQuestion(masked).title || masked, texts);
  if ("failure" in found)
    return { ...findingsOf(ranking, limits, sources), meaning: { status: "failed", cause: found.failure } };
  return { ...findingsOf(fused(ranking, candidates, found), limits, sources), meaning: { status: "used" } };
}
