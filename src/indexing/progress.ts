/** How a caller steers an update of the index, and what it is told. */
import type { RepoPath } from "../base/paths.ts";

export interface Progress {
  /** `waiting` is for another process that is updating the same index. */
  readonly stage: "waiting" | "reading" | "linking";
  readonly done: number;
  readonly total: number;
}

export interface Controls {
  readonly signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export interface RefreshOptions extends Controls {
  /** Throw the index away first. */
  readonly force?: boolean;
  /** Leave files stale, for questions to link as they need them. */
  readonly onDemand?: boolean;
  /** The files whose functions are to have fingerprints. Those that had them before an edit keep them. */
  readonly fingerprints?: readonly RepoPath[];
  /** The most threads that may help this one. By default, one for each other core, up to eleven. */
  readonly workers?: number;
}

/** Numbers of files. */
export interface RefreshReport {
  readonly changed: number;
  readonly removed: number;
  /** Fewer than changed, when some contents were seen before. */
  readonly extracted: number;
  readonly linked: number;
}
