/** The shortest chain from one piece of code to another, with the evidence for each step. */
import { unique } from "../../base/collections.ts";
import { FLOW_EDGES, MENTION_EDGES } from "../../graph/edge-kinds.ts";
import type { Graph } from "../../graph/graph.ts";
import { type EdgeKind, type Evidence, type GraphNode, isCallableKind } from "../../graph/model.ts";
import { shortestChain, walk } from "../../graph/walks.ts";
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
import { directCallees } from "./calls.ts";

export interface PathResult {
  /** Empty when there is no chain. */
  readonly steps: readonly PathStep[];
  /** Whether a chain runs the other way, when none runs this way. */
  readonly hasReverse: boolean;
  readonly unresolved: Unresolved;
}

export interface PathStep {
  readonly from: NodeSummary;
  readonly to: NodeSummary;
  readonly kind: EdgeKind | "contains";
  readonly sites: readonly Evidence[];
  /** The id of the interface or overridden method that a call names, when it reaches `to` only by dispatch. */
  readonly through?: string;
  /** The framework that takes this step. */
  readonly via?: string;
}

type Step = Omit<PathStep, "from" | "to"> & { readonly from: string; readonly to: string };
type Steps = (graph: Graph, id: string) => Step[];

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
  return { steps, hasReverse, unresolved: tallyUnresolved(unresolvedCallsTo(graph, goals), options, damage) };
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
  const idsOf = (nodes: readonly GraphNode[]): string[] =>
    nodes.flatMap((node) => (isCallableKind(node.kind) ? [node] : withContents(graph, node))).map(({ id }) => id);
  const goalIds = new Set(idsOf(goals));
  for (const steps of [...ways, uses]) {
    const chain = shortestChain(
      idsOf(starts),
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

function imports(graph: Graph, id: string): Step[] {
  return edgeSteps(graph, id, ["imports"]);
}

function calls(graph: Graph, from: string): Step[] {
  return directCallees(graph, [from]).map(({ id, sites, through, wiring, via }) => ({
    from,
    to: id,
    kind: wiring ?? "calls",
    sites,
    through,
    via,
  }));
}

function certainCalls(graph: Graph, id: string): Step[] {
  return edgeSteps(graph, id, FLOW_EDGES);
}

/** A function also leads to the functions nested in it, which it may hand out to be called. */
function uses(graph: Graph, from: string): Step[] {
  const nested = isCallableKind(graph.node(from)?.kind ?? "") ? graph.members(from) : [];
  return [
    ...calls(graph, from),
    ...edgeSteps(graph, from, MENTION_EDGES),
    ...nested.map(({ id, path, line }): Step => ({ from, to: id, kind: "contains", sites: [{ path, line }] })),
  ];
}

function edgeSteps(graph: Graph, id: string, kinds: readonly EdgeKind[]): Step[] {
  return graph
    .edgesFrom(id, kinds)
    .map(({ from, to, kind, evidence, via }) => ({ from, to, kind, sites: evidence, via }));
}
