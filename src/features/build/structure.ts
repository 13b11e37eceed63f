/** The shape of the whole build: its order, its longest chain, where languages meet, and how complex it is. */

import { groupBy, unique } from "../../base/collections.ts";
import type { BuildNode } from "../../graph/build-map.ts";
import type { Evidence } from "../../graph/model.ts";
import { stronglyConnected } from "../../graph/walks.ts";
import { type BuildGraph, type BuildNodeSummary, type Link, packagesOf, summariseNode } from "./graph.ts";

export interface BuildOrder {
  /** The nodes of a stage need only earlier stages, so they can be built in parallel. */
  readonly stages: readonly (readonly BuildNodeSummary[])[];
  /** Nodes that need each other have no order, and share a stage. */
  readonly cycles: readonly (readonly BuildNodeSummary[])[];
}

export interface BuildEdges {
  readonly edges: readonly EdgeSummary[];
}

export interface EdgeSummary {
  readonly from: BuildNodeSummary;
  readonly to: BuildNodeSummary;
  readonly evidence: Evidence;
}

export interface BuildComplexity {
  readonly score: number;
  /** As a percentage of the highest score among the paper's repositories, so it can pass 100. */
  readonly normalised: number;
  readonly level: "low" | "medium" | "high";
  readonly terms: readonly { readonly name: string; readonly count: number; readonly weight: number }[];
}

/** The npm monorepo in the artifact of the Repository Intelligence Graph paper, whose weights and levels these are too. */
const HIGHEST_PUBLISHED_SCORE = 257;

/** Of every component, or of one node; with the runners that those need. */
export function buildOrder(graph: BuildGraph, target?: BuildNode): BuildOrder {
  const needed = graph.closure(target ? [target] : graph.components);
  const groups = groupsOf(graph, needed);
  const isWork = ({ kind }: BuildNode): boolean => kind !== "aggregator";
  const stageOf = new Map<BuildNode, number>();
  for (const group of groups) {
    const before = group
      .flatMap(({ id }) => graph.dependencies(id))
      .reduce((latest, { to }) => Math.max(latest, stageOf.get(to) ?? 0), 0);
    for (const node of group) stageOf.set(node, before + (group.some(isWork) ? 1 : 0));
  }
  const work = graph.nodes.filter((node) => stageOf.has(node) && isWork(node));
  return {
    stages: [...groupBy(work, (node) => stageOf.get(node) ?? 0)]
      .sort(([left], [right]) => left - right)
      .map(([, nodes]) => nodes.map(summariseNode)),
    cycles: groups.filter(({ length }) => length > 1).map((group) => group.map(summariseNode)),
  };
}

/** From a component down. It leaves out the edges inside a cycle, where no chain is the longest. */
export function longestChain(graph: BuildGraph): BuildEdges {
  return { edges: chainIn(graph, () => true).map(summariseLink) };
}

export function crossLanguageEdges(graph: BuildGraph): BuildEdges {
  const links = graph.components.flatMap(({ id }) => graph.dependencies(id));
  const crosses = ({ from, to }: Link): boolean => languagesOf([from, to]).length === 2;
  return { edges: links.filter(crosses).map(summariseLink) };
}

export function complexityOf(graph: BuildGraph): BuildComplexity {
  const { components } = graph;
  const gathering = components.filter(({ type, dependsOn }) => type === "interpreted" && dependsOn.length >= 2);
  const terms = [
    { name: "components", count: components.length, weight: 2 },
    { name: "languages", count: languagesOf(components).length, weight: 10 },
    { name: "packages", count: packagesOf(graph.nodes).length, weight: 3 },
    { name: "depth", count: chainIn(graph, ({ from }) => from.kind === "component").length, weight: 8 },
    { name: "aggregators", count: gathering.length, weight: 5 },
    { name: "cross-language", count: Math.min(1, crossLanguageEdges(graph).edges.length), weight: 15 },
  ];
  const score = terms.reduce((sum, { count, weight }) => sum + count * weight, 0);
  const normalised = Math.round((100 * score) / HIGHEST_PUBLISHED_SCORE);
  return { score, normalised, level: normalised < 30 ? "low" : normalised < 70 ? "medium" : "high", terms };
}

/** Nodes that all need each other form one group, and a group comes after all that it needs. */
export function groupsOf(graph: BuildGraph, nodes: readonly BuildNode[]): BuildNode[][] {
  return stronglyConnected(new Map(nodes.map((node) => [node, graph.dependencies(node.id).map(({ to }) => to)])));
}

export function summariseLink({ from, to, evidence }: Link): EdgeSummary {
  return { from: summariseNode(from), to: summariseNode(to), evidence };
}

function chainIn(graph: BuildGraph, isFollowed: (link: Link) => boolean): Link[] {
  const best = new Map<BuildNode, { readonly length: number; readonly first: Link }>();
  const lengthFrom = (node: BuildNode): number => best.get(node)?.length ?? 0;
  for (const group of groupsOf(graph, graph.components)) {
    const members = new Set(group);
    for (const link of group.flatMap(({ id }) => graph.dependencies(id))) {
      const length = 1 + lengthFrom(link.to);
      if (isFollowed(link) && !members.has(link.to) && length > lengthFrom(link.from))
        best.set(link.from, { length, first: link });
    }
  }
  const [start] = graph.components.toSorted((left, right) => lengthFrom(right) - lengthFrom(left));
  const chain: Link[] = [];
  for (let step = start && best.get(start); step; step = best.get(step.first.to)) chain.push(step.first);
  return chain;
}

function languagesOf(nodes: readonly BuildNode[]): string[] {
  return unique(
    nodes.flatMap((node) => (node.kind === "component" && node.language !== "UNKNOWN" ? node.language : [])),
  );
}
