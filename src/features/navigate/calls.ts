/** Who calls a function and what it calls, to any depth, with every call site. */

import { groupBy } from "../../base/collections.ts";
import {
  EDGE_TRAITS,
  FLOW_EDGES,
  MENTION_EDGES,
  SUPERTYPE_EDGES,
  type WiringEdgeKind,
} from "../../graph/edge-kinds.ts";
import type { Graph } from "../../graph/graph.ts";
import {
  type Edge,
  type Evidence,
  type GraphNode,
  isCallableKind,
  isTypeKind,
  type UnboundReference,
} from "../../graph/model.ts";
import { compareEvidence } from "../../graph/order.ts";
import { walk } from "../../graph/walks.ts";
import { damageAffecting } from "../../query/damage.ts";
import { mayDispatchTo, overridersOf } from "../../query/dispatch.ts";
import { possibleRequestsTo, routeOf } from "../../query/routes.ts";
import {
  type Doubts,
  isInTest,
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
  /** Requests that match no route, but may be for one in the answer. Present when there are any. */
  readonly unmatched?: Unresolved;
}

export interface CallTree {
  readonly node: NodeSummary;
  /** For callers: it lies in a test. */
  readonly inTest?: true;
  /** Nearest first. */
  readonly calls: readonly CallStep[];
  /** For callers: code that uses the target without calling it, as a callback for instance. */
  readonly references?: readonly Reference[];
  /** For callees: what the target calls outside the repository, by qualified name. */
  readonly external?: readonly { readonly name: string; readonly sites: readonly Evidence[] }[];
  /** For callees: the functions and types declared in a function, whose calls are their own. */
  readonly nested?: readonly NodeSummary[];
}

export interface Reference extends Pick<CallStep, "node" | "sites" | "inTest"> {
  /** For a subtype, however far down: the id of the type that it extends or implements. */
  readonly supertype?: string;
}

export interface CallStep {
  readonly node: NodeSummary;
  /** The id of the node one step nearer to the target. */
  readonly parent: string;
  readonly depth: number;
  readonly sites: readonly Evidence[];
  readonly inTest?: true;
  /** The id of the interface or overridden method that the call names, when it may run this code only by dispatch. */
  readonly through?: string;
  /** For a step that a framework takes in place of a call: the kind of its edge, and the framework. */
  readonly wiring?: WiringEdgeKind;
  readonly via?: string;
}

export interface CallsOptions extends Doubts, Stoppable {
  readonly depth: number;
}

export interface Hop extends Pick<CallStep, "sites" | "through" | "wiring" | "via"> {
  readonly id: string;
}

export function callersOf(graph: Graph, nodes: readonly GraphNode[], options: CallsOptions): CallsResult {
  const targets = nodes.flatMap((node) => withConstructors(graph, node));
  const trees = targets.map((target): CallTree => {
    const uses = graph.edgesTo(target.id, MENTION_EDGES);
    const references = [...groupBy(uses, ({ from }) => from)].flatMap(([id, edges]) =>
      nodesOf(graph, [id]).map((node) => ({ ...userAt(graph, node), sites: sitesOf(edges) })),
    );
    return {
      ...userAt(graph, target),
      calls: stepsFrom(graph, target, (id) => testsLast(graph, directCallers(graph, id)), options),
      references: withSubtypes(graph, target, references),
    };
  });
  const used = [...targets, ...expanded(graph, trees, options)];
  const damage = damageAffecting(graph, () => ({ used, reached: reachedIn(trees) }));
  const handled = trees.flatMap(({ calls }) => calls.flatMap(({ node, wiring }) => (wiring === "handles" ? node : [])));
  const routes = [...targets, ...handled].flatMap((node) => routeOf(graph, node) ?? []);
  const unresolved = tallyUnresolved(unresolvedCallsTo(graph, used), options, damage);
  return { targets: trees, unresolved, ...unmatchedAmong(possibleRequestsTo(graph, routes), options) };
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
  const unbound = [...callers].flatMap((id) => graph.unboundReferencesFrom(id));
  const [ends = [], requests = []] = ["calls", "requests"].map((wanted) =>
    unbound.filter(({ kind }) => kind === wanted),
  );
  const damage = damageAffecting(graph, () => ({ users: nodesOf(graph, [...callers]), reached: reachedIn(trees) }));
  return { targets: trees, unresolved: tallyUnresolved(ends, options, damage), ...unmatchedAmong(requests, options) };
}

/** The subtypes further down do not name the type, but are asked for with those that do. */
function withSubtypes(graph: Graph, { id }: GraphNode, references: readonly Reference[]): Reference[] {
  const below = walk(
    [id],
    (each) => graph.edgesTo(each, SUPERTYPE_EDGES),
    ({ from }) => from,
  );
  const direct = new Map(references.map((each) => [each.node.id, each]));
  const subtypes = [...below].flatMap(({ step: { from, to, evidence }, isRepeat }) =>
    nodesOf(graph, isRepeat ? [] : [from]).map((node) => {
      const sites = sitesOf([{ evidence }, { evidence: direct.get(from)?.sites ?? [] }]);
      direct.delete(from);
      return { ...userAt(graph, node), sites, supertype: to };
    }),
  );
  return [...subtypes, ...direct.values()];
}

function unmatchedAmong(requests: readonly UnboundReference[], doubts: Doubts): Pick<CallsResult, "unmatched"> {
  return requests.length > 0 ? { unmatched: tallyUnresolved(requests, doubts) } : {};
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
    withoutInlineHandlers(graph, graph.edgesTo(through ?? id, FLOW_EDGES))
      // An override that calls the method it overrides is calling up, not dispatching.
      .filter((edge) => through === undefined || (edge.from !== id && mayDispatchTo(graph, edge, id)))
      .map((edge) => ({ id: edge.from, sites: edge.evidence, through, ...wiringOf(edge) })),
  );
}

/** A call in an inline handler is made by its route, not by the function that declares the route. */
function withoutInlineHandlers(graph: Graph, edges: readonly Edge[]): readonly Edge[] {
  const isOfRoute = ({ from, via }: Edge): boolean => via !== undefined && graph.node(from)?.kind === "route";
  const inline = edges
    .filter((edge) => edge.kind !== "handles" && edge.kind !== "guards" && isOfRoute(edge))
    .flatMap(({ evidence }) => evidence);
  if (inline.length === 0) return edges;
  return edges.flatMap((edge) => {
    const evidence = edge.evidence.filter(
      (site) => isOfRoute(edge) || !inline.some((each) => compareEvidence(each, site) === 0),
    );
    return evidence.length > 0 ? { ...edge, evidence } : [];
  });
}

function wiringOf({ kind, via }: Edge): Pick<Hop, "wiring" | "via"> {
  return EDGE_TRAITS[kind].use === "wiring" ? { wiring: kind as WiringEdgeKind, via } : {};
}

/** With the methods that override what is called, in the order of the calls. */
export function directCallees(graph: Graph, ids: readonly string[]): Hop[] {
  const edges = groupBy(
    ids.flatMap((id) => graph.edgesFrom(id, FLOW_EDGES)),
    ({ to }) => to,
  );
  const direct = [...edges].map(
    ([id, group]): Hop => ({ id, sites: sitesOf(group), ...(group[0] && wiringOf(group[0])) }),
  );
  direct.sort(({ sites: [left] }, { sites: [right] }) => (left && right ? compareEvidence(left, right) : 0));
  return direct.flatMap((hop) => {
    const calls = edges.get(hop.id) ?? [];
    const others = overridersOf(graph, hop.id).filter(
      (id) => !ids.includes(id) && calls.some((call) => mayDispatchTo(graph, call, id)),
    );
    return [hop, ...others.map((id) => ({ ...hop, id, through: hop.id }))];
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
  const steps = [...walk([target.id], next, ({ id }) => id, maxDepth)];
  // A route and its handler are as one, so the step between them is free.
  const seen = new Set([target.id, ...steps.filter(({ depth }) => depth < maxDepth).map(({ step }) => step.id)]);
  const last = steps.filter(
    ({ step, depth }) => depth === maxDepth && step.wiring === "handles" && !seen.has(step.id) && seen.add(step.id),
  );
  const beyond = last.flatMap(({ step: { id } }) =>
    next(id).map((step) => ({ step, parent: id, depth: maxDepth + 1 })),
  );
  return [...steps, ...beyond].flatMap(({ step: { id, ...hop }, parent, depth }) =>
    nodesOf(graph, [id]).map((node) => ({ ...userAt(graph, node), parent, depth, ...hop })),
  );
}

function userAt(graph: Graph, node: GraphNode): Pick<CallStep, "node" | "inTest"> {
  return { node: summarise(node), ...(isInTest(graph, node) && { inTest: true }) };
}

/** The nodes whose own callers or callees are part of the answer. */
export function expanded(graph: Graph, trees: readonly CallTree[], { depth }: CallsOptions): GraphNode[] {
  return nodesOf(
    graph,
    trees.flatMap(({ calls }) =>
      calls
        .filter((step) => step.depth < depth || (step.depth === depth && step.wiring === "handles"))
        .map(({ node }) => node.id),
    ),
  );
}

function reachedIn(trees: readonly CallTree[]): NodeSummary[] {
  return trees.flatMap(({ calls }) => calls.map(({ node }) => node));
}

function testsLast(graph: Graph, hops: readonly Hop[]): Hop[] {
  const rankOf = ({ sites }: Hop): number => Number(graph.file(sites[0]?.path ?? "")?.role === "test");
  return hops.toSorted((left, right) => rankOf(left) - rankOf(right));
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
