/** PageRank as Chuchu computes it: the rank of a node without out-edges is not handed on, and each round is rescaled. */

import { sumOf } from "../base/collections.ts";
import { compareText } from "../base/order.ts";

const DAMPING = 0.85;
const MOST_ROUNDS = 20;
const TOLERANCE = 0.0001;

/** The ranks sum to 1. Repeated edges, self-edges and edges to anything but `nodes` do not count. */
export function pageRank<Node extends string>(
  nodes: Iterable<Node>,
  targetsOf: (node: Node) => Iterable<Node>,
): Map<Node, number> {
  // A fixed order makes the floating-point sums reproducible.
  const sorted = [...nodes].sort(compareText);
  const positions = new Map(sorted.map((node, at) => [node, at]));
  const edges = sorted.map((node) =>
    [...new Set(targetsOf(node))].flatMap((target) => (target === node ? [] : (positions.get(target) ?? []))),
  );

  let ranks = sorted.map(() => 1 / sorted.length);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const previous = ranks;
    ranks = nextRanks(previous, edges);
    if (sumOf(ranks.entries(), ([at, rank]) => Math.abs(rank - (previous[at] ?? 0))) < TOLERANCE) break;
  }
  return new Map(sorted.map((node, at) => [node, ranks[at] ?? 0]));
}

function nextRanks(ranks: readonly number[], edges: readonly (readonly number[])[]): number[] {
  const next = ranks.map(() => (1 - DAMPING) / ranks.length);
  for (const [from, targets] of edges.entries()) {
    const share = (DAMPING * (ranks[from] ?? 0)) / targets.length;
    for (const to of targets) next[to] = (next[to] ?? 0) + share;
  }
  const total = sumOf(next, (rank) => rank);
  return next.map((rank) => rank / total);
}
