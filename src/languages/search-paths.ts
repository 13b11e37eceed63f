/** For imports whose search path is set outside the source. */
import { baseName, type RepoPath } from "../base/paths.ts";
import type { Project } from "../builds/manifests/project.ts";

/** All but the importing file. */
export function filesEndingWith(specifier: string, from: RepoPath, project: Project): RepoPath[] {
  return project
    .filesNamed(baseName(specifier))
    .filter((path) => path !== from && `/${path}`.endsWith(`/${specifier}`));
}
