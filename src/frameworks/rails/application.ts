/** Where a Rails application lies, and what it puts on the load path. */
import { baseName, folderOf, foldersAbove, joinPath, type RepoPath } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";
import type { LocalModule } from "../../languages/language.ts";
import type { ModuleRequest } from "../../syntax/facts/expressions.ts";

/** Each folder directly in `app` is on the load path. */
export function inApplication(
  { specifier, style }: ModuleRequest,
  from: RepoPath,
  project: Project,
): LocalModule | undefined {
  const application = style || specifier.startsWith(".") ? undefined : applicationAround(project, from);
  if (application === undefined) return undefined;
  const ending = `/${specifier}.rb`;
  const path = project
    .filesNamed(baseName(ending))
    .filter((file) => file !== from && file.endsWith(ending))
    .find((file) => folderOf(file.slice(0, -ending.length) as RepoPath) === joinPath(application, "app"));
  return path && { kind: "file", path };
}

/** The innermost Rails application around a file. */
export function applicationAround(project: Project, path: RepoPath): RepoPath | undefined {
  return foldersAbove(path).find((folder) => project.cached(isApplication, folder));
}

/** An engine has routes but no `application.rb`. */
function isApplication(project: Project, folder: RepoPath): boolean {
  const marks = [joinPath(folder, "config/application.rb"), joinPath(folder, "config/routes.rb")];
  return marks.some((path) => path !== undefined && project.hasFile(path));
}
