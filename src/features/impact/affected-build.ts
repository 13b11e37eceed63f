/** The nodes of the build map that changed files belong to, and all that depends on those. */

import { appendTo } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import { folderOf, isWithin, nearest, type RepoPath } from "../../base/paths.ts";
import type { BuildNode } from "../../graph/build-map.ts";
import { walk } from "../../graph/walks.ts";
import { roleOf } from "../../scan/roles.ts";
import { type BuildGraph, declarationOf, sourcesOf } from "../build/graph.ts";
import { buildOrder } from "../build/structure.ts";
import { isAside, isInDocs } from "./file-purposes.ts";
import type { AffectedComponent, Step } from "./result.ts";

export const ownerFinderOf = derived(ownerFinder);
const orderOf = derived((build: BuildGraph) => buildOrder(build));

/** By id, each with its chain to a changed file. */
export function affectedNodes(build: BuildGraph, paths: readonly RepoPath[]): Map<string, readonly Step[]> {
  const ownersOf = ownerFinderOf(build);
  const chains = new Map<string, readonly Step[]>();
  for (const path of paths) {
    for (const node of ownersOf(path).filter(({ id }) => !chains.has(id))) {
      chains.set(node.id, [{ from: node.id, to: path, kind: "contains", evidence: declarationOf(node) }]);
    }
  }
  const linksTo = (id: string) => [
    ...build.dependents(id),
    ...build.testsNeeding(id).flatMap((test) => build.dependencies(test.id).filter(({ to }) => to.id === id)),
  ];
  for (const { step, parent, isRepeat } of walk([...chains.keys()], linksTo, ({ from }) => from.id)) {
    const first: Step = { from: step.from.id, to: parent, kind: "depends-on", evidence: step.evidence };
    if (!isRepeat) chains.set(first.from, [first, ...(chains.get(parent) ?? [])]);
  }
  return chains;
}

export function inBuildOrder(build: BuildGraph, chains: ReadonlyMap<string, readonly Step[]>): AffectedComponent[] {
  return orderOf(build)
    .stages.map((stage) => stage.filter(({ id, kind }) => kind === "component" && chains.has(id)))
    .filter(({ length }) => length > 0)
    .flatMap((stage, index) =>
      stage.map((node) => ({
        node,
        stage: index + 1,
        chain: chains.get(node.id) ?? [],
        command: build.components.find(({ id }) => id === node.id)?.command,
      })),
    );
}

function ownerFinder(build: BuildGraph): (path: RepoPath) => readonly BuildNode[] {
  const [compiling, declared] = [new Map<RepoPath, BuildNode[]>(), new Map<RepoPath, BuildNode[]>()];
  for (const node of build.nodes) {
    for (const path of sourcesOf(node)) appendTo(compiling, path, node);
    for (const { path } of node.evidence) appendTo(declared, path, node);
  }
  const below = (folder: RepoPath) => build.nodes.filter((node) => isWithin(node.folder, folder));
  return (path) => {
    const [role, folder] = [roleOf(path, ""), folderOf(path)];
    const listing = compiling.get(path);
    if (role !== "config" && listing) return listing;
    if (isAside(path) || (isInDocs(path) && !declared.has(path))) return [];
    // The manifest, lock file and settings at the top of a build bear on all of it.
    const systems = build.map.roots.filter((root) => root.folder === folder).map(({ system }) => system);
    const governed = role === "config" ? below(folder).filter(({ system }) => systems.includes(system)) : [];
    const known = [...(listing ?? []), ...(declared.get(path) ?? []), ...governed];
    if (known.length > 0) return known;
    // Test data and helpers go with the nearest tests; resources, headers and removed files with the folder's component.
    if (role === "test") return nearest(path, build.tests, (test) => test.sources[0] ?? test.folder);
    const around = build.components.filter((node) => isWithin(path, node.folder));
    return nearest(path, around, (node) => node.folder);
  };
}
