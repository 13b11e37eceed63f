/**
 * The build layer: what is built, from which files, what it needs, and what tests it.
 *
 * Invariant: every node and edge has evidence inside the repository. What cannot be known is left out, never guessed.
 */

import type { RepoPath } from "../base/paths.ts";
import type { Diagnostic, Evidence } from "./model.ts";

export interface BuildMap {
  /** By folder, then system. */
  readonly roots: readonly BuildRoot[];
  /** By id. Every dependency names one of them. */
  readonly nodes: readonly BuildNode[];
  readonly problems: readonly BuildProblem[];
  /** Only in a folder of sibling checkouts. */
  readonly siblings?: readonly SiblingUse[];
}

/** A folder where one build system is run: a workspace, a reactor, a top-level project. */
export interface BuildRoot {
  /** As people call it: `pnpm`, `maven`, `cmake`. */
  readonly system: string;
  readonly folder: RepoPath;
  readonly evidence: readonly Evidence[];
  readonly commands: Readonly<Partial<Record<Step, Command>>>;
  /** Where the build writes, relative to the repository, by the system's own default or as the manifest says. */
  readonly buildFolder?: string;
  readonly outputFolder?: string;
  /** Such as `Debug`. */
  readonly buildType?: string;
  /** Present when the map may lack things: why, and how to complete it. */
  readonly partial?: string;
}

/** For a project at the root that gives itself no name. That of the folder differs between checkouts. */
export const UNNAMED_ROOT = "root";

export const STEPS = ["configure", "build", "test", "install"] as const;
export type Step = (typeof STEPS)[number];

/** For the user to run. It is a list of words, quoted only when it is shown. */
export interface Command {
  readonly folder: RepoPath;
  readonly words: readonly string[];
  /** What must be run first in the same folder, such as the build. */
  readonly before?: readonly (readonly string[])[];
}

export type BuildNode = Component | Aggregator | Runner | Test;

interface NodeBase {
  /** From `buildNodeId`. */
  readonly id: string;
  /** The build system's own name for it. */
  readonly name: string;
  readonly system: string;
  /** The folder of its manifest, or of its sources where it has none. */
  readonly folder: RepoPath;
  readonly evidence: readonly Evidence[];
  /** Direct ones only, and none that only tests need. */
  readonly dependsOn: readonly BuildEdge[];
  /** The outside packages that it declares or links directly, also for its tests alone. */
  readonly packages?: readonly PackageUse[];
  /** What its manifest has it run. A command that builds another system's folder becomes an edge. */
  readonly runs?: readonly Invocation[];
}

export interface Invocation extends Command {
  readonly evidence: Evidence;
}

export interface BuildEdge {
  readonly to: string;
  readonly evidence: Evidence;
}

export const COMPONENT_TYPES = [
  "executable",
  "shared_library",
  "static_library",
  "package_library",
  "vm",
  "interpreted",
] as const;

export interface Component extends NodeBase {
  readonly kind: "component";
  readonly type: (typeof COMPONENT_TYPES)[number] | "UNKNOWN";
  /** A language's `name`, or `UNKNOWN`. */
  readonly language: string;
  /** What a .NET project is built for, such as `net8.0`. Its artifact is that of the first. */
  readonly targetFrameworks?: readonly string[];
  /** The built file, relative to the repository. */
  readonly artifact?: string;
  /** Without its tests, and without those of its dependencies. */
  readonly sources: readonly RepoPath[];
  readonly packages: readonly PackageUse[];
  /** Builds just this. */
  readonly command?: Command;
}

/** Groups other nodes and produces nothing. */
export interface Aggregator extends NodeBase {
  readonly kind: "aggregator";
}

/** Runs a command and produces nothing. */
export interface Runner extends NodeBase {
  readonly kind: "runner";
  readonly arguments: readonly string[];
  /** Has the build system run it. */
  readonly command?: Command;
}

/** Its `dependsOn` also holds what only tests need, so a change to any of those may break it. */
export interface Test extends NodeBase {
  readonly kind: "test";
  /** Or `UNKNOWN`. */
  readonly framework: string;
  readonly sources: readonly RepoPath[];
  /** The id of the component or runner that is run, where the build names one. */
  readonly executable?: string;
  /** The ids of the components that it is a test of. */
  readonly covers: readonly string[];
  /** Absent when no command is known to run it. */
  readonly selector?: TestSelector;
  /** A further run of a package's tests: its documentation tests, or those behind a feature or a build tag. */
  readonly isVariant?: boolean;
}

/**
 * How to run one test. Tests whose `command`, `flag` and `separator` are equal can be run together: their `item`s
 * follow the command as words of their own, or, with a separator, joined into one word that starts with `flag`.
 */
export interface TestSelector {
  readonly command: Command;
  /** Absent when `command` needs none, or none can be trusted to match. */
  readonly item?: string;
  readonly flag?: string;
  readonly separator?: string;
  /** The words that must come after the items. */
  readonly after?: readonly string[];
  /** Runs this test and all others with the same `whole`, without naming them. */
  readonly whole?: Command;
  /** What this test needs after the steps that come before `command`, in the same folder. */
  readonly preparation?: readonly TestSelector[];
  /** The ids of the components whose built files it loads, and that `command` does not build. */
  readonly loadsBuilt?: readonly string[];
}

export interface PackageUse {
  /** The ecosystem, as in `UnboundReference.package`: `npm`, `maven`, `cargo`, `go`, `pypi`, `nuget`; or `cmake`, `pkg-config`, `system`. */
  readonly manager: string;
  readonly name: string;
  /** As declared, which may be a range. */
  readonly version?: string;
  readonly scope: "runtime" | "build" | "test";
  readonly evidence: Evidence;
}

/** A package that a build fetches, though a sibling checkout publishes it. */
export interface SiblingUse extends PackageUse {
  /** The folder of the package that asks for it. */
  readonly user: RepoPath;
  /** Where there are several, none is linked. */
  readonly providers: readonly { readonly folder: RepoPath; readonly checkout: RepoPath; readonly version?: string }[];
}

/** Something that kept part of the map from being read. */
export interface BuildProblem extends Diagnostic {
  readonly path: RepoPath;
  /** `broken_dependency` is a module or target that is named but missing. */
  readonly category:
    | "malformed_manifest"
    | "broken_dependency"
    | "missing_source_file"
    | "tool_failure"
    | "version_mismatch"
    | "ambiguous_provider"
    | "duplicate_node_id"
    | "test_executable_component_not_found";
  readonly suggestion?: string;
}

/** Readable and free of counters, such as `component:cargo:crates/cli:rg`. */
export function buildNodeId(kind: BuildNode["kind"], system: string, folder: RepoPath, name: string): string {
  return `${kind}:${system}:${folder || "."}:${name}`;
}
