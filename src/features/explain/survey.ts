/** Gathers what is known about a selection's callees, which is the same for every mode and profile. */
import { unique } from "../../base/collections.ts";
import type { Unresolved } from "../../query/summary.ts";
import { callsIn } from "./calls.ts";
import type { Candidate } from "./candidates.ts";
import { routesTo, type StructuralPath } from "./reach.ts";
import { candidateOf } from "./reachability.ts";
import { declaringNodesOf, type Reader, type SelectedCode } from "./selection.ts";

export interface Survey {
  readonly selection: SelectedCode;
  readonly enclosing: readonly string[];
  /** Every callee, in the order of the calls. */
  readonly candidates: readonly Candidate[];
  readonly routes: ReadonlyMap<string, StructuralPath>;
  readonly unresolved: Unresolved;
}

export async function survey(reader: Reader, selection: SelectedCode): Promise<Survey> {
  const { calls, callers, unresolved } = await callsIn(reader, selection);
  const enclosing = declaringNodesOf(reader.graph, [...selection.nodes, ...callers]);
  const candidates: Candidate[] = [];
  for (const [order, call] of calls.entries()) candidates.push(await candidateOf(reader, call, order));
  const goals = unique(candidates.map(({ declaring }) => declaring.id));
  return { selection, enclosing, candidates, routes: routesTo(reader.graph, enclosing, goals), unresolved };
}
