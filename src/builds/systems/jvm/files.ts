import { isWithin, joinPath, pathFrom, pathIn, type RepoPath } from "../../../base/paths.ts";
import { roleOf } from "../../../scan/roles.ts";
import type { MapContext } from "../../build-system.ts";
import type { Project } from "../../manifests/project.ts";

/** Those below `src/main` that hold the code which is indexed. */
export const SOURCE_FOLDERS = ["java", "kotlin"];

/** All that reading a build takes. Linking has no graph yet. */
export type Manifests = Pick<MapContext, "manifests" | "project">;

/** A manifest among tests, or among the sources of another, is data: a sample for a plugin's tests, or a template. */
export function isFixture({ manifests }: Manifests, manifest: RepoPath): boolean {
  if (roleOf(manifest, "") === "test") return true;
  const isAmongSourcesOf = (other: RepoPath): boolean =>
    ["main", "test", "it"].some((set) => {
      const sources = joinPath(other, "..", "src", set);
      return sources !== undefined && isWithin(manifest, sources);
    });
  return manifest.includes("src/") && manifests.some(isAmongSourcesOf);
}

/** The wrapper script, where the build has one, since it pins the version of the tool. */
export function launcher(project: Project, folder: RepoPath, program: string): string {
  return project.hasFile(pathIn(folder, `${program}w`)) ? `./${program}w` : program;
}

/** How a command that runs in `folder` names `path`. */
export function pathArgument(folder: RepoPath, path: RepoPath): string {
  return pathFrom(folder, path) || ".";
}
