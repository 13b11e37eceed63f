/** Phase 3: emits ranked candidates while the budget lasts. One that does not fit is skipped, never cut. */
import type { Graph } from "../../graph/graph.ts";
import { Packer, type Sized } from "../../packing/packer.ts";
import { countTokens } from "../../packing/tokens.ts";
import { type Candidate, type Drop, fullestForm } from "./candidates.ts";
import { blockOf, recordOf } from "./prompt.ts";
import type { Policy } from "./request.ts";
import type { CalleeRecord, DropReason } from "./result.ts";

export interface Emitted {
  readonly records: readonly { readonly candidate: Candidate; readonly record: CalleeRecord }[];
  readonly dropped: readonly Drop[];
}

interface Version extends Sized {
  readonly record: CalleeRecord;
}

/**
 * The paper emits each in its fullest form. The improved profile emits signatures first and then upgrades them in
 * rank order, so that one long body cannot starve the rest.
 */
export function emit(graph: Graph, candidates: readonly Candidate[], policy: Policy, room: number): Emitted {
  const { mode, profile } = policy;
  const packer = new Packer<Candidate, Version>(room);
  const dropped: Drop[] = [];
  const drop = (candidate: Candidate, why: DropReason): void => {
    for (const each of [candidate, ...(candidate.merged ?? [])]) dropped.push({ candidate: each, why });
  };
  let last: Candidate | undefined;
  for (const candidate of candidates) {
    const fullest = fullestForm(candidate, mode, profile);
    // The outline already has a member's signature.
    const form = profile === "paper" || candidate.kind === "member" ? fullest : "SIGNATURE_ONLY";
    const first = versionOf(graph, candidate, { number: packer.chosen.size + 1, mode: form, profile });
    const lacksItsInterface = candidate.implemented && last?.node !== candidate.implemented;
    if (first.record.fragment.trim() === "" || (fullest === "FULL_BODY" && candidate.snippet.body === "empty")) {
      drop(candidate, "degenerate");
    } else if (!lacksItsInterface && packer.place(candidate, [first])) last = candidate;
    else drop(candidate, "budget");
  }

  for (const [candidate, { record, tokens }] of packer.chosen) {
    const fullest = fullestForm(candidate, mode, profile);
    if (record.mode === fullest) continue;
    const upgraded = versionOf(graph, candidate, { number: record.number, mode: fullest, profile });
    packer.place(candidate, [upgraded, { record: { ...record, shortened: true }, tokens }]);
  }
  return { records: [...packer.chosen].map(([candidate, { record }]) => ({ candidate, record })), dropped };
}

/** What a candidate would take in its fullest form. */
export function fullCostOf(graph: Graph, candidate: Candidate, { mode, profile }: Policy): number {
  return versionOf(graph, candidate, { number: 1, mode: fullestForm(candidate, mode, profile), profile }).tokens;
}

function versionOf(graph: Graph, candidate: Candidate, form: Parameters<typeof recordOf>[2]): Version {
  const record = recordOf(graph, candidate, form);
  return { record, tokens: form.profile === "paper" ? record.tokens : countTokens(blockOf(graph, record)) };
}
