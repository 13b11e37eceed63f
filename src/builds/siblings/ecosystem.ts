/** What each package manager tells, so that a dependency can be followed into a sibling checkout. */
import type { RepoPath } from "../../base/paths.ts";
import type { PackageUse } from "../../graph/build-map.ts";
import type { Project } from "../manifests/project.ts";

export interface Ecosystem {
  /** As in `PackageUse`. */
  readonly manager: "npm" | "pypi" | "go" | "cargo" | "maven" | "gem" | "composer" | "nuget";
  /** In all checkouts. It is asked only where there are siblings. */
  packagesIn(project: Project): readonly LocalPackage[];
}

/** A folder with a manifest. */
export interface LocalPackage {
  readonly folder: RepoPath;
  /** As a dependency names it. Absent for an application that only lists what it needs. */
  readonly name?: string;
  readonly version?: string;
  /** No registry takes it, so it can be had only from git. */
  readonly isPrivate?: boolean;
  readonly needs: readonly Need[];
}

export interface Need extends Request, Pick<PackageUse, "scope" | "evidence"> {
  /** Where the build itself takes it from source: by a path, a workspace or the like. */
  readonly folder?: RepoPath;
}

export interface Request {
  readonly name?: string;
  /** As declared: a version, a range or an address. */
  readonly version?: string;
}
