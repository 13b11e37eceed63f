/** A plain format is a list of packages in a lockfile, and a list of dependencies in a manifest. */
import { joinPath, type RepoPath } from "../../../base/paths.ts";
import type { Evidence } from "../../../graph/model.ts";
import type { Project } from "../../manifests/project.ts";
import { fetchedFrom, type Version } from "../draft.ts";
import type { Ecosystem, Installed, Remark, Scope } from "../resolution.ts";
import type { Order } from "../version-orders.ts";

/** Its readers throw `UnreadableError`. */
export interface PlainFormat {
  readonly ecosystem: Ecosystem;
  readonly order: Order;
  /** As messages name it. */
  readonly lockfile: string;
  readonly locks: RegExp;
  readonly manifests: RegExp;
  readLock(project: Project, path: RepoPath): Locked[];
  readManifest(project: Project, path: RepoPath): Declarations;
}

export interface Locked extends Pick<Installed, "name" | "version" | "doubt" | "evidence" | "scope" | "namespaces"> {
  /** What manifests and other packages call it, if not by its name. */
  readonly handle?: string;
  /** The packages that it replaces, whose versions are not its own. */
  readonly standsFor?: readonly string[];
  /** Handles. */
  readonly needs?: readonly string[];
  readonly isDirect?: boolean;
  /** Its version is forced, whatever is asked for. */
  readonly isOverridden?: boolean;
  /** The folder of one of the repository's own. */
  readonly home?: RepoPath;
  /** Where that is not the format's. */
  readonly ecosystem?: Ecosystem;
}

export interface Declarations {
  /** Of the package that the manifest describes. */
  readonly name?: string;
  readonly declared: readonly Declared[];
  /** Whether the nearest lockfile above it is its own, when there is none beside it. */
  readonly isMember?: boolean;
  /** Where only one of the lockfiles beside it is its own. */
  readonly lock?: RepoPath;
  /** It is a program, which may have dependencies that no literal names. */
  readonly isScript?: boolean;
  readonly unread?: readonly Remark[];
  readonly gaps?: readonly Remark[];
}

export interface Declared {
  readonly name: string;
  readonly handle?: string;
  readonly range?: string;
  readonly scope: Scope;
  readonly evidence: Evidence;
  /** Such as "git", for one that is not from the registry. */
  readonly source?: string;
  /** A lockfile may rightly lack it. */
  readonly isOptional?: boolean;
}

export const OUTSIDE = "a folder outside the repository";

/** A package that is taken from a path. */
export function inFolder(from: RepoPath, path: string | undefined): Version & Pick<Locked, "home"> {
  const home = path === undefined || /^([/~]|\w:)/.test(path) ? undefined : joinPath(from, path);
  return home === undefined ? fetchedFrom(OUTSIDE) : { version: undefined, home };
}
