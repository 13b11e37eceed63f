/**
 * Sibling checkouts: repositories that lie side by side below the root.
 *
 * A snapshot lists the `.git` of each as a skipped file. So whatever follows a snapshot, such as an index, another
 * thread or a revision, also follows a checkout that comes or goes.
 */
import { derived } from "../base/derived.ts";
import { baseName, folderOf, foldersAbove, type RepoPath, ROOT } from "../base/paths.ts";
import type { Snapshot } from "./snapshot.ts";

export const CHECKOUT_MARKER = ".git";
export const MARKER_REASON = "history of a checkout";

const setOf = derived((checkouts: readonly RepoPath[]) => new Set(checkouts));

/** Sorted. None in one repository. */
export function checkoutsOf({ entries }: Pick<Snapshot, "entries">): RepoPath[] {
  return entries.flatMap(({ path }) => (isCheckoutMarker(path) ? folderOf(path) : []));
}

export function isCheckoutMarker(path: string): boolean {
  return baseName(path) === CHECKOUT_MARKER;
}

/** What lies in none of them counts as one more checkout, the root. */
export function checkoutAmong(checkouts: readonly RepoPath[], path: RepoPath): RepoPath {
  if (checkouts.length === 0) return ROOT;
  const known = setOf(checkouts);
  return known.has(path) ? path : (foldersAbove(path).findLast((folder) => known.has(folder)) ?? ROOT);
}
