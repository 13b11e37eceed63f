/** The shortest chain from one piece of code to another, with the evidence for each step. */
import { unique } from "../../base/collections.ts";
import type { Graph } from "../../graph/graph.ts";
import { type GraphNode, isCallableKind } from "../../graph/model.ts";
import { shortestChain, walk } from "../../graph/walks.ts";
import type { Quoter } from "../../packing/quote.ts";
import { damageAffecting } from "../../query/damage.ts";
import {
  type Doubts,
  type NodeSummary,
  nodesOf,
  type Stoppable,
  summarise,
  tallyUnresolved,
  type Unresolved,
  unresolvedCallsTo,
  withContents,
} from "../../query/summary.ts";
import { type Alternative, alternativesTo } from "./path-alternatives.ts";
import { type Frontier, frontierBetween } from "./path-frontier.ts";
import { calls, certainCalls, endsOf, imports, type Step, type Steps, uses } from "./path-steps.ts";
import { snippetAt } from "./quoted-uses.ts";

export interface PathResult {
  /** Empty when there is no chain. */
  readonly steps: readonly PathStep[];
  /** Whether a chain runs the other way, when none runs this way. */
  readonly hasReverse: boolean;
  /** The other ways into the chain from its start. */
  readonly alternatives: readonly Alternative[];
  /** Present when there is no chain. */
  readonly frontier?: Frontier;
  readonly unresolved: Unresolved;
}

export interface PathStep extends Omit<Step, "from" | "to"> {
  readonly from: NodeSummary;
  readonly to: NodeSummary;
  /** The line of its first site, when quoting was asked for. */
  readonly code?: string;
}

export function pathBetween(
  graph: Graph,
  starts: readonly GraphNode[],
  goals: readonly GraphNode[],
  options: Doubts & Stoppable,
): PathResult {
  const chain = chainBetween(graph, starts, goals, options);
  const steps = (chain ?? []).flatMap((step) => {
    const [from, to] = nodesOf(graph, [step.from, step.to]);
    return from && to ? [{ ...step, from: summarise(from), to: summarise(to) }] : [];
  });
  const hasReverse = !chain && chainBetween(graph, goals, starts, options) !== undefined;
  const damage = damageAffecting(graph, () =>
    chain
      ? { reached: steps.flatMap(({ from, to }) => [from, to]) }
      : { users: reachableFrom(graph, starts), reached: goals },
  );
  const unresolved = tallyUnresolved(unresolvedCallsTo(graph, goals), options, damage);
  const alternatives = alternativesTo(graph, chain ?? [], options);
  return {
    steps,
    alternatives,
    hasReverse,
    ...(!chain && { frontier: frontierBetween(graph, starts, goals, options) }),
    unresolved,
  };
}

/** Adds the line of code at each step, or at each gap. */
export async function withPathQuoted(result: PathResult, quoter: Quoter): Promise<PathResult> {
  const { frontier } = result;
  const steps = await Promise.all(
    result.steps.map(async (step) => ({ ...step, code: step.sites[0] && (await snippetAt(quoter, step.sites[0])) })),
  );
  if (!frontier) return { ...result, steps };
  const gaps = await Promise.all(
    frontier.gaps.map(async (gap) => ({ ...gap, code: await snippetAt(quoter, gap.site) })),
  );
  return { ...result, frontier: { ...frontier, gaps } };
}

/** A link that is missing from a chain starts at one of these. */
function reachableFrom(graph: Graph, starts: readonly GraphNode[]): GraphNode[] {
  const ids = starts.flatMap((node) => withContents(graph, node)).map(({ id }) => id);
  const steps = walk(
    ids,
    (id) => [...imports(graph, id), ...uses(graph, id)],
    ({ to }) => to,
  );
  return nodesOf(graph, unique([...ids, ...[...steps].map(({ step }) => step.to)]));
}

/** Plain calls say most, then calls by dispatch, so each is preferred to a shorter chain of weaker edges. */
function chainBetween(
  graph: Graph,
  starts: readonly GraphNode[],
  goals: readonly GraphNode[],
  { signal }: Stoppable,
): Step[] | undefined {
  const ends = [...starts, ...goals];
  const ways: Steps[] = [];
  if (ends.every(({ kind }) => kind === "file")) ways.push(imports);
  if (goals.every(({ kind }) => isCallableKind(kind) || kind === "route")) ways.push(certainCalls, calls);
  const goalIds = new Set(endsOf(graph, goals));
  for (const steps of [...ways, uses]) {
    const chain = shortestChain(
      endsOf(graph, starts),
      (id) => goalIds.has(id),
      (id) => {
        signal?.throwIfAborted();
        return steps(graph, id);
      },
      ({ to }) => to,
    );
    if (chain) return chain;
  }
  return undefined;
}
