/** Reads a Cargo package: its targets and its dependencies, with what it inherits from its workspace. */

import { foldersAbove, joinPath, pathIn, type RepoPath } from "../../../base/paths.ts";
import type { PackageUse } from "../../../graph/build-map.ts";
import { entriesAt, stringAt, valueAt } from "../../manifests/manifest.ts";
import type { Project } from "../../manifests/project.ts";
import { readToml } from "../../manifests/toml.ts";
import { crateName, readTargets, type Target } from "./targets.ts";

export const MANIFEST_NAME = "Cargo.toml";

export interface CargoPackage {
  readonly name: string;
  readonly version: string | undefined;
  /** It may not be published. */
  readonly isPrivate: boolean;
  readonly edition: string;
  /** The library first. */
  readonly targets: readonly Target[];
  readonly dependencies: readonly Dependency[];
}

export interface Dependency {
  /** As published. */
  readonly packageName: string;
  /** The crate name that the manifest gives it in place of its own. */
  readonly rename: string | undefined;
  /** Where it lies in the repository, by its `path` or a `[patch]`. */
  readonly folder: RepoPath | undefined;
  /** As written, here or in the workspace. */
  readonly path: string | undefined;
  readonly version: string | undefined;
  readonly scope: PackageUse["scope"];
  /** The way to its entry in the package's manifest. */
  readonly keys: readonly string[];
}

interface FolderManifest {
  readonly folder: RepoPath;
  readonly data: unknown;
}

const DEPENDENCY_TABLES = [
  ["dependencies", "runtime"],
  ["dev-dependencies", "test"],
  ["dev_dependencies", "test"],
  ["build-dependencies", "build"],
  ["build_dependencies", "build"],
] as const;

/** Nothing for a folder without a readable manifest, or with one that only defines a workspace. */
export function packageIn(project: Project, folder: RepoPath): CargoPackage | undefined {
  return project.cached(readPackage, folder);
}

/** The folder of the nearest package around a file. */
export function packageFolderOf(project: Project, file: RepoPath): RepoPath | undefined {
  return foldersAbove(file).find((folder) => packageIn(project, folder));
}

function readPackage(project: Project, folder: RepoPath): CargoPackage | undefined {
  const manifest = project.cached(readManifest, folder);
  const name = stringAt(manifest.data, "package", "name");
  if (name === undefined) return undefined;
  const workspace = workspaceOf(project, manifest);
  const setting = (key: string): unknown =>
    valueAt(manifest.data, "package", key, "workspace")
      ? valueAt(workspace.data, "workspace", "package", key)
      : valueAt(manifest.data, "package", key);
  const edition = stringAt(setting("edition")) ?? "2015";
  return {
    name,
    version: stringAt(setting("version")),
    isPrivate: setting("publish") === false,
    edition,
    targets: readTargets(project, folder, name, edition, manifest.data),
    dependencies: readDependencies(manifest, workspace),
  };
}

function readManifest(project: Project, folder: RepoPath): FolderManifest {
  return { folder, data: readToml(project, pathIn(folder, MANIFEST_NAME)).data };
}

/** A package outside any workspace is its own. */
function workspaceOf(project: Project, manifest: FolderManifest): FolderManifest {
  const named = folderAt(manifest, stringAt(manifest.data, "package", "workspace"));
  for (const folder of named === undefined ? [manifest.folder, ...foldersAbove(manifest.folder)] : [named]) {
    const candidate = project.cached(readManifest, folder);
    if (valueAt(candidate.data, "workspace")) return candidate;
  }
  return manifest;
}

function readDependencies(manifest: FolderManifest, workspace: FolderManifest): Dependency[] {
  const sections = [[], ...entriesAt(manifest.data, "target").map(([platform]) => ["target", platform])];
  const tables = sections.flatMap((section) =>
    DEPENDENCY_TABLES.map(([table, scope]) => ({ keys: [...section, table], scope })),
  );
  return tables.flatMap(({ keys, scope }) =>
    entriesAt(manifest.data, ...keys).map(([key, entry]) => {
      const source = valueAt(entry, "workspace")
        ? readSource(key, valueAt(workspace.data, "workspace", "dependencies", key), workspace, workspace)
        : readSource(key, entry, manifest, workspace);
      return { ...source, scope, keys: [...keys, key] };
    }),
  );
}

function readSource(
  key: string,
  entry: unknown,
  owner: FolderManifest,
  workspace: FolderManifest,
): Omit<Dependency, "scope" | "keys"> {
  const renamed = stringAt(entry, "package");
  const packageName = renamed ?? key;
  const patch = valueAt(workspace.data, "patch", stringAt(entry, "git") ?? "crates-io", packageName);
  return {
    packageName,
    rename: renamed && crateName(key),
    folder: folderAt(owner, stringAt(entry, "path")) ?? folderAt(workspace, stringAt(patch, "path")),
    path: stringAt(entry, "path"),
    version: stringAt(entry) ?? stringAt(entry, "version"),
  };
}

function folderAt(manifest: FolderManifest, path: string | undefined): RepoPath | undefined {
  return path === undefined ? undefined : joinPath(manifest.folder, path);
}
