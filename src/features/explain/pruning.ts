/** The phases before the budget, as each mode and profile runs them. */
import type { SymbolNode } from "../../graph/model.ts";
import type { Fingerprints } from "../clones/source.ts";
import type { Finding } from "../vulns/result.ts";
import { advisoryIdsOf, withExposure } from "./advisories.ts";
import { fullCostOf } from "./budget.ts";
import { type Candidate, type Drop, ranked, type Sifted } from "./candidates.ts";
import { collapseClones, collapseSiblings } from "./collapse.ts";
import { withImplementations } from "./implementations.ts";
import { firstFew, reachable } from "./reachability.ts";
import type { Policy } from "./request.ts";
import { isSelected, type Reader } from "./selection.ts";
import type { Survey } from "./survey.ts";

export interface Materials extends Reader {
  readonly fingerprints: Fingerprints;
  readonly findings: readonly Finding[];
}

/** What is kept is in rank order. */
export async function prune(materials: Materials, surveyed: Survey, policy: Policy): Promise<Sifted> {
  const { mode, profile } = policy;
  const { selection, candidates, routes } = surveyed;
  const isRepeat = ({ node }: Candidate): boolean => profile === "improved" && isSelected(selection, node);
  const repeats = candidates.filter(isRepeat).map((candidate): Drop => ({ candidate, why: "duplicate" }));
  const callees = candidates.filter((candidate) => !isRepeat(candidate));
  if (mode === "selection-only") {
    return { kept: [], dropped: [...repeats, ...callees.map((candidate): Drop => ({ candidate, why: "cap" }))] };
  }
  if (mode === "legacy") {
    const { kept, dropped } = firstFew(callees);
    return { kept, dropped: [...repeats, ...dropped] };
  }
  const reached = reachable(callees, routes, profile);
  const { kept, dropped } = await (profile === "paper" ? asPublished : asImproved)(
    materials,
    reached.kept,
    surveyed,
    policy,
  );
  return { kept, dropped: [...repeats, ...reached.dropped, ...dropped] };
}

async function asPublished(reader: Reader, reached: readonly Candidate[]): Promise<Sifted> {
  const { kept, dropped } = await collapseSiblings(reader, reached);
  return { kept: ranked(kept, "paper"), dropped };
}

async function asImproved(
  materials: Materials,
  reached: readonly Candidate[],
  { selection, candidates }: Survey,
  policy: Policy,
): Promise<Sifted> {
  const { graph, findings } = materials;
  const weighed = reached.map((candidate) => withExposure(findings, candidate));
  const { kept, dropped } = await collapseClones(materials, weighed, (each) => fullCostOf(graph, each, policy));
  const called = new Set(candidates.map(({ node }) => node.id));
  const isShown = (node: SymbolNode): boolean => called.has(node.id) || isSelected(selection, node);
  const records = await withImplementations(materials, ranked(kept, "improved"), isShown);
  return {
    kept: records.map((each) =>
      each.implemented ? { ...each, advisories: advisoryIdsOf(findings, each.node) } : each,
    ),
    dropped,
  };
}
