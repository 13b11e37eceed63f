/**
 * The build map in the JSON form of the paper "Repository Intelligence Graph".
 *
 * Invariant: every id in a document names an entry of it. Nodes and packages have the same ids in every slice.
 */

import { groupBy, unique } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import type { BuildNode, BuildRoot } from "../../graph/build-map.ts";
import type { Evidence } from "../../graph/model.ts";
import { type BuildGraph, type ExternalPackage, packageId, packagesOf, sourcesOf } from "./graph.ts";
import type { RigBuild, RigDocument, RigNode, RigSources } from "./rig-document.ts";
import { groupsOf } from "./structure.ts";
import { byImportance, caveatsOf, summariseRoot } from "./summary.ts";

/** What a document holds. In each list, what matters most comes first. */
export interface Slice {
  readonly roots: readonly BuildRoot[];
  readonly nodes: readonly BuildNode[];
  readonly packages: readonly ExternalPackage[];
  /** The nodes whose source files are written out. */
  readonly withSources: readonly BuildNode[];
}

const PREFIXES = { component: "comp", aggregator: "agg", runner: "runner", test: "test" } as const;

/** Closed under dependencies: the whole map, or one node with its tests and all that those need. */
export function sliceOf(graph: BuildGraph, focus?: BuildNode): Slice {
  const nodes = focus
    ? unique([...graph.closure([focus]), ...graph.closure(graph.testsOf(focus.id))])
    : groupsOf(graph, [...byImportance(graph), ...graph.nodes]).flat();
  return {
    roots: focus ? unique(nodes.flatMap((node) => graph.rootOf(node) ?? [])) : graph.roots(),
    nodes,
    packages: packagesOf(nodes).sort((left, right) => right.uses.length - left.uses.length),
    withSources: nodes
      .filter((node) => sourcesOf(node).length > 0)
      .sort((left, right) => sourcesOf(left).length - sourcesOf(right).length),
  };
}

export function asRig(graph: BuildGraph, name: string, slice: Slice, omitted?: RigBuild["omitted"]): RigDocument {
  const [kept, withSources] = [new Set(slice.nodes), new Set(slice.withSources)];
  const keptPackages = new Map(slice.packages.map((each) => [each.id, each]));
  const nodes = graph.nodes.filter((node) => kept.has(node));
  // A package and its manager share one counter.
  const packages = packagesOf(graph.nodes).flatMap(({ id }, index) => {
    const found = keptPackages.get(id);
    return found ? { ...found, rigId: `pkg-${2 * index + 1}`, managerId: `pkg-${2 * index + 2}` } : [];
  });
  const ids = new Map(packages.map(({ id, rigId }) => [id, rigId]));
  for (const [kind, group] of groupBy(graph.nodes, (node) => node.kind)) {
    for (const [index, node] of group.entries()) if (kept.has(node)) ids.set(node.id, `${PREFIXES[kind]}-${index + 1}`);
  }
  const idsOf = (keys: readonly string[]): string[] =>
    unique(keys.flatMap((key) => ids.get(key) ?? [])).sort(byCounter);

  const evidence = new Map<string, RigDocument["evidence"][number]>();
  const cite = (places: readonly Evidence[]): string[] => {
    const line = unique(places.map(({ path, line }) => `${path}:${line}`));
    const entry = evidence.get(line.join("\0")) ?? { id: `evidence-${evidence.size + 1}`, line };
    evidence.set(line.join("\0"), entry);
    return [entry.id];
  };
  const common = (node: BuildNode): RigNode => ({
    id: ids.get(node.id) ?? node.id,
    name: node.name,
    depends_on_ids: idsOf(node.dependsOn.map(({ to }) => to)),
    omitted_dependencies: graph.dependencies(node.id).filter(({ to }) => !kept.has(to)).length || undefined,
    evidence_ids: cite(node.evidence),
  });
  const sources = (node: BuildNode): RigSources =>
    withSources.has(node)
      ? { source_files: sourcesOf(node) }
      : { source_files: [], omitted_source_files: sourcesOf(node).length || undefined };

  return {
    repo: { name, root: "." },
    build: { ...headerOf(graph, slice.roots), ...caveatsOf(graph.map), omitted },
    components: nodes
      .filter((node) => node.kind === "component")
      .map((node) => ({
        ...common(node),
        relative_path: node.artifact,
        locations: [],
        type: node.type,
        programming_language: node.language,
        ...sources(node),
        external_packages_ids: idsOf(node.packages.map(packageId)),
      })),
    aggregators: nodes.filter(({ kind }) => kind === "aggregator").map(common),
    runners: nodes
      .filter((node) => node.kind === "runner")
      .map((node) => {
        const named = graph.dependencies(node.id).filter(({ to }) => node.arguments.includes(to.name));
        return { ...common(node), arguments: node.arguments, args_nodes_ids: idsOf(named.map(({ to }) => to.id)) };
      }),
    tests: nodes
      .filter((node) => node.kind === "test")
      .map((node) => {
        const program = graph.node(node.executable ?? "");
        return {
          ...common(node),
          test_executable_component_id: program && ids.get(program.id),
          test_components_ids: idsOf(program?.kind === "component" ? [program.id] : []),
          components_being_tested_ids: idsOf(node.covers),
          ...sources(node),
          test_framework: node.framework,
        };
      }),
    external_packages: packages.map(({ rigId, managerId, name, versions, uses }) => ({
      id: rigId,
      name,
      package_manager_id: managerId,
      versions,
      evidence_ids: cite(uses.slice(0, 1).map((use) => use.evidence)),
    })),
    package_managers: packages.map(({ managerId, manager, name }) => ({
      id: managerId,
      name: manager,
      package_name: name,
    })),
    evidence: [...evidence.values()],
  };
}

function headerOf(graph: BuildGraph, roots: readonly BuildRoot[]): RigBuild {
  const [main, ...others] = roots.map((root) => summariseRoot(root, graph));
  const otherRoots = others.map(({ system, folder, commands }) => ({
    system,
    directory: folder || ".",
    configure_cmd: commands.configure,
    test_cmd: commands.test,
    build_cmd: commands.build,
    install_cmd: commands.install,
  }));
  return {
    system: main?.system ?? null,
    generator: null,
    type: main?.buildType ?? null,
    configure_cmd: main?.commands.configure ?? null,
    test_cmd: main?.commands.test ?? null,
    build_cmd: main?.commands.build ?? null,
    install_cmd: main?.commands.install ?? null,
    build_directory: main?.buildFolder ?? null,
    output_directory: main?.outputFolder ?? null,
    install_directory: null,
    systems: unique(roots.map(({ system }) => system)).sort(compareText),
    other_roots: others.length > 0 ? otherRoots : undefined,
  };
}

/** `comp-2` comes before `comp-10`. */
function byCounter(left: string, right: string): number {
  return compareText(left.charAt(0), right.charAt(0)) || left.length - right.length || compareText(left, right);
}
