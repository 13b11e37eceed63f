/** Phase 3: emits ranked candidates while the budget lasts. One that does not fit is skipped, never cut. */
import type { Graph } from "../../graph/graph.ts";
import { countTokens } from "../../packing/tokens.ts";
import { type Candidate, type Drop, fullestForm } from "./candidates.ts";
import { blockOf, recordOf } from "./prompt.ts";
import type { Policy } from "./request.ts";
import type { CalleeRecord, DropReason } from "./result.ts";

export interface Emitted {
  readonly records: readonly { readonly candidate: Candidate; readonly record: CalleeRecord }[];
  readonly dropped: readonly Drop[];
}

/**
 * The paper emits each in its fullest form. The improved profile emits signatures first and then upgrades them in
 * rank order, so that one long body cannot starve the rest.
 */
export function emit(graph: Graph, candidates: readonly Candidate[], policy: Policy, room: number): Emitted {
  const { mode, profile } = policy;
  const records: { candidate: Candidate; record: CalleeRecord }[] = [];
  const dropped: Drop[] = [];
  const drop = (candidate: Candidate, why: DropReason): void => {
    for (const each of [candidate, ...(candidate.merged ?? [])]) dropped.push({ candidate: each, why });
  };
  let left = room;
  for (const candidate of candidates) {
    const fullest = fullestForm(candidate, mode, profile);
    const first = profile === "paper" ? fullest : "SIGNATURE_ONLY";
    const record = recordOf(graph, candidate, { number: records.length + 1, mode: first, profile });
    const cost = costOf(graph, record, policy);
    const lacksItsInterface = candidate.implemented && records.at(-1)?.candidate.node !== candidate.implemented;
    if (record.fragment.trim() === "" || (fullest === "FULL_BODY" && candidate.snippet.body === "empty")) {
      drop(candidate, "degenerate");
    } else if (cost > left || lacksItsInterface) {
      drop(candidate, "budget");
    } else {
      records.push({ candidate, record });
      left -= cost;
    }
  }

  for (const entry of records) {
    const { candidate, record } = entry;
    const fullest = fullestForm(candidate, mode, profile);
    if (record.mode === fullest) continue;
    const upgraded = recordOf(graph, candidate, { number: record.number, mode: fullest, profile });
    const extra = costOf(graph, upgraded, policy) - costOf(graph, record, policy);
    entry.record = extra <= left ? upgraded : { ...record, shortened: true };
    if (extra <= left) left -= extra;
  }
  return { records, dropped };
}

/** What a candidate would take in its fullest form. */
export function fullCostOf(graph: Graph, candidate: Candidate, policy: Policy): number {
  const { mode, profile } = policy;
  return costOf(
    graph,
    recordOf(graph, candidate, { number: 1, mode: fullestForm(candidate, mode, profile), profile }),
    policy,
  );
}

function costOf(graph: Graph, record: CalleeRecord, { profile }: Policy): number {
  return profile === "paper" ? record.tokens : countTokens(blockOf(graph, record));
}
