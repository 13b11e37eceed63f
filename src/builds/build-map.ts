/** Joins the maps of all the build systems in a repository into one. It is made on demand, so it is never stale. */
import type { BuildMap } from "../graph/build-map.ts";
import type { Graph } from "../graph/graph.ts";
import { compareEvidence, compareText } from "../graph/order.ts";
import type { Snapshot } from "../scan/snapshot.ts";
import type { ToolAccess } from "./build-system.ts";
import { SnapshotProject } from "./snapshot-project.ts";
import { BUILD_SYSTEMS } from "./table.ts";

export async function readBuildMap(snapshot: Snapshot, graph: Graph, tools?: ToolAccess): Promise<BuildMap> {
  const project = new SnapshotProject(snapshot);
  const own = graph.files().filter(({ role }) => role !== "vendored");
  const parts: BuildMap[] = [];
  for (const system of BUILD_SYSTEMS) {
    const manifests = own.map(({ path }) => path).filter(system.isManifest);
    if (system.map && manifests.length > 0) parts.push(await system.map({ manifests, project, graph, tools }));
  }
  return {
    roots: parts
      .flatMap(({ roots }) => roots)
      .sort((left, right) => compareText(left.folder, right.folder) || compareText(left.system, right.system)),
    nodes: parts.flatMap(({ nodes }) => nodes).sort((left, right) => compareText(left.id, right.id)),
    problems: parts.flatMap(({ problems }) => problems).sort(compareEvidence),
  };
}
