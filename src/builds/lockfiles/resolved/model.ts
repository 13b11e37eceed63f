/** The dependency trees that Maven and Gradle resolve on `--configure`. All but the resolver is plain JSON. */
import type { RepoPath } from "../../../base/paths.ts";
import type { Scope } from "../resolution.ts";

/** What one run of a tool resolves. */
export interface JvmBuild {
  readonly tool: "Maven" | "Gradle";
  /** Its top POM, or its settings. */
  readonly manifest: RepoPath;
  /** A change to any of them outdates the result. */
  readonly files: readonly RepoPath[];
  /** What the tool is given. */
  readonly args: readonly string[];
}

/** What one Maven module or Gradle project depends on. */
export interface ModuleTree {
  readonly folder: RepoPath;
  readonly nodes: readonly TreeNode[];
}

export interface TreeNode {
  readonly key: string;
  readonly name: string;
  /** With neither this nor a doubt, it is a module of the repository. */
  readonly version: string | undefined;
  /** Why it, or what it depends on, is not known. */
  readonly doubt?: string;
  readonly scope: Scope;
  readonly isDirect: boolean;
  readonly dependsOn: readonly string[];
}

export interface Resolver {
  readonly program: string;
  readonly wrapper: string;
  /** Files to write into the build's folder first, by name. */
  readonly scripts: Readonly<Record<string, string>>;
  /** `copy` is the folder that stands for the repository's root. */
  treesIn(output: string, copy: string, build: JvmBuild): ModuleTree[];
  /** The tool's own account of why it failed. */
  causeIn(output: string): string | undefined;
}
