/**
 * Which outside packages a repository installs, at which versions, and through what.
 *
 * Invariant: a version is exact, or else absent with the reason. A range is never taken for one of its bounds.
 */

import type { RepoPath } from "../../base/paths.ts";
import type { PackageUse } from "../../graph/build-map.ts";
import type { Evidence } from "../../graph/model.ts";
import type { JvmBuild } from "./resolved/model.ts";

/** As OSV spells them. */
export const ECOSYSTEMS = [
  "npm",
  "Maven",
  "PyPI",
  "Go",
  "crates.io",
  "RubyGems",
  "NuGet",
  "Packagist",
  "Hex",
  "Hackage",
  "CRAN",
  "Bioconductor",
  "Julia",
  "opam",
  "Pub",
  "SwiftURL",
] as const;
export type Ecosystem = (typeof ECOSYSTEMS)[number];

/** The build systems that install from each. */
export const INSTALLERS: Readonly<Record<Ecosystem, readonly string[]>> = {
  npm: ["npm", "pnpm", "yarn", "bun"],
  Maven: ["maven", "gradle"],
  PyPI: ["pip", "poetry", "uv", "pdm"],
  Go: ["go"],
  "crates.io": ["cargo"],
  NuGet: ["dotnet"],
  Packagist: ["composer"],
  RubyGems: ["bundler"],
  Hex: [],
  Hackage: [],
  CRAN: [],
  Bioconductor: [],
  Julia: [],
  opam: [],
  Pub: [],
  SwiftURL: [],
};

export type Scope = PackageUse["scope"];

/** What one install gives: a lockfile, or the manifests that stand in for one. */
export interface Resolution {
  readonly ecosystem: Ecosystem;
  /** Code below it may use any of the packages. */
  readonly folder: RepoPath;
  /** By a key of the reader's own, since one version may be installed in several places. */
  readonly packages: ReadonlyMap<string, Installed>;
  readonly needs: readonly Need[];
}

export interface Installed {
  /** As published. */
  readonly name: string;
  readonly version: string | undefined;
  /** Why there is no version. With neither, it is a module of the repository that a chain leads through. */
  readonly doubt?: string;
  readonly evidence: Evidence;
  /** The keys of what it depends on. */
  readonly dependsOn: readonly string[];
  /** Where the file says so itself. Otherwise it follows from the needs that lead here. */
  readonly scope?: Scope;
  /** The name that code imports it by, when that is another package's. */
  readonly alias?: string;
  /** What its code is declared in, folded as its language's `ImportRule` does, where the lockfile tells. */
  readonly namespaces?: readonly string[];
}

/** A dependency that a project of the repository declares. */
export interface Need {
  /** Of the project. */
  readonly folder: RepoPath;
  /** The key of a package. */
  readonly to: string;
  /** The name that the project gives it, which may be an alias. */
  readonly name: string;
  readonly scope: Scope;
  readonly evidence: Evidence;
}

export interface Remark extends Evidence {
  readonly reason: string;
}

export interface Inventory {
  readonly resolutions: Resolution[];
  /** Files that name packages and could not be read. */
  readonly unread: (Remark & { readonly ecosystem?: string })[];
  /** Where more is installed than the repository tells. */
  readonly gaps: Remark[];
  /** Those whose trees Maven or Gradle could resolve. */
  readonly builds: JvmBuild[];
}
