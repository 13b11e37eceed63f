import type { RefreshOptions } from "./progress.ts";

export type Work = Pick<RefreshOptions, "onDemand" | "fingerprints">;

/** Ends a session for which the index lacks something. It is opened again, after a refresh that does this work. */
export class WorkNeeded extends Error {
  /** Without any, the session only needs a linker. */
  readonly work: Work | undefined;

  constructor(work?: Work) {
    super("the index lacks what this question needs");
    this.work = work;
  }
}
