/** For imports whose search path is set outside the source. */
import { baseName, pathIn, type RepoPath } from "../base/paths.ts";
import type { Project } from "../builds/manifests/project.ts";
import { checkoutOf } from "../builds/siblings/providers.ts";
import { isInReach } from "../builds/siblings/reach.ts";

/**
 * All but the importing file. A language that has no manifest gives the `published` folders of a checkout, in which a
 * sibling's file is found by a path such as `tax/rate.h`, though never by a bare name.
 */
export function filesEndingWith(
  specifier: string,
  from: RepoPath,
  project: Project,
  published: readonly string[] = [],
): RepoPath[] {
  const isPublished = (path: RepoPath): boolean =>
    specifier.includes("/") &&
    published.some((folder) => path === pathIn(checkoutOf(project, path), folder + specifier));
  return project
    .filesNamed(baseName(specifier))
    .filter((path) => path !== from && `/${path}`.endsWith(`/${specifier}`))
    .filter((path) => isInReach(project, from, path) || isPublished(path));
}
