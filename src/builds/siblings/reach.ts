/** Keeps a search by a file's name out of the checkouts that nothing depends on. */
import { unique } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { Project } from "../manifests/project.ts";
import { areSiblings, checkoutOf, foldersNeededBy } from "./providers.ts";
import { ECOSYSTEMS } from "./table.ts";

/** A file's own checkout, and those that it depends on by any manifest. */
export function checkoutsNeededBy(project: Project, path: RepoPath): RepoPath[] {
  const folders = Object.values(ECOSYSTEMS).flatMap((ecosystem) => [...foldersNeededBy(project, ecosystem, path)]);
  return unique([path, ...folders].map((each) => checkoutOf(project, each)));
}

export function isInReach(project: Project, from: RepoPath, path: RepoPath): boolean {
  return !areSiblings(project, from, path) || checkoutsNeededBy(project, from).includes(checkoutOf(project, path));
}

export function filesNamedInReach(project: Project, from: RepoPath, name: string): RepoPath[] {
  return project.filesNamed(name).filter((path) => isInReach(project, from, path));
}
