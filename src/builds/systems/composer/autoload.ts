/** The files that Composer's autoloader can load. */
import { foldersAbove, joinPath, type RepoPath } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import { globMatcher } from "../../manifests/globs.ts";
import type { Project } from "../../manifests/project.ts";
import { type ComposerManifest, composerManifest } from "./manifest.ts";
import { manifestsAround, packagesUsedBy } from "./packages.ts";

export type Section = "autoload" | "autoload-dev";

/** The files, folders and globs in a section. */
export function autoloadEntries({ top }: ComposerManifest, section: Section): Field[] {
  const byPrefix = ["psr-4", "psr-0"].flatMap((standard) => top.at(section, standard).values());
  return [...byPrefix, top.at(section, "classmap"), top.at(section, "files")].flatMap((paths) => paths.items());
}

/** A path in a manifest starts at its folder, even with a slash before it. */
export function pathOfEntry({ folder, text }: Field): RepoPath | undefined {
  return text === undefined ? undefined : joinPath(folder, `./${text}`);
}

/** Gives the length of the longest entry of a section that takes in a file, or -1. */
export function autoloadMatcher(manifest: ComposerManifest, section: Section): (path: RepoPath) => number {
  const entries = autoloadEntries(manifest, section).flatMap((entry) => pathOfEntry(entry) ?? []);
  const plain = new Set(entries);
  const matches = globMatcher(entries.filter((entry) => entry.includes("*")));
  return (path) => [path, ...foldersAbove(path)].find((each) => plain.has(each) || matches(each))?.length ?? -1;
}

/** Whether a file is autoloaded by the package that holds `from`, or by one that it requires. */
export function isAutoloadedFor(project: Project, from: RepoPath, path: RepoPath): boolean {
  const [own] = manifestsAround(project, from);
  return own !== undefined && project.cached(reachOf, own.path).some((depthOf) => depthOf(path) >= 0);
}

function reachOf(project: Project, path: RepoPath): ((path: RepoPath) => number)[] {
  const own = composerManifest(project, path);
  return [
    autoloadMatcher(own, "autoload-dev"),
    ...packagesUsedBy(project, own).map((each) => autoloadMatcher(each, "autoload")),
  ];
}
