/** The state in which a CMake command runs. */

import type { RepoPath } from "../../../base/paths.ts";
import type { Evidence } from "../../../graph/model.ts";
import type { Project } from "../../manifests/project.ts";
import type { Requirements, Target } from "./model.ts";
import type { Command } from "./syntax.ts";
import type { Expanded, Variables } from "./variables.ts";

/** One top-level `CMakeLists.txt` and all that it reads. */
export interface Configuration {
  readonly project: Project;
  /** By name, and by alias. */
  readonly targets: Map<string, Target>;
  /** Functions and macros. */
  readonly procedures: Map<string, { readonly command: Command; readonly file: RepoPath }>;
  readonly configuredFiles: Set<string>;
  /** The folders whose `CMakeLists.txt` has been read. */
  readonly visited: Set<RepoPath>;
  /** The scripts and procedures being run, outermost first. */
  readonly stack: (RepoPath | Command)[];
  workLeft: number;
  /** Sees each command before it runs, except those of flow control. */
  readonly observe?: Handler;
}

export interface Directory {
  readonly folder: RepoPath;
  /** What every target declared here from now on is compiled with. */
  readonly requirements: Requirements;
  readonly targets: Target[];
}

export interface Context {
  readonly configuration: Configuration;
  readonly directory: Directory;
  /** Where the running command is written. */
  readonly file: RepoPath;
  /** The calls of procedures that led here from the folder's own script, outermost first. */
  readonly callers: readonly Evidence[];
  readonly variables: Variables;
  /** Where `PARENT_SCOPE` writes. */
  readonly parentScope: Variables | undefined;
  /** In a branch that is not taken. It is read for its targets and include folders, and sets no variable outside. */
  readonly optional: boolean;
}

export type Handler = (context: Context, args: Expanded, command: Command) => void;
