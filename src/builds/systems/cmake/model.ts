/** What the CMake files of a repository declare, as far as that can be read without running them. */
import { posix } from "node:path";
import type { RepoPath } from "../../../base/paths.ts";

export interface CMakeModel {
  readonly targets: readonly Target[];
  /** The base names of the files that `configure_file` writes. */
  readonly configuredFiles: ReadonlySet<string>;
}

export interface Target {
  readonly name: string;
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

/** Scripts see the build folder at this path, wherever it really is. */
export const BUILD_ROOT = "/<build>";

export function noRequirements(): Requirements {
  return { includeFolders: [], links: [], linkedTargets: [], hasGaps: false };
}

/** Where what a folder declares is built. */
export function binaryFolder(folder: RepoPath): string {
  return posix.join(BUILD_ROOT, folder);
}
