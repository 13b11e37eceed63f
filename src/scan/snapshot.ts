/**
 * The files of a repository at one moment. Everything else reads through this, never from the disk.
 *
 * Invariant: a snapshot serves nothing from outside its root, and never serves a key file or `.env`.
 */

import { joinPath, type RepoPath, ROOT } from "../base/paths.ts";
import type { Diagnostic, Evidence } from "../graph/model.ts";

export interface Snapshot {
  /** Where the files lie on disk, for manifests that hold absolute paths. */
  readonly root: string | undefined;
  /** Sorted by path. */
  readonly entries: readonly SnapshotEntry[];
  /** What `portolan.json` chose, where there is one. */
  readonly selection?: FileSelection;
  /** Files of the repository that are no entries: those not selected, and tracked ones that are not on disk. */
  readonly omitted?: readonly RepoPath[];
  /** Gives the reason in place of the bytes when the file has gone or may not be read. */
  read(path: RepoPath): Uint8Array | Skipped;
}

export interface SnapshotEntry {
  readonly path: RepoPath;
  /** Equal stamps mean equal bytes. Absent when only reading the file can tell, as just after an edit. */
  readonly stamp: string | undefined;
  /** Why the file stays out of the index, where that is known without reading it. */
  readonly skipped?: string;
}

export interface FileSelection {
  includes(path: RepoPath): boolean;
  excludes(path: RepoPath): boolean;
  /** About globs that exclude nothing. A slip in one leaves a private file in the index. */
  warnings(): readonly (Diagnostic & Evidence)[];
}

export interface Skipped {
  readonly skipped: string;
}

const LINK = "symbolic link to ";

/** Why a symbolic link within the repository is skipped. */
export function linkTo(target: RepoPath): string {
  return LINK + (target || ".");
}

/** Where a file that was skipped for this reason leads, if it is such a link. */
export function targetOfLink(skipped: string | null | undefined): RepoPath | undefined {
  return skipped?.startsWith(LINK) ? joinPath(ROOT, skipped.slice(LINK.length)) : undefined;
}
