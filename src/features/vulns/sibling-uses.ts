/** The uses of a package that the graph binds to a sibling checkout. What runs is the installed release all the same. */
import { folderOf, isWithin, relativePath } from "../../base/paths.ts";
import type { Dependency } from "../../builds/lockfiles/routes.ts";
import { OSV_ECOSYSTEMS, useBehind } from "../../builds/siblings/uses.ts";
import type { SiblingUse } from "../../graph/build-map.ts";
import type { Graph } from "../../graph/graph.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import type { Use } from "./result.ts";

export function usesInSiblings(graph: Graph, siblings: readonly SiblingUse[], dependency: Dependency): Use[] {
  const { ecosystem, name } = dependency;
  const own = siblings.filter((use) => OSV_ECOSYSTEMS[use.manager] === ecosystem && use.name === name);
  const isInstalledFor = (path: SiblingUse["user"]): boolean =>
    dependency.copies.some(({ resolution }) => isWithin(path, resolution.folder));
  return graph.files().flatMap(({ path }) => {
    if (!own.some(({ user }) => isWithin(path, user)) || !isInstalledFor(path)) return [];
    return (["imports", "calls"] as const).flatMap((kind) =>
      graph.edgesIn(path, [kind]).flatMap(({ from: node, to, evidence }) => {
        const target = graph.node(to);
        const provider = target && useBehind(own, path, target.path);
        if (!target || !provider) return [];
        // Go's advisories name packages within a module.
        const inner = ecosystem === "Go" ? relativePath(provider.folder, folderOf(target.path)) : "";
        const module = inner ? `${name}/${inner}` : name;
        const used = target.kind === "file" ? module : `${module}.${qualifiedNameOf(target)}`;
        return evidence.map(({ line }) => ({ path, line, node, kind, name: used }));
      }),
    );
  });
}
