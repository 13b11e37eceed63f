/** Which of the repository's packages a manifest means by a name or a path. */

import { appendTo, groupBy } from "../../../base/collections.ts";
import { foldersAbove, nearest, pathIn, type RepoPath } from "../../../base/paths.ts";
import { roleOf } from "../../../scan/roles.ts";
import type { Field } from "../../manifests/field.ts";
import { isFixture, listMembers, type Members } from "../../manifests/members.ts";
import type { Project } from "../../manifests/project.ts";
import { inOneCheckout } from "../../siblings/providers.ts";
import { COMPOSER_JSON, type ComposerManifest, composerManifest } from "./manifest.ts";

/** Those in a file's folder and above it, innermost first. */
export function manifestsAround(project: Project, path: RepoPath): ComposerManifest[] {
  return foldersAbove(path)
    .map((folder) => pathIn(folder, COMPOSER_JSON))
    .filter((file) => project.hasFile(file))
    .map((file) => composerManifest(project, file));
}

/** The packages at some `url`s of a manifest's path repositories. */
export function packagesAt(project: Project, { folder }: ComposerManifest, urls: readonly Field[]): Members {
  return listMembers(project, { root: folder, patterns: urls, manifest: COMPOSER_JSON });
}

/**
 * The package that a path repository offers. Failing that, the nearest of the name, since the parts of a monorepo are
 * published apart and ask for each other plainly; or one that holds it, and so replaces it at its own version.
 */
export function providerOf(project: Project, asker: ComposerManifest, name: string): ComposerManifest | undefined {
  const { named, replacing } = project.cached(indexPackages, "");
  const offered = manifestsAround(project, asker.path).flatMap(({ path }) => project.cached(offeredBy, path));
  // Without a path, a sibling checkout's package is installed as a release.
  const namesakes = (named.get(name) ?? replacing.get(name) ?? []).filter(
    ({ folder }) => inOneCheckout(project, asker.path, folder) || offered.includes(folder),
  );
  if (namesakes.length < 2) return namesakes[0];
  const listed = offered.flatMap((folder) => namesakes.filter((each) => each.folder === folder));
  const [found, rival] = nearest(asker.path, namesakes, ({ folder }) => folder);
  return listed[0] ?? (rival ? undefined : found);
}

/** A package, and those of the repository that are installed with it. */
export function packagesUsedBy(project: Project, own: ComposerManifest): ComposerManifest[] {
  const reached = new Map([[own.path, own]]);
  for (const manifest of reached.values()) {
    for (const { name, scope } of manifest.requirements) {
      const provider = (scope === "runtime" || manifest === own) && providerOf(project, own, name);
      if (provider && !reached.has(provider.path)) reached.set(provider.path, provider);
    }
  }
  return [...reached.values()];
}

/** The names of the packages that it holds, each with the line that says so. */
export function partsOf({ top }: ComposerManifest): [name: string, Field][] {
  const replaced = top.at("replace").entries();
  return replaced.filter(([, { text }]) => text === "self.version").map(([name, field]) => [name.toLowerCase(), field]);
}

export function offeredBy(project: Project, path: RepoPath): readonly RepoPath[] {
  const manifest = composerManifest(project, path);
  return packagesAt(project, manifest, manifest.pathRepositories).folders;
}

function indexPackages(project: Project) {
  const manifests = project
    .filesNamed(COMPOSER_JSON)
    .filter((path) => !isFixture(path) && roleOf(path, "") !== "vendored")
    .map((path) => composerManifest(project, path));
  const replacing = new Map<string, ComposerManifest[]>();
  for (const manifest of manifests) for (const [name] of partsOf(manifest)) appendTo(replacing, name, manifest);
  return { named: groupBy(manifests, ({ name }) => name), replacing };
}
