/** What a file, folder or type depends on, and what depends on it. Files go by imports, types by every other edge. */
import { groupBy, unique } from "../graph/collections.ts";
import type { Graph } from "../graph/graph.ts";
import { EDGE_KINDS, type Edge, type EdgeKind, type Evidence, type GraphNode } from "../graph/model.ts";
import { compareText } from "../graph/order.ts";
import { walk } from "../graph/walks.ts";
import { sitesOf } from "./calls.ts";
import {
  type Doubts,
  type NodeSummary,
  nodesOf,
  summarise,
  tallyUnresolved,
  type Unresolved,
  unitOf,
  unresolvedCallsTo,
  withContents,
} from "./summary.ts";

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

export interface DependenciesOptions extends Doubts {
  readonly depth: number;
}

const SYMBOL_EDGES = EDGE_KINDS.filter((kind) => kind !== "imports");

export function dependenciesOf(
  graph: Graph,
  targets: readonly GraphNode[],
  options: DependenciesOptions,
): DependenciesResult {
  const nodes = reach(graph, targets, "to", options);
  const ends = targets
    .flatMap((target) => partsOf(graph, target))
    .flatMap((part) =>
      graph.looseEndsFrom(part.id).filter(({ kind }) => (kind === "imports") === (part.kind === "file")),
    );
  const outside = groupBy(
    ends.filter(({ kind, outcome }) => outcome === "external" && kind !== "calls"),
    (end) => end.package ?? end.name,
  );
  const external = [...outside]
    .map(([name, group]) => ({ name, sites: sitesOf(group) }))
    .sort((left, right) => compareText(left.name, right.name));
  return { targets: targets.map(summarise), nodes, external, unresolved: tallyUnresolved(ends, options) };
}

export function dependentsOf(
  graph: Graph,
  targets: readonly GraphNode[],
  options: DependenciesOptions,
): DependenciesResult {
  const stems = new Set(targets.filter(({ kind }) => kind === "file").map(({ name }) => name.replace(/\..*/, "")));
  const imports = graph.unresolvedImports().filter(({ name }) =>
    name
      .split(/[./\\:]/)
      .slice(-2)
      .some((word) => word && stems.has(word)),
  );
  const ends = [
    ...imports,
    ...unresolvedCallsTo(
      graph,
      targets.flatMap((target) => partsOf(graph, target)),
    ),
  ];
  return {
    targets: targets.map(summarise),
    nodes: reach(graph, targets, "from", options),
    external: [],
    unresolved: tallyUnresolved(ends, options),
  };
}

function reach(
  graph: Graph,
  targets: readonly GraphNode[],
  end: "from" | "to",
  { depth: maxDepth }: DependenciesOptions,
): Dependency[] {
  const byImports = targets[0]?.kind === "file";
  const edgesOf = (id: string): readonly Edge[] => {
    const kinds = byImports ? (["imports"] as const) : SYMBOL_EDGES;
    return end === "to" ? graph.edgesFrom(id, kinds) : graph.edgesTo(id, kinds);
  };
  const stepsFrom = (id: string): [GraphNode, Edge[]][] => {
    const [node] = nodesOf(graph, [id]);
    // Code at the top of a file can depend on a type, but no type depends on the file.
    const own = node && (byImports || node.kind !== "file") ? partsOf(graph, node).map((part) => part.id) : [];
    const inside = new Set(own);
    const edges = own.flatMap(edgesOf).filter((edge) => !inside.has(edge[end]));
    const units = groupBy(edges, (edge) =>
      nodesOf(graph, [edge[end]])
        .map((other) => unitOf(graph, other).id)
        .join(),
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

function partsOf(graph: Graph, node: GraphNode): GraphNode[] {
  return node.kind === "file" ? [node] : withContents(graph, node);
}
