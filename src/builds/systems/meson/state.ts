/** The state in which a Meson script is evaluated, and what it has declared so far. */
import type { RepoPath } from "../../../base/paths.ts";
import type { BuildProblem } from "../../../graph/build-map.ts";
import type { NativeTarget, NativeTest, Site } from "../native/model.ts";
import type { Call, Value } from "./values.ts";

export interface State {
  readonly site: Site;
  readonly variables: Map<string, Value>;
  readonly options: Map<string, Value>;
  /** What a configured tree tells: the options chosen, and what was found. */
  readonly setup: Setup | undefined;
  readonly targets: Map<string, Declared<NativeTarget>>;
  readonly tests: Declared<NativeTest>[];
  readonly problems: BuildProblem[];
  readonly inputs: Set<RepoPath>;
  /** The `name` and `version` of the project. */
  readonly project: Map<string, Value>;
  workLeft: number;
}

export interface Setup {
  readonly options: ReadonlyMap<string, Value>;
  /** Whether each `dependency`, `library` or `program` was found, by that word and its name, in lower case. */
  readonly found: ReadonlyMap<string, boolean>;
}

export type Declared<T> = T & { readonly isDoubtful: boolean };

export interface Context {
  readonly state: State;
  readonly file: RepoPath;
  readonly folder: RepoPath;
  /** Under a condition that only running Meson would settle. */
  readonly isDoubtful: boolean;
}

export type Builtin = (context: Context, call: Call) => Value;
