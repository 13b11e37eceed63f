import type { RepoPath } from "../base/paths.ts";

/** A file changed between being indexed and being read again. Bring the index up to date and ask again. */
export class StaleIndexError extends Error {
  override readonly name = "StaleIndexError";

  constructor(path: RepoPath) {
    super(`${path} changed while it was being read`);
  }
}
