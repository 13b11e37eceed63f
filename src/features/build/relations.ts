/** One node in full, what it needs, and what needs it. */

import { unique, uniqueBy } from "../../base/collections.ts";
import type { BuildNode, Command } from "../../graph/build-map.ts";
import { chained, formatCommand } from "../../graph/commands.ts";
import type { Evidence } from "../../graph/model.ts";
import { walk } from "../../graph/walks.ts";
import {
  type BuildGraph,
  type BuildNodeSummary,
  type ExternalPackage,
  type Link,
  packagesOf,
  sourcesOf,
  summariseNode,
} from "./graph.ts";
import { buildOrder } from "./structure.ts";
import { commandsFor } from "./test-commands.ts";

export interface BuildStep {
  readonly node: BuildNodeSummary;
  /** The id of the node or package that it was first reached from. */
  readonly parent: string;
  readonly depth: number;
  /** Of the edge between the two. */
  readonly evidence: Evidence;
}

export interface BuildDependencies {
  readonly target: BuildNodeSummary;
  /** Each once, nearest first. */
  readonly nodes: readonly BuildStep[];
  /** The target's own; when transitive, also those that its dependencies need outside their tests. */
  readonly packages: readonly ExternalPackage[];
}

export interface BuildDependents {
  readonly target: BuildNodeSummary | ExternalPackage;
  /** Each once, nearest first. */
  readonly nodes: readonly BuildStep[];
  /** Those that need the target; when transitive, also those that need any of `nodes`. */
  readonly tests: readonly BuildNodeSummary[];
}

export interface BuildNodeDetails {
  readonly node: BuildNodeSummary;
  readonly folder: string;
  readonly evidence: readonly Evidence[];
  readonly artifact?: string;
  readonly targetFrameworks?: readonly string[];
  /** Builds a component or runs a test, from the root of the repository; for a runner, what it runs. */
  readonly command?: string;
  readonly sources: readonly string[];
  readonly dependencies: readonly BuildStep[];
  readonly dependents: readonly BuildStep[];
  readonly packages: readonly ExternalPackage[];
  /** For a component, its tests. */
  readonly tests: readonly BuildNodeSummary[];
  /** For a test, the components that it is a test of. */
  readonly covers: readonly BuildNodeSummary[];
}

export function detailsOf(graph: BuildGraph, node: BuildNode): BuildNodeDetails {
  const { nodes: dependencies, packages } = dependenciesOf(graph, node, 1);
  const covered = node.kind === "test" ? node.covers.flatMap((id) => graph.node(id) ?? []) : [];
  return {
    node: summariseNode(node),
    folder: node.folder,
    evidence: node.evidence,
    artifact: node.kind === "component" ? node.artifact : undefined,
    targetFrameworks: node.kind === "component" ? node.targetFrameworks : undefined,
    command: commandOf(graph, node),
    sources: sourcesOf(node),
    dependencies,
    dependents: dependentsOf(graph, node, 1).nodes,
    packages,
    tests: graph.testsOf(node.id).map(summariseNode),
    covers: covered.map(summariseNode),
  };
}

export function dependenciesOf(graph: BuildGraph, target: BuildNode, depth: number): BuildDependencies {
  const nodes = stepsFrom([target.id], (id) => graph.dependencies(id), "to", depth);
  const inherited = (depth > 1 ? nodes : [])
    .flatMap(({ node }) => graph.node(node.id) ?? [])
    .map((node) => ({ ...node, packages: node.packages?.filter(({ scope }) => scope !== "test") ?? [] }));
  return { target: summariseNode(target), nodes, packages: packagesOf([target, ...inherited]) };
}

export function dependentsOf(graph: BuildGraph, target: BuildNode | ExternalPackage, depth: number): BuildDependents {
  const above = (ids: readonly string[], steps: number): BuildStep[] =>
    stepsFrom(ids, (id) => graph.dependents(id), "from", steps);
  const testsNeeding = (ids: readonly string[]): BuildNodeSummary[] =>
    unique(ids.flatMap((id) => graph.testsNeeding(id))).map(summariseNode);
  const idsOf = (steps: readonly BuildStep[]): string[] => (depth > 1 ? steps.map(({ node }) => node.id) : []);

  if ("kind" in target) {
    const nodes = above([target.id], depth);
    return { target: summariseNode(target), nodes, tests: testsNeeding([target.id, ...idsOf(nodes)]) };
  }
  const users = uniqueBy(target.uses, ({ by }) => by.id).flatMap(({ by, evidence }) => {
    const node = graph.node(by.id);
    return node ? { node: summariseNode(node), parent: target.id, depth: 1, evidence } : [];
  });
  // What only a component's tests need is not passed on to its dependents.
  const passing = unique(target.uses.filter(({ scope }) => scope !== "test").map(({ by }) => by.id));
  const further = above(passing, depth - 1)
    .filter(({ node }) => !target.uses.some(({ by }) => by.id === node.id))
    .map((step) => ({ ...step, depth: step.depth + 1 }));
  const nodes = [...users, ...further];
  return { target, nodes, tests: testsNeeding(idsOf(nodes)) };
}

function stepsFrom(
  starts: readonly string[],
  linksOf: (id: string) => readonly Link[],
  end: "from" | "to",
  maxDepth: number,
): BuildStep[] {
  return [...walk(starts, linksOf, (link) => link[end].id, maxDepth)]
    .filter(({ isRepeat }) => !isRepeat)
    .map(({ step, parent, depth }) => ({ node: summariseNode(step[end]), parent, depth, evidence: step.evidence }));
}

function commandOf(graph: BuildGraph, node: BuildNode): string | undefined {
  const lines = commandsOf(graph, node).map((command) => formatCommand(command, graph));
  return chained(lines).join(" ") || undefined;
}

function commandsOf(graph: BuildGraph, node: BuildNode): Command[] {
  if (node.kind !== "test") return node.kind !== "aggregator" && node.command ? [node.command] : [];
  if (!node.selector) return [];
  const needed = buildOrder(graph, node).stages.flatMap((stage) => stage.map(({ id }) => id));
  return commandsFor(graph, [node], needed);
}
