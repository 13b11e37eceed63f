/**
 * Graph-Aware Callee Pruning, after Nachuma and Zibran's Comprendia: which of a selection's callees a model is shown.
 *
 * Invariant: the prompt depends on the graph, the policy and the known advisories alone.
 */
import { qualifiedNameOf } from "../../graph/ids.ts";
import { budgetTooSmall } from "../../packing/fitting.ts";
import { countTokens, isWithinTokens } from "../../packing/tokens.ts";
import { advisoriesIn } from "./advisories.ts";
import { emit } from "./budget.ts";
import type { Candidate, Drop, Sifted } from "./candidates.ts";
import { routesServedBy, surroundingsOf } from "./handler.ts";
import { hasOutline, outlineOf } from "./outline.ts";
import { type Frame, headOf, promptOf, tokensOf } from "./prompt.ts";
import { type Materials, prune } from "./pruning.ts";
import type { Policy } from "./request.ts";
import type { DroppedCallee, Explanation } from "./result.ts";
import { isSelected, type Reader, type Span, spanOf, spanOfCode } from "./selection.ts";
import type { Survey } from "./survey.ts";

interface Plan {
  readonly frame: Frame;
  readonly pruned: Sifted;
}

/** Of the budget. The rest goes to the bodies of the chief members. */
const OUTLINE_SHARE = 0.55;

export async function explain(materials: Materials, surveyed: Survey, policy: Policy): Promise<Explanation> {
  const { graph, findings } = materials;
  const { selection, enclosing, unresolved } = surveyed;
  const isImproved = policy.profile === "improved";
  const whole: Frame = {
    selection: selection.parts,
    routes: isImproved ? routesServedBy(graph, selection) : [],
    unresolvedCalls: unresolved.count,
    advisories: isImproved ? advisoriesIn(findings, selection.spans) : [],
  };
  const needsOutline =
    isImproved && hasOutline(selection) && !isWithinTokens(promptOf(graph, whole, []), policy.budget);
  const { frame, pruned } = await (needsOutline ? fromOutline : fromCallees)(materials, surveyed, policy, whole);
  const emitted = emit(graph, pruned.kept, policy, roomFor(materials, frame, policy));
  const callees = emitted.records.map(({ record }) => record);
  const prompt = promptOf(graph, frame, callees);
  const covered = emitted.records.flatMap(({ candidate }) => spansOf(candidate));
  return {
    ...policy,
    selection: frame.selection,
    ...(frame.outline && { outline: frame.outline }),
    routes: frame.routes,
    enclosing,
    callees,
    // A member without room for its body still stands in the outline.
    dropped: [...pruned.dropped, ...emitted.dropped]
      .filter(({ candidate }) => candidate.kind !== "member")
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

async function fromCallees(materials: Materials, surveyed: Survey, policy: Policy, frame: Frame): Promise<Plan> {
  const { kept, dropped } = await prune(materials, surveyed, policy);
  const usesGraph = policy.mode === "signatures" || policy.mode === "bodies";
  const around = usesGraph ? await surroundingsOf(materials, surveyed.selection, frame.routes) : [];
  const others = around.filter(({ node }) => !surveyed.candidates.some((callee) => callee.node.id === node.id));
  return { frame, pruned: { kept: [...kept, ...others], dropped } };
}

/** Its own members say more of a type than what they call. */
async function fromOutline(reader: Reader, surveyed: Survey, { mode, budget }: Policy, whole: Frame): Promise<Plan> {
  const { selection, candidates } = surveyed;
  const showsBodies = mode === "bodies";
  const { outline, parts, members } = await outlineOf(
    reader,
    selection,
    Math.floor(budget * (showsBodies ? OUTLINE_SHARE : 1)),
    ({ outline, parts }) => countTokens(promptOf(reader.graph, { ...whole, outline, selection: parts }, [])),
  );
  const dropped = candidates.map(
    (candidate): Drop => ({ candidate, why: isSelected(selection, candidate.node) ? "duplicate" : "budget" }),
  );
  return { frame: { ...whole, outline, selection: parts }, pruned: { kept: showsBodies ? members : [], dropped } };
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
