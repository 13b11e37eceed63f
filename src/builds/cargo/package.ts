/** Reads a Cargo package: its targets and its dependencies, with what it inherits from its workspace. */
import { foldersAbove, joinPath, type RepoPath } from "../../graph/paths.ts";
import { entriesAt, readToml, stringAt, valueAt } from "../manifest.ts";
import type { Project } from "../project.ts";
import { crateName, readTargets, type Target } from "./targets.ts";

export const MANIFEST_NAME = "Cargo.toml";

export interface CargoPackage {
  readonly name: string;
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
}

interface FolderManifest {
  readonly folder: RepoPath;
  readonly data: unknown;
}

const DEPENDENCY_TABLES = [
  "dependencies",
  "dev-dependencies",
  "dev_dependencies",
  "build-dependencies",
  "build_dependencies",
];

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
  const edition = valueAt(manifest.data, "package", "edition", "workspace")
    ? stringAt(workspace.data, "workspace", "package", "edition")
    : stringAt(manifest.data, "package", "edition");
  const sections = [manifest.data, ...entriesAt(manifest.data, "target").map(([, section]) => section)];
  return {
    name,
    edition: edition ?? "2015",
    targets: readTargets(project, folder, name, manifest.data),
    dependencies: sections
      .flatMap((section) => DEPENDENCY_TABLES.flatMap((table) => entriesAt(section, table)))
      .map(([key, entry]) =>
        valueAt(entry, "workspace")
          ? readDependency(key, valueAt(workspace.data, "workspace", "dependencies", key), workspace, workspace)
          : readDependency(key, entry, manifest, workspace),
      ),
  };
}

function readManifest(project: Project, folder: RepoPath): FolderManifest {
  const path = joinPath(folder, MANIFEST_NAME);
  return { folder, data: path && readToml(project, path).data };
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

function readDependency(key: string, entry: unknown, owner: FolderManifest, workspace: FolderManifest): Dependency {
  const renamed = stringAt(entry, "package");
  const packageName = renamed ?? key;
  const patch = valueAt(workspace.data, "patch", stringAt(entry, "git") ?? "crates-io", packageName);
  return {
    packageName,
    rename: renamed && crateName(key),
    folder: folderAt(owner, stringAt(entry, "path")) ?? folderAt(workspace, stringAt(patch, "path")),
  };
}

function folderAt(manifest: FolderManifest, path: string | undefined): RepoPath | undefined {
  return path === undefined ? undefined : joinPath(manifest.folder, path);
}
