/** What an overview holds. */

import type { Evidence } from "../../graph/model.ts";
import type { NodeSummary } from "../../query/summary.ts";
import type { BuildSummary } from "../build/summary.ts";

export interface RepositoryMap {
  /** Empty for the whole repository. */
  readonly folder: string;
  readonly files: number;
  readonly testFiles: number;
  readonly languages: readonly string[];
  /** With as much of each list as fits. Absent when no routes are declared, or there is no room for it. */
  readonly application?: Application;
  /** With as many roots and components as fit. Absent when there is no build, or no room for it. */
  readonly build?: BuildSummary;
  /** By path. */
  readonly modules: readonly MappedModule[];
  /** How many more the budget left out. */
  readonly omittedModules: number;
}

export interface Application {
  readonly frameworks: readonly string[];
  readonly commands: readonly StartCommand[];
  /** The functions named `main`. */
  readonly entryPoints: readonly NodeSummary[];
  readonly routes: number;
  /** Largest first. */
  readonly routeGroups: readonly RouteGroup[];
  /** The most used first. */
  readonly models: readonly NodeSummary[];
  readonly calls: readonly ProgramCall[];
}

/** With the line that shows it. */
export interface StartCommand extends Evidence {
  readonly folder: string;
  readonly command: string;
}

export interface RouteGroup {
  readonly prefix: string;
  readonly routes: number;
  /** The file that has most of its handlers. */
  readonly path: string;
}

/** From the folder of one program to that of another, with the number of routes that it requests there. */
export interface ProgramCall {
  readonly from: string;
  readonly to: string;
  readonly routes: number;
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
