/** What an overview holds. */

import type { NodeSummary } from "../../query/summary.ts";
import type { BuildSummary } from "../build/summary.ts";

export interface RepositoryMap {
  /** Empty for the whole repository. */
  readonly folder: string;
  readonly files: number;
  readonly testFiles: number;
  readonly languages: readonly string[];
  /** With as many roots and components as fit. Absent when there is no build, or no room for it. */
  readonly build?: BuildSummary;
  /** By path. */
  readonly modules: readonly MappedModule[];
  /** How many more the budget left out. */
  readonly omittedModules: number;
}

export interface MappedModule {
  readonly folder: string;
  readonly files: number;
  readonly lines: number;
  /** The folders of the modules that it imports most. */
  readonly imports: readonly string[];
  /** Most central first. */
  readonly symbols: readonly CentralSymbol[];
}

export interface CentralSymbol extends NodeSummary {
  /** How many other source files use it. */
  readonly users: number;
  readonly signature: string;
  /** For a type, the names of its most used members. */
  readonly members: readonly string[];
}
