import type { RepoPath } from "../base/paths.ts";

/** As the options of a refresh. */
export interface Work {
  readonly onDemand?: false;
  readonly fingerprints?: readonly RepoPath[];
}

/**
 * Ends a session for which the index lacks something. It is opened again, after a refresh that does this work.
 * Any question about edges may throw it, so no `catch` around one may keep it.
 */
export class WorkNeeded extends Error {
  /** Without any, the session only needs a linker. */
  readonly work: Work | undefined;

  constructor(work?: Work) {
    super("the index lacks what this question needs");
    this.work = work;
  }
}
