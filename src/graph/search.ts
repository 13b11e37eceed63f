/**
 * The read-only view of which files hold which terms.
 *
 * Invariant: answers depend on the repository alone, never on the history of the index.
 */

import type { RepoPath } from "../base/paths.ts";
import type { FileRole } from "./model.ts";

/** The whole of a file's `text`, or only the `names` that it declares. */
export type SearchField = "text" | "names";

export interface SearchedFile {
  readonly path: RepoPath;
  readonly role: FileRole;
  /** How many terms each field holds, repeats included. */
  readonly lengths: Readonly<Record<SearchField, number>>;
}

export interface Search {
  /** By path. */
  searchedFiles(): readonly SearchedFile[];
  /** How often each file holds the term, in no particular order. */
  occurrences(field: SearchField, term: string): ReadonlyMap<RepoPath, number>;
}
