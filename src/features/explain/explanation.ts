/**
 * Graph-Aware Callee Pruning, after Nachuma and Zibran's Comprendia: which of a selection's callees a model is shown.
 *
 * Invariant: the prompt depends on the graph, the policy and the known advisories alone.
 */
import { qualifiedNameOf } from "../../graph/ids.ts";
import { budgetTooSmall } from "../../packing/fitting.ts";
import { countTokens } from "../../packing/tokens.ts";
import { advisoriesIn } from "./advisories.ts";
import { emit } from "./budget.ts";
import type { Candidate, Drop } from "./candidates.ts";
import { type Frame, headOf, promptOf, tokensOf } from "./prompt.ts";
import { type Materials, prune } from "./pruning.ts";
import type { Policy } from "./request.ts";
import type { DroppedCallee, Explanation } from "./result.ts";
import { type Reader, type Span, spanOf, spanOfCode } from "./selection.ts";
import type { Survey } from "./survey.ts";

export async function explain(materials: Materials, surveyed: Survey, policy: Policy): Promise<Explanation> {
  const { graph, findings } = materials;
  const { selection, enclosing, unresolved } = surveyed;
  const frame: Frame = {
    selection: selection.parts,
    unresolvedCalls: unresolved.count,
    advisories: policy.profile === "improved" ? advisoriesIn(findings, selection.spans) : [],
  };
  const room = roomFor(materials, frame, policy);
  const pruned = await prune(materials, surveyed, policy);
  const emitted = emit(graph, pruned.kept, policy, room);
  const callees = emitted.records.map(({ record }) => record);
  const prompt = promptOf(graph, frame, callees);
  const covered = emitted.records.flatMap(({ candidate }) => spansOf(candidate));
  return {
    ...policy,
    selection: selection.parts,
    enclosing,
    callees,
    dropped: [...pruned.dropped, ...emitted.dropped]
      .sort((left, right) => left.candidate.order - right.candidate.order)
      .map(droppedCalleeOf),
    unresolved,
    advisories: advisoriesIn(findings, [...selection.spans, ...covered]),
    prompt,
    sources: callees.map(({ number, node, file, startLine, endLine }) => ({
      number,
      node,
      path: file,
      startLine,
      endLine,
    })),
    tokens: tokensOf(prompt, policy.profile),
  };
}

/** The tokens that are left for fragments. */
function roomFor({ graph }: Reader, frame: Frame, { budget, profile }: Policy): number {
  if (profile === "paper") return budget;
  const least = countTokens(promptOf(graph, frame, []));
  if (least > budget) {
    const remedy = "raise --budget, or select less with path:from-to";
    throw budgetTooSmall(budget, `the selection and the instructions take ${least}`, remedy);
  }
  return budget - countTokens(headOf(graph, frame, 1));
}

/** A callee is covered whole, even when only its signature is shown. */
function spansOf({ kind, node, snippet }: Candidate): Span[] {
  return kind === "collapsed-parent" ? snippet.forms.FULL_BODY.map(spanOfCode) : [spanOf(node)];
}

function droppedCalleeOf({ candidate: { node }, why, inFavourOf }: Drop): DroppedCallee {
  const dropped = { node: node.id, fqn: qualifiedNameOf(node), file: node.path, line: node.line, why };
  return inFavourOf ? { ...dropped, inFavourOf: inFavourOf.id } : dropped;
}
