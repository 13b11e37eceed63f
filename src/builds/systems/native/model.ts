/** What CMake and Meson have in common: build files are programs, and a tool configures them into a build tree. */

import type { RepoPath } from "../../../base/paths.ts";
import type {
  BuildProblem,
  Command,
  Component,
  Invocation,
  PackageUse,
  Step,
  TestSelector,
} from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";
import type { Project } from "../../manifests/project.ts";
import type { Limits } from "../../map/tool.ts";
import type { BuildTree } from "./build-tree.ts";

export interface NativeSystem {
  /** Also the name of its program. */
  readonly name: string;
  /** The base name of the file that describes a folder. */
  readonly manifest: string;
  /** The framework of a test that shows no other. */
  readonly testRunner: string;
  /** A file of a build tree that every run of the tool writes again. */
  readonly lastWritten: string;
  /** Where `project()` is called, if the file can be configured by itself. */
  projectLine(project: Project, manifest: RepoPath): number | undefined;
  /** Those whose change outdates a configured tree, wherever in the repository they are. */
  buildFiles(project: Project): readonly RepoPath[];
  readLiterally(site: Site): NativeBuild;
  /** This and `readTree` throw a `ToolFailure`. Both folders are absolute. */
  configure(sourceFolder: string, treeFolder: string, limits: Limits): Promise<void>;
  /** The first error in what a failed run printed. */
  firstError(output: string): ToolError | undefined;
  /** The absolute folder that a tree was configured from; nothing for a tree that is not this system's. */
  sourceOf(tree: BuildTree): string | undefined;
  readTree(site: Site, tree: BuildTree): NativeBuild;
  commands(buildFolder: string): Record<Step, Omit<Command, "folder">>;
  buildCommand(buildFolder: string, target: NativeTarget): string[];
}

export interface ToolError {
  readonly cause: string;
  /** Innermost first, with each file as the tool wrote it. */
  readonly places: readonly { readonly file: string; readonly line: number }[];
}

export interface NativeProject {
  readonly system: NativeSystem;
  readonly site: Site;
  /** The call of `project()`. */
  readonly declaredAt: Evidence;
}

/** One top-level project. */
export interface Site {
  readonly project: Project;
  readonly folder: RepoPath;
  /** Where the user builds it, relative to `folder`. */
  readonly buildFolder: string;
}

export interface NativeBuild {
  readonly targets: readonly NativeTarget[];
  readonly tests: readonly NativeTest[];
  readonly problems: readonly BuildProblem[];
  /** The files that were read to learn all this. */
  readonly inputs: readonly RepoPath[];
  readonly buildType?: string;
  readonly partial?: string;
}

export interface NativeTarget {
  /** Unique in its build, which a Meson target's name is not. */
  readonly key: string;
  readonly name: string;
  readonly type: Component["type"] | "aggregator" | "runner";
  readonly folder: RepoPath;
  readonly evidence: readonly Evidence[];
  readonly sources: readonly RepoPath[];
  /** Relative to the build folder. */
  readonly artifact?: string;
  readonly needs: readonly Need[];
  readonly packages: readonly PackageUse[];
  readonly arguments: readonly string[];
  readonly runs?: readonly Invocation[];
}

export interface Need {
  readonly key: string;
  readonly evidence: Evidence;
}

export interface NativeTest {
  readonly name: string;
  readonly folder: RepoPath;
  readonly evidence: readonly [Evidence, ...Evidence[]];
  /** The key of the target that is run. */
  readonly executable?: string;
  /** The keys of the other targets that it names. */
  readonly needs: readonly string[];
  /** The files of the repository that its command names. */
  readonly files: readonly RepoPath[];
  /** Its command, as a hint of its framework. */
  readonly words: readonly string[];
  readonly selector?: TestSelector;
}
