/** Works out which modules the code in a folder can import, and where their source lies. */
import { groupBy } from "../../graph/collections.ts";
import { joinPath, nearest, type RepoPath } from "../../graph/paths.ts";
import type { Project } from "../project.ts";
import { type GoManifest, goManifest, manifestAbove, manifestIn } from "./manifest.ts";

/** Folders by module path. A module whose source is not in the repository has none. */
export type ModuleFolders = ReadonlyMap<string, RepoPath | undefined>;

export function modulesVisibleFrom(project: Project, file: RepoPath): ModuleFolders {
  const module = manifestAbove(project, file, "go.mod");
  const manifest = module && joinPath(module.folder, "go.mod");
  return manifest ? project.cached(listModules, manifest) : new Map();
}

/** Later entries win: requirements, then replacements, then the modules being built. */
function listModules(project: Project, path: RepoPath): ModuleFolders {
  const own = goManifest(project, path);
  const enclosing = manifestAbove(project, path, "go.work");
  const workspace = enclosing?.members.includes(own.folder) ? enclosing : undefined;
  const members = workspace?.members.flatMap((folder) => manifestIn(project, folder, "go.mod") ?? []) ?? [];
  const built = [...members, own];
  const inRepository = project.cached(groupModulesByPath, "");

  const folders = new Map<string, RepoPath | undefined>();
  for (const required of built.flatMap(({ requirements }) => [...requirements.keys()])) {
    // A published version of a module that is developed here is best described by that source.
    const sources = nearest(path, inRepository.get(required) ?? [], ({ folder }) => folder);
    folders.set(required, sources.length === 1 ? sources[0]?.folder : undefined);
  }
  for (const { replacements } of workspace ? [...built, workspace] : built) {
    for (const [replaced, folder] of replacements) folders.set(replaced, folder);
  }
  for (const { modulePath, folder } of built) if (modulePath) folders.set(modulePath, folder);
  return folders;
}

function groupModulesByPath(project: Project): ReadonlyMap<string | undefined, readonly GoManifest[]> {
  const manifests = project
    .filesNamed("go.mod")
    .filter((path) => !/(^|\/)(testdata|vendor)\//.test(path))
    .map((path) => goManifest(project, path));
  return groupBy(manifests, ({ modulePath }) => modulePath);
}
