/** MSBuild's wildcards, `*`, `?` and `**`, which ignore the case of letters. */
import { extensionOf, folderOf, type RepoPath } from "../../../../base/paths.ts";
import { globMatcher } from "../../../manifests/globs.ts";
import type { Project } from "../../../manifests/project.ts";

export const WILDCARD = /[*?]/;

export function wildcardMatcher(pattern: RepoPath): (path: RepoPath) => boolean {
  const glob = pattern.replace(/[()[\]{}|+@!^$"]/g, "\\$&").replace(/\*\.\*$/, "*");
  const matches = globMatcher([glob.toLowerCase()]);
  return (path) => matches(path.toLowerCase());
}

/** The deepest folder that holds all that a pattern can match. */
export function fixedFolderOf(pattern: RepoPath): RepoPath {
  return folderOf(pattern.slice(0, pattern.search(WILDCARD)) as RepoPath);
}

/** For a pattern that ends with an extension, as those of imports do. */
export function filesMatching(project: Project, pattern: RepoPath): RepoPath[] {
  return project.filesWithExtension(extensionOf(pattern)).filter(wildcardMatcher(pattern));
}
