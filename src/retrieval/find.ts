import type { Findings, Limits } from "../packing/packing.ts";
import { findBySearch } from "./by-search.ts";
import type { IndexView } from "./request.ts";

/** The code that bears on a question: by its words, and by its meaning too where there is a retriever. */
export async function findRelevant(question: string, limits: Limits, sources: IndexView): Promise<Findings> {
  return { ...findBySearch(question, limits, sources), meaning: { status: "off" } };
}
