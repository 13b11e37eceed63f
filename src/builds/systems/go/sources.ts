/** Finds the source of the modules that the `go` command would download, where this checkout or a sibling has it. */
import { groupBy } from "../../../base/collections.ts";
import { nearest, type RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import { inOneCheckout, siblingFolder } from "../../siblings/providers.ts";
import { GO } from "./ecosystem.ts";
import { type GoManifest, goManifest, manifestAbove } from "./manifest.ts";
import { listModules, type ModuleFolders } from "./modules.ts";

/** For reading code: a published version of a module that is developed here is best described by that source. */
export function modulesVisibleFrom(project: Project, file: RepoPath): ModuleFolders {
  const module = manifestAbove(project, file, "go.mod");
  return module ? project.cached(listVisibleModules, module.path) : new Map();
}

/** Those that it is built with, and those that siblings publish. */
export function modulesWithSiblings(project: Project, path: RepoPath): ModuleFolders {
  return listModules(project, goManifest(project, path), (name) => siblingFolder(project, GO, path, { name }));
}

function listVisibleModules(project: Project, path: RepoPath): ModuleFolders {
  const byPath = project.cached(groupModulesByPath, "");
  return listModules(project, goManifest(project, path), (name) => {
    const own = (byPath.get(name) ?? []).filter(({ folder }) => inOneCheckout(project, path, folder));
    const [source, rival] = nearest(path, own, ({ folder }) => folder);
    return rival ? undefined : (source?.folder ?? siblingFolder(project, GO, path, { name }));
  });
}

function groupModulesByPath(project: Project): ReadonlyMap<string | undefined, readonly GoManifest[]> {
  const manifests = project
    .filesNamed("go.mod")
    .filter((path) => !/(^|\/)(testdata|vendor)\//.test(path))
    .map((path) => goManifest(project, path));
  return groupBy(manifests, ({ modulePath }) => modulePath);
}
