/** The edges between build systems: a node whose manifest starts another system's build depends on what that builds. */

import { folderOf, isWithin, joinPath, type RepoPath, ROOT } from "../../../base/paths.ts";
import type { BuildNode, Component, Invocation } from "../../../graph/build-map.ts";
import type { BuildSystem } from "../../build-system.ts";
import type { Project } from "../../manifests/project.ts";
import { buildStartedBy, type StartedBuild } from "./commands.ts";
import { invocationsOf } from "./invocations.ts";

/** These tools build all that lies below the folder where they are run. The others do only from a workspace's root. */
const RECURSIVE = new Set(["cmake", "meson", "maven", "gradle"]);

/** `readers` gives the reader of each node's `system`, as one reader serves npm, pnpm and Yarn. */
export function withEdgesAcrossSystems(
  nodes: readonly BuildNode[],
  readers: ReadonlyMap<string, BuildSystem>,
  project: Project,
): readonly BuildNode[] {
  const testPrograms = new Set(nodes.map((node) => node.kind === "test" && node.executable));
  const products = nodes.filter((node) => node.kind === "component").filter(({ id }) => !testPrograms.has(id));
  return nodes.map((node) => {
    const edges = new Map(node.dependsOn.map((edge) => [edge.to, edge]));
    const own = readers.get(node.system)?.name;
    for (const invocation of invocationsOf(node, own, project)) {
      const started = buildStartedBy(invocation.words);
      const other = [...readers.values()].find(({ name }) => name === started?.system && name !== own);
      if (!started || !other) continue;
      const candidates = products.filter(({ system }) => readers.get(system) === other);
      for (const { id } of builtBy(invocation, started, other, candidates, project)) {
        if (!edges.has(id)) edges.set(id, { to: id, evidence: invocation.evidence });
      }
    }
    return edges.size > node.dependsOn.length ? { ...node, dependsOn: [...edges.values()] } : node;
  });
}

/** Only the topmost: the others are reached through those. */
function builtBy(
  invocation: Invocation,
  { places, names = [] }: StartedBuild,
  system: BuildSystem,
  candidates: readonly Component[],
  project: Project,
): Component[] {
  const built = places.flatMap((place) => {
    const folder = folderAt(place.replace(/\/\.\.\.$/, ""), invocation.folder, project);
    if (folder === undefined) return [];
    const below = candidates.filter((node) => isWithin(node.folder, folder));
    if (place.endsWith("/...")) return below;
    const own = below.filter((node) => node.folder === folder);
    if (own.length === 0 && !project.filesIn(folder).some(system.isManifest)) return [];
    if (names.length > 0) return below.filter(({ name }) => names.includes(name));
    return own.length === 0 || RECURSIVE.has(system.name) ? below : own;
  });
  const needed = new Set(built.flatMap(({ dependsOn }) => dependsOn.map(({ to }) => to)));
  return built.filter(({ id }) => !needed.has(id));
}

function folderAt(place: string, from: RepoPath, project: Project): RepoPath | undefined {
  const root = project.root === undefined ? undefined : `${project.root.replaceAll("\\", "/")}/`;
  const path = root && `${place}/`.startsWith(root) ? joinPath(ROOT, place.slice(root.length)) : joinPath(from, place);
  return path !== undefined && project.hasFile(path) ? folderOf(path) : path;
}
