/** Finds the models of the application that a label names, as in `"shop.Order"`. */

import { baseName, folderOf, foldersAbove, joinPath, nearest, type RepoPath } from "../../base/paths.ts";
import { isInReach } from "../../builds/siblings/reach.ts";
import type { LocalModule, SourceProject } from "../../languages/language.ts";
import { fileAmong } from "../../languages/python/modules.ts";
import type { ModuleRequest } from "../../syntax/facts/expressions.ts";

/** The specifier is a label, which by default is the name of the application's folder, or empty for the file's own. */
export const APP_STYLE = "django app";

export function resolveApp(request: ModuleRequest, from: RepoPath, project: SourceProject): LocalModule | undefined {
  if (request.style !== APP_STYLE) return undefined;
  const modelsIn = (app: RepoPath): LocalModule | undefined =>
    fileAmong([joinPath(app, "models", "__init__"), joinPath(app, "models")], project);
  if (request.specifier === "") return foldersAbove(from).map(modelsIn).find(Boolean);
  const apps = project
    .cached(packagesNamed, request.specifier)
    .filter((folder) => modelsIn(folder) && isInReach(project, from, folder));
  const [app, rival] = nearest(from, apps, (folder) => joinPath(folder, "models") ?? folder);
  return app === undefined || rival !== undefined ? undefined : modelsIn(app);
}

function packagesNamed(project: SourceProject, name: string): RepoPath[] {
  const folders = project.filesNamed("__init__.py").map(folderOf);
  return folders.filter((folder) => baseName(folder) === name);
}
