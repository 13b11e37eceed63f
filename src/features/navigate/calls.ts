/** Who calls a function and what it calls, to any depth, with every call site. */

import { groupBy } from "../../base/collections.ts";
import { CALL_EDGES, MENTION_EDGES } from "../../graph/edge-kinds.ts";
import type { Graph } from "../../graph/graph.ts";
import { type Edge, type Evidence, type GraphNode, isCallableKind, isTypeKind } from "../../graph/model.ts";
import { compareEvidence } from "../../graph/order.ts";
import { walk } from "../../graph/walks.ts";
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

export interface CallsResult {
  /** One for each overload. */
  readonly targets: readonly CallTree[];
  readonly unresolved: Unresolved;
}

export interface CallTree {
  readonly node: NodeSummary;
  /** Nearest first. */
  readonly calls: readonly CallStep[];
  /** For callers: code that uses the target without calling it, as a callback for instance. */
  readonly references?: readonly { readonly node: NodeSummary; readonly sites: readonly Evidence[] }[];
  /** For callees: what the target calls outside the repository, by qualified name. */
  readonly external?: readonly { readonly name: string; readonly sites: readonly Evidence[] }[];
  /** For callees: the functions and types declared in a function, whose calls are their own. */
  readonly nested?: readonly NodeSummary[];
}

export interface CallStep {
  readonly node: NodeSummary;
  /** The id of the node one step nearer to the target. */
  readonly parent: string;
  readonly depth: number;
  readonly sites: readonly Evidence[];
  /** The id of the interface or overridden method that the call names, when it may run this code only by dispatch. */
  readonly through?: string;
}

export interface CallsOptions extends Doubts, Stoppable {
  readonly depth: number;
}

export interface Hop {
  readonly id: string;
  readonly sites: readonly Evidence[];
  readonly through?: string;
}

export function callersOf(graph: Graph, nodes: readonly GraphNode[], options: CallsOptions): CallsResult {
  const targets = nodes.flatMap((node) => withConstructors(graph, node));
  const trees = targets.map((target): CallTree => {
    const uses = graph.edgesTo(target.id, MENTION_EDGES);
    const references = [...groupBy(uses, ({ from }) => from)].flatMap(([id, edges]) =>
      nodesOf(graph, [id]).map((node) => ({ node: summarise(node), sites: sitesOf(edges) })),
    );
    return {
      node: summarise(target),
      calls: stepsFrom(graph, target, (id) => testsLast(graph, directCallers(graph, id)), options),
      references,
    };
  });
  const used = [...targets, ...expanded(graph, trees, options)];
  const damage = damageAffecting(graph, () => ({ used, reached: reachedIn(trees) }));
  return { targets: trees, unresolved: tallyUnresolved(unresolvedCallsTo(graph, used), options, damage) };
}

export function calleesOf(graph: Graph, nodes: readonly GraphNode[], options: CallsOptions): CallsResult {
  const trees = nodes.map((target): CallTree => {
    const parts = codeOf(graph, target);
    const ends = parts
      .flatMap(({ id }) => graph.unboundReferencesFrom(id))
      .filter(({ kind, outcome }) => kind === "calls" && outcome === "external");
    const external = [...groupBy(ends, ({ name }) => name)].map(([name, group]) => ({ name, sites: sitesOf(group) }));
    const hopsFrom = (id: string): Hop[] =>
      directCallees(graph, id === target.id ? parts.map((part) => part.id) : [id]);
    const nested = (isCallableKind(target.kind) ? graph.members(target.id) : []).map(summarise);
    return { node: summarise(target), calls: stepsFrom(graph, target, hopsFrom, options), external, nested };
  });
  const callers = new Set(
    [...nodes.flatMap((node) => codeOf(graph, node)), ...expanded(graph, trees, options)].map(({ id }) => id),
  );
  const ends = [...callers].flatMap((id) => graph.unboundReferencesFrom(id)).filter(({ kind }) => kind === "calls");
  const damage = damageAffecting(graph, () => ({ users: nodesOf(graph, [...callers]), reached: reachedIn(trees) }));
  return { targets: trees, unresolved: tallyUnresolved(ends, options, damage) };
}

/** With those that call a method that this one overrides. */
export function directCallers(graph: Graph, id: string): Hop[] {
  const overridden = walk(
    [id],
    (each) => graph.edgesFrom(each, ["overrides"]),
    ({ to }) => to,
  );
  const declared = [...overridden].filter(({ isRepeat }) => !isRepeat).map(({ step }) => step.to);
  return [undefined, ...declared].flatMap((through) =>
    graph
      .edgesTo(through ?? id, CALL_EDGES)
      // An override that calls the method it overrides is calling up, not dispatching.
      .filter(({ from, callsUp }) => through === undefined || !(callsUp || from === id))
      .map(({ from, evidence }) => ({ id: from, sites: evidence, through })),
  );
}

/** With the methods that override what is called, in the order of the calls. */
export function directCallees(graph: Graph, ids: readonly string[]): Hop[] {
  const edges = groupBy(
    ids.flatMap((id) => graph.edgesFrom(id, CALL_EDGES)),
    ({ to }) => to,
  );
  const direct = [...edges].map(([id, group]) => ({ id, sites: sitesOf(group) }));
  direct.sort(({ sites: [left] }, { sites: [right] }) => (left && right ? compareEvidence(left, right) : 0));
  return direct.flatMap((hop) => {
    if (edges.get(hop.id)?.every(({ callsUp }) => callsUp)) return [hop];
    const overriding = [
      ...walk(
        [hop.id],
        (each) => graph.edgesTo(each, ["overrides"]),
        ({ from }) => from,
      ),
    ];
    const others = overriding.filter(({ isRepeat, step }) => !isRepeat && !ids.includes(step.from));
    return [hop, ...others.map(({ step }) => ({ id: step.from, sites: hop.sites, through: hop.id }))];
  });
}

function stepsFrom(
  graph: Graph,
  target: GraphNode,
  hopsFrom: (id: string) => Hop[],
  { depth: maxDepth, signal }: CallsOptions,
): CallStep[] {
  const next = (id: string): Hop[] => {
    signal?.throwIfAborted();
    return hopsFrom(id);
  };
  return [...walk([target.id], next, ({ id }) => id, maxDepth)].flatMap(
    ({ step: { id, sites, through }, parent, depth }) =>
      nodesOf(graph, [id]).map((node) => ({ node: summarise(node), parent, depth, sites, through })),
  );
}

/** The nodes whose own callers or callees are part of the answer. */
function expanded(graph: Graph, trees: readonly CallTree[], { depth }: CallsOptions): GraphNode[] {
  return nodesOf(
    graph,
    trees.flatMap(({ calls }) => calls.filter((step) => step.depth < depth).map(({ node }) => node.id)),
  );
}

function reachedIn(trees: readonly CallTree[]): NodeSummary[] {
  return trees.flatMap(({ calls }) => calls.map(({ node }) => node));
}

function testsLast(graph: Graph, hops: readonly Hop[]): Hop[] {
  const isInTest = ({ sites }: Hop): number => Number(graph.file(sites[0]?.path ?? "")?.role === "test");
  return hops.toSorted((left, right) => isInTest(left) - isInTest(right));
}

export function withConstructors(graph: Graph, node: GraphNode): GraphNode[] {
  return isTypeKind(node.kind)
    ? [node, ...graph.members(node.id).filter(({ kind }) => kind === "constructor")]
    : [node];
}

/** A type or file calls what its functions do. A function's nested functions are steps of their own. */
export function codeOf(graph: Graph, node: GraphNode): GraphNode[] {
  return isCallableKind(node.kind) ? [node] : withContents(graph, node);
}

export function sitesOf(edges: readonly Pick<Edge, "evidence">[]): Evidence[] {
  const sites = edges.flatMap(({ evidence }) => evidence).sort(compareEvidence);
  return sites.filter((site, index) => index === 0 || compareEvidence(site, sites[index - 1] ?? site) !== 0);
}
