/**
 * The files of a repository at one moment. Everything else reads through this, never from the disk.
 *
 * Invariant: a snapshot serves nothing from outside its root, and never serves a key file or `.env`.
 */
import type { RepoPath } from "../graph/paths.ts";

export interface Snapshot {
  /** Where the files lie on disk, for manifests that hold absolute paths. */
  readonly root: string | undefined;
  /** Sorted by path. */
  readonly entries: readonly SnapshotEntry[];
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

export interface Skipped {
  readonly skipped: string;
}
