/** What a file, folder or type depends on, and what depends on it. Uses count as well as imports, since many need none. */

import { groupBy, unique } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import type { Graph } from "../../graph/graph.ts";
import {
  EDGE_KINDS,
  type Edge,
  type EdgeKind,
  type Evidence,
  type GraphNode,
  type UnboundReference,
} from "../../graph/model.ts";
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
  unitOf,
  unresolvedCallsTo,
  withContents,
} from "../../query/summary.ts";
import { sitesOf } from "./calls.ts";

export interface DependenciesResult {
  readonly targets: readonly NodeSummary[];
  /** Each once, nearest first. */
  readonly nodes: readonly Dependency[];
  /** What the targets themselves import or extend from outside the repository. Empty for dependents. */
  readonly external: readonly { readonly name: string; readonly sites: readonly Evidence[] }[];
  readonly unresolved: Unresolved;
}

export interface Dependency {
  readonly node: NodeSummary;
  /** The id of the node one step nearer to the target. */
  readonly parent: string;
  readonly depth: number;
  readonly kinds: readonly EdgeKind[];
  readonly sites: readonly Evidence[];
}

export interface DependenciesOptions extends Doubts, Stoppable {
  readonly depth: number;
}

export function dependenciesOf(
  graph: Graph,
  targets: readonly GraphNode[],
  options: DependenciesOptions,
): DependenciesResult {
  const nodes = reach(graph, targets, "to", options);
  const outside = groupBy(
    targets
      .flatMap((target) => unboundReferencesOf(graph, target))
      .filter(({ kind, outcome }) => outcome === "external" && kind !== "calls"),
    (end) => end.package ?? end.name,
  );
  const external = [...outside]
    .map(([name, group]) => ({ name, sites: sitesOf(group) }))
    .sort((left, right) => compareText(left.name, right.name));
  const isNews = isOutside(targets, nodes);
  const mayLeadElsewhere = ({ kind, outcome, name }: UnboundReference): boolean =>
    kind === "calls" && outcome === "unresolved" && graph.symbolsNamed(name).some(isNews);
  const users = followed(graph, targets, nodes, options);
  const ends = users.flatMap((node) => [
    ...unboundReferencesOf(graph, node),
    ...(node.kind === "file" ? graph.unboundReferencesIn(node.path).filter(mayLeadElsewhere) : []),
  ]);
  const damage = damageAffecting(graph, () => ({ users: users.flatMap((node) => withContents(graph, node)) }));
  return { targets: targets.map(summarise), nodes, external, unresolved: tallyUnresolved(ends, options, damage) };
}

export function dependentsOf(
  graph: Graph,
  targets: readonly GraphNode[],
  options: DependenciesOptions,
): DependenciesResult {
  const nodes = reach(graph, targets, "from", options);
  const used = followed(graph, targets, nodes, options);
  const stems = new Set(used.filter(({ kind }) => kind === "file").map(({ name }) => name.replace(/\..*/, "")));
  const imports = graph.unresolvedImports().filter(({ name }) =>
    name
      .split(/[./\\:]/)
      .slice(-2)
      .some((word) => word && stems.has(word)),
  );
  const isNews = isOutside(targets, nodes);
  const contents = used.flatMap((node) => withContents(graph, node));
  const calls = unresolvedCallsTo(graph, contents);
  const damage = damageAffecting(graph, () => ({ used: contents, reached: nodes.map(({ node }) => node) }));
  const ends = [
    ...imports,
    ...(targets[0]?.kind === "file" ? calls.filter(({ evidence }) => evidence.some(isNews)) : calls),
  ];
  return {
    targets: targets.map(summarise),
    nodes,
    external: [],
    unresolved: tallyUnresolved(ends, options, damage),
  };
}

function reach(
  graph: Graph,
  targets: readonly GraphNode[],
  end: "from" | "to",
  { depth: maxDepth, signal }: DependenciesOptions,
): Dependency[] {
  const byFiles = targets[0]?.kind === "file";
  const unitAt = (id: string): string =>
    nodesOf(graph, [id])
      .map((node) => (byFiles ? node.path : unitOf(graph, node).id))
      .join();
  const stepsFrom = (id: string): [GraphNode, Edge[]][] => {
    signal?.throwIfAborted();
    // Code at the top of a file can depend on a type, but no type depends on the file.
    const own = nodesOf(graph, [id]).flatMap((node) =>
      byFiles || node.kind !== "file" ? withContents(graph, node) : [],
    );
    const inside = new Set(own.map((part) => part.id));
    const edges = [...inside].flatMap((part) => (end === "to" ? graph.edgesFrom(part) : graph.edgesTo(part)));
    const units = groupBy(
      edges.filter((edge) => !inside.has(edge[end])),
      (edge) => unitAt(edge[end]),
    );
    return nodesOf(graph, [...units.keys()].sort(compareText)).map((unit) => [unit, units.get(unit.id) ?? []]);
  };
  return [
    ...walk(
      targets.map(({ id }) => id),
      stepsFrom,
      ([unit]) => unit.id,
      maxDepth,
    ),
  ]
    .filter(({ isRepeat }) => !isRepeat)
    .map(({ step: [unit, edges], parent, depth }) => {
      const kinds = unique(edges.map(({ kind }) => kind)).sort(
        (left, right) => EDGE_KINDS.indexOf(left) - EDGE_KINDS.indexOf(right),
      );
      return { node: summarise(unit), parent, depth, kinds, sites: sitesOf(edges) };
    });
}

/** The nodes whose own dependencies or dependents are part of the answer. */
function followed(
  graph: Graph,
  targets: readonly GraphNode[],
  reached: readonly Dependency[],
  { depth }: DependenciesOptions,
): GraphNode[] {
  const ids = reached.filter((step) => step.depth < depth).map(({ node }) => node.id);
  return [...targets, ...nodesOf(graph, ids).filter(({ kind }) => kind !== "file" || targets[0]?.kind === "file")];
}

/** Between files, an unresolved call matters only if it could add one to the answer. */
function isOutside(
  targets: readonly GraphNode[],
  reached: readonly Dependency[],
): (place: { readonly path: string }) => boolean {
  const paths = new Set<string>([...targets, ...reached.map(({ node }) => node)].map(({ path }) => path));
  return ({ path }) => !paths.has(path);
}

/** A file's imports, or the calls and supertypes in a symbol. */
function unboundReferencesOf(graph: Graph, node: GraphNode): UnboundReference[] {
  const isFile = node.kind === "file";
  return (isFile ? [node] : withContents(graph, node))
    .flatMap(({ id }) => graph.unboundReferencesFrom(id))
    .filter(({ kind }) => (kind === "imports") === isFile);
}
