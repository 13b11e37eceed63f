/** Works out which modules the code in a folder can import, and where their source lies. */
import { groupBy } from "../../../base/collections.ts";
import { nearest, type RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import { type GoManifest, goManifest, manifestAbove, manifestIn } from "./manifest.ts";

/** Folders by module path. A module whose source is not in the repository has none. */
export type ModuleFolders = ReadonlyMap<string, RepoPath | undefined>;

/** For reading code: a published version of a module that is developed here is best described by that source. */
export function modulesVisibleFrom(project: Project, file: RepoPath): ModuleFolders {
  const module = manifestAbove(project, file, "go.mod");
  return module ? project.cached(listVisibleModules, module.path) : new Map();
}

/** As the `go` command sees them: only a workspace or a replacement puts a module in the repository. */
export function modulesBuiltWith(project: Project, own: GoManifest): ModuleFolders {
  return listModules(project, own, () => undefined);
}

/** A module, after the other members of its workspace. */
export function mainModules(project: Project, own: GoManifest): GoManifest[] {
  const members = workspaceOf(project, own)?.members ?? [];
  return [...members.flatMap((folder) => manifestIn(project, folder, "go.mod") ?? []), own];
}

export function workspaceOf(project: Project, own: GoManifest): GoManifest | undefined {
  const enclosing = manifestAbove(project, own.path, "go.work");
  return enclosing?.members.includes(own.folder) ? enclosing : undefined;
}

function listVisibleModules(project: Project, path: RepoPath): ModuleFolders {
  const inRepository = project.cached(groupModulesByPath, "");
  return listModules(project, goManifest(project, path), (required) => {
    const sources = nearest(path, inRepository.get(required) ?? [], ({ folder }) => folder);
    return sources.length === 1 ? sources[0]?.folder : undefined;
  });
}

/** Later entries win: requirements, then replacements, then the modules being built. */
function listModules(
  project: Project,
  own: GoManifest,
  sourceOf: (required: string) => RepoPath | undefined,
): ModuleFolders {
  const workspace = workspaceOf(project, own);
  const built = mainModules(project, own);
  const folders = new Map<string, RepoPath | undefined>();
  for (const required of built.flatMap(({ requirements }) => [...requirements.keys()])) {
    folders.set(required, sourceOf(required));
  }
  for (const { replacements } of workspace ? [...built, workspace] : built) {
    for (const [replaced, folder] of replacements) folders.set(replaced, folder);
  }
  for (const { modulePath, folder } of built) if (modulePath) folders.set(modulePath, folder);
  return folders;
}

/** The modules that could hold a package, longest path first. */
export function providersOf(modules: ModuleFolders, importPath: string): string[] {
  const elements = importPath.split("/");
  const prefixes = elements.map((_, dropped) => elements.slice(0, elements.length - dropped).join("/"));
  return prefixes.filter((prefix) => modules.has(prefix));
}

function groupModulesByPath(project: Project): ReadonlyMap<string | undefined, readonly GoManifest[]> {
  const manifests = project
    .filesNamed("go.mod")
    .filter((path) => !/(^|\/)(testdata|vendor)\//.test(path))
    .map((path) => goManifest(project, path));
  return groupBy(manifests, ({ modulePath }) => modulePath);
}
