/** The other ways into a chain. The shortest need not be the one that runs, since conditions and arguments are not weighed. */
import type { Graph } from "../../graph/graph.ts";
import type { Evidence } from "../../graph/model.ts";
import { walk } from "../../graph/walks.ts";
import { type NodeSummary, nodesOf, type Stoppable, summarise } from "../../query/summary.ts";
import { calls, type Step } from "./path-steps.ts";

/** The last step of another chain from the same start. */
export interface Alternative {
  readonly from: NodeSummary;
  /** The id of the node at which it joins. */
  readonly to: string;
  readonly sites: readonly Evidence[];
}

/** One for each place where they join, then the others, nearest to the start first. */
export function alternativesTo(graph: Graph, chain: readonly Step[], { signal }: Stoppable): Alternative[] {
  const [start, goal] = [chain[0]?.from, chain.at(-1)?.to];
  if (start === undefined) return [];
  const order = new Map([start, ...chain.map(({ to }) => to)].map((id, at) => [id, at]));
  // For each node, the place in the chain where the way to it leaves the chain.
  const forks = new Map(order);
  const stepsFrom = (id: string): Step[] => {
    signal?.throwIfAborted();
    return id === goal ? [] : calls(graph, id);
  };
  const alternatives: Alternative[] = [];
  for (const { step, parent } of walk([start], stepsFrom, ({ to }) => to)) {
    const fork = forks.get(parent) ?? 0;
    if (!forks.has(step.to)) forks.set(step.to, fork);
    if (order.has(parent) || (order.get(step.to) ?? 0) <= fork) continue;
    for (const from of nodesOf(graph, [parent]))
      alternatives.push({ from: summarise(from), to: step.to, sites: step.sites });
  }
  const firsts = new Set(new Map(alternatives.toReversed().map((each) => [each.to, each])).values());
  return [...alternatives.filter((each) => firsts.has(each)), ...alternatives.filter((each) => !firsts.has(each))];
}
