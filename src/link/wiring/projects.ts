/** Tells apart the programs of a repository, such as its services and its front end. */
import { foldersAbove, type RepoPath, ROOT } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";
import { BUILD_SYSTEMS } from "../../builds/table.ts";
import { dialectOf } from "../../languages/table.ts";

/** The folder of the nearest manifest. */
export function projectOf(project: Project, path: RepoPath): RepoPath {
  return foldersAbove(path).find((folder) => project.cached(hasManifest, folder)) ?? ROOT;
}

export function areApart(project: Project, one: RepoPath, other: RepoPath): boolean {
  const [ours, theirs] = [one, other].map((path) => dialectOf(path)?.language.rules.family);
  return ours !== theirs || projectOf(project, one) !== projectOf(project, other);
}

function hasManifest(project: Project, folder: RepoPath): boolean {
  return project.filesIn(folder).some((file) => BUILD_SYSTEMS.some((system) => system.isManifest(file)));
}
