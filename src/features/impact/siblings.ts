/** What sibling checkouts mean for an impact: which of them a change can reach, and whose tests would not run it. */

import { appendTo, firstOfEach } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import { isWithin, type RepoPath, ROOT } from "../../base/paths.ts";
import { howToUseSource } from "../../builds/siblings/advice.ts";
import { describeProviders, isOf, isPartOf } from "../../builds/siblings/uses.ts";
import type { BuildRoot, SiblingUse } from "../../graph/build-map.ts";
import { importedPairs } from "../../graph/imports.ts";
import { walk } from "../../graph/walks.ts";
import { checkoutAmong } from "../../scan/checkouts.ts";
import type { BuildGraph } from "../build/graph.ts";
import { affectedNodes } from "./affected-build.ts";
import type { Step } from "./result.ts";
import type { RankedTest } from "./selection.ts";
import type { CodeView } from "./source.ts";

/** Pairs of checkouts, of which the first uses the second. */
const usesInCode = derived(({ graph, checkouts }: CodeView) => {
  const checkoutOf = (path: string): RepoPath => checkoutAmong(checkouts, path as RepoPath);
  const uses = graph.couplings("files").map(({ from, to }) => [from, to].map(checkoutOf));
  return [...uses, ...importedPairs(graph.importGroups(), checkoutOf)].filter(([from, to]) => from !== to);
});

/**
 * Drops the tests that only a guess, such as a shared name or a common folder, leads to from an unrelated checkout.
 * `views` are the work tree and the revision, which alone knows who used what was removed.
 */
export function inRelatedCheckouts(
  tests: readonly RankedTest[],
  changed: readonly RepoPath[],
  build: BuildGraph,
  views: readonly [CodeView, ...CodeView[]],
): readonly RankedTest[] {
  const [{ checkouts, graph }] = views;
  if (checkouts.length === 0) return tests;
  const checkoutOf = (path: RepoPath = ROOT): RepoPath => checkoutAmong(checkouts, path);
  const inBuild = [
    ...build.nodes.flatMap(({ folder, dependsOn }) => dependsOn.map(({ to }) => [folder, build.node(to)?.folder])),
    ...(build.map.siblings ?? []).flatMap(({ user, providers }) => providers.map(({ folder }) => [user, folder])),
  ];
  const users = new Map<RepoPath, RepoPath[]>();
  for (const [from, to] of [...inBuild, ...views.flatMap(usesInCode)])
    if (checkoutOf(from) !== checkoutOf(to)) appendTo(users, checkoutOf(to), checkoutOf(from));
  const starts = changed.map(checkoutOf);
  // What lies above the checkouts, such as a workspace file, may bear on all. So may a parent POM, which is no node.
  if (starts.includes(ROOT) || changed.some((path) => isParentPom(build, path))) return tests;
  const steps = walk<RepoPath>(
    starts,
    (checkout) => users.get(checkout as RepoPath) ?? [],
    (user) => user,
  );
  const related = new Set([...starts, ...[...steps].map(({ step }) => step)]);

  const libraries = build.components.filter(({ type }) => type.endsWith("library")).map(({ folder }) => folder);
  const products = new Set([...libraries, ...graph.routes().map(({ node }) => node.path)].map(checkoutOf));
  return tests.filter(({ name, runBy, reach, chain }) => {
    const checkout = checkoutOf(runBy[0]?.folder ?? (name as RepoPath));
    // A checkout of end-to-end tests needs no other, and has no library or route of its own.
    const isFromOutside = ({ kind }: Step): boolean =>
      kind === "browses" || (kind === "may-request" && !products.has(checkout));
    return related.has(checkout) || reach === "direct" || chain.some(isFromOutside);
  });
}

/** One sentence for each package through which the change reaches a sibling only on paper. */
export function siblingCaveats(
  build: BuildGraph,
  changed: readonly RepoPath[],
  affected: ReadonlyMap<string, unknown>,
  tests: readonly RankedTest[],
  workingFolder = ROOT,
): string[] {
  const isAffected = ({ manager, providers }: SiblingUse): boolean =>
    providers.some(({ folder }) => {
      const built = build.components.filter((node) => isPartOf(manager, folder, node));
      return built.length > 0
        ? built.some(({ id }) => affected.has(id))
        : changed.some((path) => isWithin(path, folder));
    });
  const selected = tests.filter((test) => test.selected);
  const isTested = ({ user, evidence }: SiblingUse): boolean => {
    const needing = affectedNodes(build, [evidence.path]);
    return selected.some(({ name, runBy }) =>
      runBy.length > 0 ? runBy.some(({ id }) => needing.has(id)) : isWithin(name as RepoPath, user),
    );
  };
  const uses = (build.map.siblings ?? []).filter(
    (use) => isAffected(use) && (use.providers.length > 1 || isTested(use)),
  );
  const buildAt = (manager: string, folder = ROOT): Pick<BuildRoot, "folder" | "system"> =>
    build.map.roots.findLast((root) => isOf(manager, root) && isWithin(folder, root.folder)) ?? {
      folder,
      system: manager,
    };
  const versionedFirst = [...uses.filter(({ version }) => version), ...uses];
  return firstOfEach(versionedFirst, ({ manager, user, name }) => `${buildAt(manager, user).folder}\0${name}`).map(
    (use) => {
      const { manager, name, version, providers } = use;
      const home = buildAt(manager, use.user);
      const [user, sources] = [home.folder || ".", describeProviders(providers)];
      if (providers.length > 1)
        return `${user} needs ${name}, which ${sources} publish. It is linked to none of them, so tests of ${user} may be missing`;
      const release = `an installed release of ${name}${version ? ` (for ${version})` : ""}`;
      const cure = howToUseSource(use, home, buildAt(manager, providers[0]?.folder), workingFolder);
      return `The tests of ${user} run against ${release}, not the source in ${sources}, unless you ${cure}`;
    },
  );
}

function isParentPom(build: BuildGraph, path: RepoPath): boolean {
  return /(^|\/)pom\.xml$/.test(path) && !build.components.some(({ evidence }) => evidence[0]?.path === path);
}
