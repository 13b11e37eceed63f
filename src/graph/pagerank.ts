/** PageRank as Chuchu computes it: the rank of a node without out-edges is not handed on, and each round is rescaled. */

import { appendTo, getOrMake, sumOf, unique } from "../base/collections.ts";
import { compareText } from "../base/order.ts";
import type { RepoPath } from "../base/paths.ts";
import type { ImportGroup } from "./model.ts";

const DAMPING = 0.85;
const MOST_ROUNDS = 20;
const TOLERANCE = 0.0001;

/** Files that are in the same groups have the same importers, and so one rank. */
interface Peers {
  rank: number;
  next: number;
}

interface Node {
  readonly peers: Peers;
  readonly targets: Peers[];
  degree: number;
}

/** The ranks sum to 1. The groups hold only files among `paths`. */
export function pageRank(paths: Iterable<RepoPath>, groups: readonly ImportGroup[]): Map<RepoPath, number> {
  const nodes = nodesOf(paths, groups);
  const all = unique([...nodes.values()].map(({ peers }) => peers));
  for (const peers of all) peers.rank = 1 / nodes.size;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const peers of all) peers.next = (1 - DAMPING) / nodes.size;
    for (const { peers, targets, degree } of nodes.values())
      for (const target of targets) target.next += (DAMPING * peers.rank) / degree;
    const total = sumOf(nodes.values(), ({ peers }) => peers.next);
    const change = sumOf(nodes.values(), ({ peers }) => Math.abs(peers.next / total - peers.rank));
    for (const peers of all) peers.rank = peers.next / total;
    if (change < TOLERANCE) break;
  }
  return new Map([...nodes].map(([path, { peers }]) => [path, peers.rank]));
}

/** By path, since a fixed order makes the floating-point sums reproducible. */
function nodesOf(paths: Iterable<RepoPath>, groups: readonly ImportGroup[]): Map<RepoPath, Node> {
  const memberships = new Map<RepoPath, number[]>();
  for (const [index, { files }] of groups.entries()) for (const file of files) appendTo(memberships, file, index);
  const known = new Map<string, Peers>();
  const nodes = new Map<RepoPath, Node>();
  for (const path of [...paths].sort(compareText)) {
    const peers = getOrMake(known, memberships.get(path)?.join() ?? "", () => ({ rank: 0, next: 0 }));
    nodes.set(path, { peers, targets: [], degree: 0 });
  }
  for (const { importers, files } of groups) {
    const targets = unique(files.flatMap((file) => nodes.get(file)?.peers ?? []));
    for (const node of importers.flatMap((path) => nodes.get(path) ?? [])) {
      for (const target of targets) node.targets.push(target);
      node.degree += files.length;
    }
  }
  return nodes;
}
