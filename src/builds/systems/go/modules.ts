/** Works out which modules the code in a folder can import, and where their source lies. */
import type { RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import { type GoManifest, manifestAbove, manifestIn } from "./manifest.ts";

/** Folders by module path. A module whose source is not in the repository has none. */
export type ModuleFolders = ReadonlyMap<string, RepoPath | undefined>;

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

export function isReplaced(project: Project, own: GoManifest, modulePath: string): boolean {
  return [...mainModules(project, own), workspaceOf(project, own)].some((each) => each?.replacements.has(modulePath));
}

/** Later entries win: requirements, then replacements, then the modules being built. */
export function listModules(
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
