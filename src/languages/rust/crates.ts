/** Places each file in the module tree of a crate, by following `mod` declarations down from the crate roots. */

import { baseName, folderOf, foldersAbove, joinPath, type RepoPath } from "../../base/paths.ts";
import { packageFolderOf, packageIn } from "../../builds/systems/cargo/package.ts";
import type { SourceProject } from "../language.ts";
import { decodeModulePath, type ModuleStep } from "./module-paths.ts";
import { MODULE_STYLES } from "./paths.ts";

export interface ModulePlace {
  readonly file: RepoPath;
  readonly root: RepoPath;
  /** Where the files of its submodules lie. */
  readonly home: RepoPath;
  /** The file that declares it, and the inline modules there around the declaration. */
  readonly parent?: { readonly place: ModulePlace; readonly inside: readonly string[]; readonly seesMacros?: boolean };
}

const ROOT_NAMES = ["lib.rs", "main.rs"];

/** A file that several crates share, as tests do, is placed in the first. One that none reaches is its own crate. */
export function placeOf(project: SourceProject, file: RepoPath): ModulePlace {
  return project.cached(findPlace, file);
}

/** Every file of the crate with this root. */
export function moduleTree(project: SourceProject, root: RepoPath): ReadonlyMap<RepoPath, ModulePlace> {
  return project.cached(readModuleTree, root);
}

/** The module that `mod x;` loads. */
export function loadModule(
  project: SourceProject,
  parent: ModulePlace,
  steps: readonly ModuleStep[],
): ModulePlace | undefined {
  const inline = steps.slice(0, -1);
  const declared = steps.at(-1);
  // A `#[path]` at the top of a file starts from the file's own folder.
  let folder: RepoPath | undefined = steps[0]?.path === undefined ? parent.home : folderOf(parent.file);
  for (const { name, path } of inline) folder = folder === undefined ? undefined : joinPath(folder, path ?? name);
  if (!declared || folder === undefined) return undefined;
  const candidates = declared.path === undefined ? [`${declared.name}.rs`, `${declared.name}/mod.rs`] : [declared.path];
  const file = firstFile(project, folder, candidates);
  if (!file) return undefined;
  return {
    file,
    root: parent.root,
    home: declared.path === undefined ? usualHome(file) : folderOf(file),
    parent: {
      place: parent,
      inside: inline.map(({ name }) => name),
      seesMacros: steps.every((step) => step.sharesMacros),
    },
  };
}

function findPlace(project: SourceProject, file: RepoPath): ModulePlace {
  const packageFolder = packageFolderOf(project, file);
  const targets = packageFolder === undefined ? [] : (packageIn(project, packageFolder)?.targets ?? []);
  // Other build tools, and manifests that cannot be read, leave only the usual names to go by.
  const usualRoots = foldersAbove(file).flatMap((folder) => firstFile(project, folder, ROOT_NAMES) ?? []);
  for (const root of [...targets.map((target) => target.root), ...usualRoots]) {
    const place = moduleTree(project, root).get(file);
    if (place) return place;
  }
  return strayPlace(project, file, usualRoots[0]);
}

/** A macro may write the `mod` declaration, so a file that lies where a module would is taken to be one. */
function strayPlace(project: SourceProject, file: RepoPath, root: RepoPath | undefined): ModulePlace {
  const home = usualHome(file);
  const folder = folderOf(home);
  const parentFile =
    root && (firstFile(project, folder, ["mod.rs", `../${baseName(folder)}.rs`, ...ROOT_NAMES]) ?? root);
  if (!parentFile || parentFile === file) return { file, root: file, home: folderOf(file) };
  const place = placeOf(project, parentFile);
  return { file, root: place.root, home, parent: { place, inside: [] } };
}

function readModuleTree(project: SourceProject, root: RepoPath): ReadonlyMap<RepoPath, ModulePlace> {
  const places = new Map<RepoPath, ModulePlace>([[root, { file: root, root, home: folderOf(root) }]]);
  for (const place of places.values()) {
    for (const { specifier, style } of project.modulesNamedBy(place.file)) {
      const child = style === MODULE_STYLES.declared && loadModule(project, place, decodeModulePath(specifier));
      if (child && !places.has(child.file)) places.set(child.file, child);
    }
  }
  return places;
}

function usualHome(file: RepoPath): RepoPath {
  return baseName(file) === "mod.rs" ? folderOf(file) : (file.replace(/\.rs$/, "") as RepoPath);
}

function firstFile(project: SourceProject, folder: RepoPath, candidates: readonly string[]): RepoPath | undefined {
  return candidates.map((path) => joinPath(folder, path)).find((path) => path && project.hasFile(path));
}
