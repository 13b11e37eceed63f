/**
 * Joins the maps of all the build systems in a repository into one. It is made on demand, so it is never stale.
 *
 * Invariant: ids are unique, every id that a node mentions is that of a node, and one system's fault spares the others.
 */

import { firstOfEach, groupBy, unique } from "../../base/collections.ts";
import { PortolanError } from "../../base/errors.ts";
import { reportFault } from "../../base/faults.ts";
import { compareText } from "../../base/order.ts";
import type { BuildMap, BuildNode, BuildProblem } from "../../graph/build-map.ts";
import type { Graph } from "../../graph/graph.ts";
import { compareEvidence } from "../../graph/order.ts";
import { WorkNeeded } from "../../graph/work-needed.ts";
import type { Snapshot } from "../../scan/snapshot.ts";
import type { BuildSystem, MapContext, ToolAccess } from "../build-system.ts";
import { SnapshotProject } from "../manifests/snapshot-project.ts";
import { checkoutsIn } from "../siblings/providers.ts";
import { BUILD_SYSTEMS } from "../table.ts";
import { distinctEdges } from "./parts.ts";

export async function readBuildMap(snapshot: Snapshot, graph: Graph, tools?: ToolAccess): Promise<BuildMap> {
  const project = new SnapshotProject(snapshot);
  const own = graph.files().flatMap(({ path, role }) => (role === "vendored" ? [] : path));
  const parts: BuildMap[] = [];
  const readers = new Map<string, BuildSystem>();
  for (const system of BUILD_SYSTEMS) {
    tools?.signal?.throwIfAborted();
    const part = await readPart(system, { manifests: own.filter(system.isManifest), project, graph, tools });
    parts.push(part);
    for (const node of part.nodes) readers.set(node.system, system);
  }
  let map = joinMaps(parts);
  if (checkoutsIn(project).length > 0) map = (await import("../siblings/uses.ts")).withSiblings(map, project);
  if (new Set(readers.values()).size < 2) return map;
  const { withEdgesAcrossSystems } = await import("./cross-system/edges.ts");
  return { ...map, nodes: withEdgesAcrossSystems(map.nodes, readers, project) };
}

export function joinMaps(parts: readonly BuildMap[]): BuildMap {
  const problems = parts.flatMap((part) => part.problems);
  const distinct = [
    ...groupBy(
      parts.flatMap((part) => part.nodes),
      ({ id }) => id,
    ).values(),
  ].flatMap((namesakes) => toldApart(namesakes, problems));
  const ids = new Set(distinct.map(({ id }) => id));
  const nodes = distinct.map((node) => withoutBrokenDependencies(node, ids, problems));
  return {
    roots: parts
      .flatMap(({ roots }) => roots)
      .sort((left, right) => compareText(left.folder, right.folder) || compareText(left.system, right.system)),
    nodes: nodes.sort((left, right) => compareText(left.id, right.id)),
    problems: firstOfEach(problems, ({ path, line, message }) => `${path}:${line}:${message}`).sort(compareEvidence),
  };
}

async function readPart(system: BuildSystem, context: MapContext): Promise<BuildMap> {
  const [path] = context.manifests;
  const nothing = { roots: [], nodes: [], problems: [] };
  if (path === undefined || !system.map) return nothing;
  try {
    return await system.map(context);
  } catch (error) {
    if (error instanceof PortolanError || error instanceof WorkNeeded || context.tools?.signal?.aborted) throw error;
    const message = `the ${system.name} build was not read, ${reportFault(error)}`;
    return { ...nothing, problems: [{ path, line: 1, category: "malformed_manifest", message }] };
  }
}

/** One declaration that two builds reach is one node. A second declaration gets `~2` after its id, as symbols do. */
function toldApart(namesakes: readonly BuildNode[], problems: BuildProblem[]): BuildNode[] {
  const distinct = new Set(firstOfEach(namesakes, ({ evidence }) => JSON.stringify(evidence[0])));
  return namesakes
    .filter((node) => distinct.delete(node))
    .map((node, index) => {
      if (index === 0) return node;
      const message = `there is more than one ${node.kind} called ${node.name} in this folder`;
      for (const place of node.evidence.slice(0, 1))
        problems.push({ ...place, category: "duplicate_node_id", message });
      return { ...node, id: `${node.id}~${index + 1}` };
    });
}

function withoutBrokenDependencies(node: BuildNode, ids: ReadonlySet<string>, problems: BuildProblem[]): BuildNode {
  const edges = distinctEdges(node.dependsOn);
  for (const { to, evidence } of edges.filter((edge) => !ids.has(edge.to))) {
    const message = `${node.name} depends on ${to}, which is not in the build`;
    problems.push({ ...evidence, category: "broken_dependency", message });
  }
  const dependsOn = edges.filter(({ to }) => ids.has(to));
  if (node.kind !== "test") return { ...node, dependsOn };

  const { executable, ...test } = { ...node, dependsOn, covers: unique(node.covers).filter((id) => ids.has(id)) };
  if (executable === undefined) return test;
  if (ids.has(executable)) return { ...test, executable };
  const message = `${node.name} runs ${executable}, which is not in the build`;
  for (const place of node.evidence.slice(0, 1))
    problems.push({ ...place, category: "test_executable_component_not_found", message });
  return test;
}
