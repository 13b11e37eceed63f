/** The dependencies that a build fetches, though a sibling checkout holds their source; and their edges in the build map. */

import { groupBy } from "../../base/collections.ts";
import { isWithin, type RepoPath } from "../../base/paths.ts";
import type { BuildEdge, BuildMap, BuildNode, SiblingUse } from "../../graph/build-map.ts";
import { compareEvidence } from "../../graph/order.ts";
import { type Ecosystem, INSTALLERS } from "../lockfiles/resolution.ts";
import type { Project } from "../manifests/project.ts";
import { distinctEdges } from "../map/parts.ts";
import { checkoutOf, packagesOf, providersOf } from "./providers.ts";
import { ECOSYSTEMS } from "./table.ts";

/** By place. */
export function siblingUses(project: Project): SiblingUse[] {
  const uses = Object.values(ECOSYSTEMS).flatMap((ecosystem) =>
    packagesOf(project, ecosystem).flatMap(({ folder: user, needs }) =>
      needs.flatMap(({ folder: source, name, ...need }): SiblingUse | [] => {
        if (source !== undefined || name === undefined) return [];
        const providers = providersOf(project, ecosystem, user, { name, version: need.version }).map(
          ({ folder, version }) => ({ folder, version, checkout: checkoutOf(project, folder) }),
        );
        return providers.length > 0 ? { ...need, manager: ecosystem.manager, name, user, providers } : [];
      }),
    ),
  );
  return uses.sort((left, right) => compareEvidence(left.evidence, right.evidence));
}

/** Each such package stays among a node's outside ones too, since that is what its build installs. */
export function withSiblings(map: BuildMap, project: Project): BuildMap {
  const siblings = siblingUses(project);
  // Go's edges join packages and not modules, so its own map makes them.
  const byUser = groupBy(
    siblings.filter(({ manager, providers }) => manager !== "go" && providers.length === 1),
    ({ user }) => user,
  );
  const components = groupBy(
    map.nodes.filter(({ kind }) => kind === "component"),
    ({ folder }) => folder,
  );
  const edgesOf = (node: BuildNode): BuildEdge[] =>
    (byUser.get(node.folder) ?? [])
      .filter((use) => isOf(use.manager, node) && (use.scope === "test") === (node.kind === "test"))
      .flatMap(({ manager, providers: [provider], evidence }) => {
        const built = (provider && components.get(provider.folder)?.filter((each) => isOf(manager, each))) ?? [];
        const libraries = built.filter((each) => each.kind === "component" && each.type !== "executable");
        return (libraries.length > 0 ? libraries : built).map(({ id }) => ({ to: id, evidence }));
      });
  const nodes = map.nodes.map((node) =>
    node.kind === "runner" ? node : { ...node, dependsOn: distinctEdges([...node.dependsOn, ...edgesOf(node)]) },
  );
  return { ...map, nodes, siblings };
}

/** The dependency through which one file uses another of a sibling, with the package that holds the other. */
export function useBehind(
  siblings: readonly SiblingUse[],
  from: RepoPath,
  to: RepoPath,
): { readonly use: SiblingUse; readonly folder: RepoPath } | undefined {
  const fitting = siblings.flatMap((use) =>
    use.providers.flatMap(({ folder }) => (isWithin(from, use.user) && isWithin(to, folder) ? { use, folder } : [])),
  );
  return fitting.sort((left, right) => left.folder.length - right.folder.length).at(-1);
}

/** By manager. */
export const OSV_ECOSYSTEMS: Readonly<Partial<Record<string, Ecosystem>>> = {
  npm: "npm",
  pypi: "PyPI",
  cargo: "crates.io",
  go: "Go",
  maven: "Maven",
  gem: "RubyGems",
  composer: "Packagist",
  nuget: "NuGet",
};

/** Whether a node is built from the package in a folder. A Go module has one for each folder below. */
export function isPartOf(manager: string, folder: RepoPath, node: BuildNode): boolean {
  return isOf(manager, node) && (manager === "go" ? isWithin(node.folder, folder) : node.folder === folder);
}

/** One folder may hold the manifests of several systems. */
export function isOf(manager: string, { system }: Pick<BuildNode, "system">): boolean {
  const ecosystem = OSV_ECOSYSTEMS[manager];
  return ecosystem !== undefined && INSTALLERS[ecosystem].includes(system);
}

export function describeProviders(providers: SiblingUse["providers"]): string {
  return providers.map(({ folder, version }) => (folder || ".") + (version ? ` (${version})` : "")).join(" and ");
}
