/** Why no chain was found: how far each end leads, and the places where a missing step may be. */

import { groupBy, preferring } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { Graph } from "../../graph/graph.ts";
import { importedPairs } from "../../graph/imports.ts";
import { type Evidence, type GraphNode, isCallableKind, isTypeKind, type UnboundReference } from "../../graph/model.ts";
import { walk } from "../../graph/walks.ts";
import { possibleRequestsTo, routeOf } from "../../query/routes.ts";
import { type NodeSummary, nodesOf, type Stoppable, summarise } from "../../query/summary.ts";
import { endsOf, usersOf, uses } from "./path-steps.ts";

export interface Frontier {
  /** What the start leads to. */
  readonly forward: Reach;
  /** What leads to the goal. */
  readonly backward: Reach;
  /** The likeliest few of `gapCount`. If any name something that leads to the goal, only those count. */
  readonly gaps: readonly Gap[];
  readonly gapCount: number;
}

export interface Reach {
  /** Without the end itself. */
  readonly count: number;
  /** A few of the nodes one step away, from which it goes on. */
  readonly nearest: readonly NodeSummary[];
  /** A few of the nodes where it stops. */
  readonly ends: readonly NodeSummary[];
}

/** An unresolved call or an unmatched request in code that the start leads to. */
export interface Gap {
  readonly kind: "calls" | "requests";
  readonly name: string;
  readonly site: Evidence;
  /** The ids of the chain from the start to the code that makes it. */
  readonly before: readonly string[];
  /** The ids of the chain to the goal from what it may mean. Empty when it names nothing that leads there. */
  readonly after: readonly string[];
  /** The line of its site, when quoting was asked for. */
  readonly code?: string;
}

/** Each node that a walk reached, nearest first, with the one that it came from. */
type Arrivals = ReadonlyMap<string, string | undefined>;

const MOST_GAPS = 5;
const MOST_NAMED = 3;

export function frontierBetween(
  graph: Graph,
  starts: readonly GraphNode[],
  goals: readonly GraphNode[],
  { signal }: Stoppable,
): Frontier {
  const explore = (nodes: readonly GraphNode[], next: (id: string) => string[]): Arrivals => {
    const ids = endsOf(graph, nodes);
    const arrivals = new Map<string, string | undefined>(ids.map((id) => [id, undefined]));
    for (const { step, parent, isRepeat } of walk(ids, next, String)) {
      signal?.throwIfAborted();
      if (!isRepeat) arrivals.set(step, parent);
    }
    return arrivals;
  };
  const forward = explore(starts, (id) => uses(graph, id).map(({ to }) => to));
  const backward = explore(goals, (id) => usersOf(graph, id));
  const gaps = gapsBetween(graph, forward, backward);
  return {
    forward: reachOf(graph, forward),
    backward: reachOf(graph, backward),
    gaps: gaps.slice(0, MOST_GAPS),
    gapCount: gaps.length,
  };
}

function gapsBetween(graph: Graph, forward: Arrivals, backward: Arrivals): Gap[] {
  const leading = nodesOf(graph, [...backward.keys()]);
  const callable = groupBy(
    leading.filter(({ kind }) => isCallableKind(kind) || isTypeKind(kind)),
    (node) => (node.kind === "constructor" ? graph.node(node.parent)?.name : node.name),
  );
  const requested = groupBy(
    leading.flatMap((node) => {
      const route = routeOf(graph, node);
      return route ? possibleRequestsTo(graph, [route]).map(({ name }) => ({ name, node })) : [];
    }),
    ({ name }) => name,
  );
  const mayCall = languageTest(graph);
  const meaningOf = ({ kind, name, evidence }: UnboundReference): GraphNode | undefined =>
    kind === "requests"
      ? requested.get(name)?.[0]?.node
      : callable.get(name)?.find(({ path }) => evidence.some((site) => mayCall(site.path, path)));

  const gaps = [...forward.keys()].flatMap((id) =>
    graph.unboundReferencesFrom(id).flatMap((reference): Gap[] => {
      const { kind, outcome, name, evidence } = reference;
      if (outcome !== "unresolved" || (kind !== "calls" && kind !== "requests") || !evidence[0]) return [];
      const [before, after] = [trailOf(forward, id).reverse(), trailOf(backward, meaningOf(reference)?.id)];
      return [{ kind, name, site: evidence[0], before, after }];
    }),
  );
  // Other calls are mostly those of a library, which would bury the few that may join the two sides.
  const bridges = gaps.filter(({ after }) => after.length > 0);
  const lengthOf = ({ before, after }: Gap): number => before.length + after.length;
  return bridges.length > 0
    ? bridges.sort((left, right) => lengthOf(left) - lengthOf(right))
    : gaps.sort((left, right) => Number(right.kind === "requests") - Number(left.kind === "requests"));
}

/** A call may stay in its language, or go to one that the language imports from somewhere in the repository. */
function languageTest(graph: Graph): (from: RepoPath, to: RepoPath) => boolean {
  const languageOf = (path: RepoPath): string | undefined => graph.file(path)?.language;
  const pairs = new Set(importedPairs(graph.importGroups(), languageOf).map((pair) => pair.join()));
  return (from, to) => languageOf(from) === languageOf(to) || pairs.has([from, to].map(languageOf).join());
}

/** From a node back to where the walk began. */
function trailOf(arrivals: Arrivals, id: string | undefined): string[] {
  const trail: string[] = [];
  for (let at = id; at !== undefined; at = arrivals.get(at)) trail.push(at);
  return trail;
}

/** Its ends are the farthest code that runs, and tests only if there is no other. */
function reachOf(graph: Graph, arrivals: Arrivals): Reach {
  const reached = nodesOf(
    graph,
    [...arrivals].flatMap(([id, parent]) => (parent === undefined ? [] : id)),
  );
  const running = preferring(
    preferring(reached, ({ kind }) => isCallableKind(kind) || kind === "route" || kind === "file"),
    ({ path }) => graph.file(path)?.role !== "test",
  );
  const passed = new Set(running.map(({ id }) => arrivals.get(id)));
  const ends = running.filter(({ id }) => !passed.has(id)).reverse();
  const nearest = running.filter(({ id }) => passed.has(id) && trailOf(arrivals, id).length === 2);
  const few = (nodes: readonly GraphNode[]): NodeSummary[] => nodes.slice(0, MOST_NAMED).map(summarise);
  return { count: reached.length, nearest: few(nearest), ends: few(ends) };
}
