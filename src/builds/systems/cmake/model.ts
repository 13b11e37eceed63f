/** What the CMake files of a repository declare, as far as that can be read without running them. */
import { posix } from "node:path";
import { joinPath, type RepoPath, ROOT } from "../../../base/paths.ts";
import type { Evidence } from "../../../graph/model.ts";

export interface CMakeModel {
  readonly targets: readonly Target[];
  /** The base names of the files that `configure_file` writes. */
  readonly configuredFiles: ReadonlySet<string>;
}

export interface Target {
  readonly name: string;
  readonly kind: "executable" | "library";
  readonly declaredAt: Evidence;
  /** Declared in a branch that a default configuration on Linux does not take. */
  readonly optional: boolean;
  readonly sources: RepoPath[];
  /** What it is compiled with. */
  readonly own: Requirements;
  /** What those that link to it are compiled with. */
  readonly exported: Requirements;
}

export interface Requirements {
  readonly includeFolders: RepoPath[];
  /** Names, as written. */
  readonly links: string[];
  /** The targets that `links` name, filled in once every file is read. */
  readonly linkedTargets: Target[];
  /** Some include folder or link depends on a value that is not known. */
  hasGaps: boolean;
}

/** Scripts see the repository and the build folder at these paths, wherever they really are. */
export const SOURCE_ROOT = "/<source>";
export const BUILD_ROOT = "/<build>";

export function noRequirements(): Requirements {
  return { includeFolders: [], links: [], linkedTargets: [], hasGaps: false };
}

export function scriptPath(path: RepoPath, root = SOURCE_ROOT): string {
  return path === ROOT ? root : `${root}/${path}`;
}

/** The build folder of the top-level project in a folder. */
export function binaryRoot(folder: RepoPath): string {
  return scriptPath(folder, BUILD_ROOT);
}

/** Gives nothing for a path outside the repository. */
export function repoPath(folder: RepoPath, written: string): RepoPath | undefined {
  const absolute = posix.resolve(scriptPath(folder), written);
  return joinPath(ROOT, posix.relative(SOURCE_ROOT, absolute));
}
