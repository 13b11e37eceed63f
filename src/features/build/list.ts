/** Lists of build nodes and outside packages. */

import { isWithin, type RepoPath } from "../../base/paths.ts";
import type { BuildNode, BuildRoot, Component } from "../../graph/build-map.ts";
import {
  type BuildGraph,
  type BuildNodeSummary,
  type ExternalPackage,
  packagesOf,
  sourcesOf,
  summariseNode,
} from "./graph.ts";
import type { ListFilter } from "./request.ts";
import { endsWithName } from "./targets.ts";

/** With how many of each it has directly. An aggregator only lists a node, so it is not counted as a dependent. */
export interface ListedNode extends BuildNodeSummary {
  /** The build that it is part of. */
  readonly workspace?: Pick<BuildRoot, "system" | "folder">;
  readonly sources: number;
  readonly dependencies: number;
  readonly dependents: number;
  readonly tests: number;
}

export interface BuildList {
  readonly nodes: readonly ListedNode[];
}

export interface FilteredList extends BuildList {
  /** Only for the kind `package`, and then there are no nodes. */
  readonly packages: readonly ExternalPackage[];
}

/** Every filter must hold. For packages, all but `name` choose the nodes whose packages are listed. */
export function listNodes(graph: BuildGraph, filter: ListFilter, folder: RepoPath): FilteredList {
  const { type, language, system, framework, uses, untested, name = "", sort = "name" } = filter;
  const { kind = framework === undefined ? "component" : "test" } = filter;
  const isNamed = (item: { readonly name: string }): boolean => item.name.toLowerCase().includes(name.toLowerCase());
  const passing = graph.nodes.filter((node) => {
    const summary = summariseNode(node);
    return (
      agrees(type, summary.type) &&
      agrees(language, summary.language) &&
      agrees(system, summary.system) &&
      agrees(framework, summary.framework) &&
      isWithin(node.folder, folder) &&
      (uses === undefined || node.packages?.some((use) => endsWithName(use.name, uses))) &&
      (!untested || (node.kind === "component" && graph.testsOf(node.id).length === 0))
    );
  });
  if (kind === "package") {
    const packages = packagesOf(passing).filter(isNamed);
    if (sort === "dependents") packages.sort((left, right) => right.uses.length - left.uses.length);
    return { nodes: [], packages };
  }
  const nodes = passing
    .filter((node) => (kind === "all" || node.kind === kind) && isNamed(node))
    .map((node) => listed(graph, node));
  if (sort !== "name") nodes.sort((left, right) => right[sort] - left[sort]);
  return { nodes, packages: [] };
}

/** The components that no other component needs. */
export function rootComponents(graph: BuildGraph): BuildList {
  const needed = new Set(graph.components.flatMap((node) => componentsNeededBy(graph, node)));
  return { nodes: graph.components.filter((node) => !needed.has(node)).map((node) => listed(graph, node)) };
}

/** The components that need no other component. */
export function leafComponents(graph: BuildGraph): BuildList {
  const leaves = graph.components.filter((node) => componentsNeededBy(graph, node).length === 0);
  return { nodes: leaves.map((node) => listed(graph, node)) };
}

export function listed(graph: BuildGraph, node: BuildNode): ListedNode {
  const root = graph.rootOf(node);
  return {
    ...summariseNode(node),
    workspace: root && { system: root.system, folder: root.folder },
    sources: sourcesOf(node).length,
    dependencies: graph.dependencies(node.id).length,
    dependents: graph.dependents(node.id).filter(({ from }) => from.kind !== "aggregator").length,
    tests: graph.testsOf(node.id).length,
  };
}

/** Directly, or through aggregators and runners. */
function componentsNeededBy(graph: BuildGraph, component: Component): BuildNode[] {
  const reached = new Set(graph.dependencies(component.id).map(({ to }) => to));
  for (const node of reached) {
    if (node.kind !== "component") for (const { to } of graph.dependencies(node.id)) reached.add(to);
  }
  return [...reached].filter((node) => node.kind === "component" && node !== component);
}

function agrees(wanted: string | undefined, actual: string | undefined): boolean {
  return wanted === undefined || wanted.toLowerCase() === actual?.toLowerCase();
}
