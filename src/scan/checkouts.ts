/**
 * Sibling checkouts: repositories that lie side by side below the root.
 *
 * A snapshot lists the `.git` of each as a skipped file. So whatever follows a snapshot, such as an index, another
 * thread or a revision, also follows a checkout that comes or goes.
 */
import { baseName, folderOf, isWithin, type RepoPath, ROOT } from "../base/paths.ts";
import type { Snapshot } from "./snapshot.ts";

export const CHECKOUT_MARKER = ".git";
export const MARKER_REASON = "history of a checkout";

/** Sorted. None in one repository. */
export function checkoutsOf({ entries }: Pick<Snapshot, "entries">): RepoPath[] {
  return entries.flatMap(({ path }) => (isCheckoutMarker(path) ? folderOf(path) : []));
}

export function isCheckoutMarker(path: string): boolean {
  return baseName(path) === CHECKOUT_MARKER;
}

/** What lies in none of them counts as one more checkout, the root. */
export function checkoutAmong(checkouts: readonly RepoPath[], path: RepoPath): RepoPath {
  return checkouts.find((checkout) => isWithin(path, checkout)) ?? ROOT;
}
