/**
 * Decides what leaves the cache folder.
 *
 * Invariant: only indexes are evicted. What a user asked for, such as a model, advisories or the result of
 * `--configure`, cannot be made again unasked, and goes only when its checkout has gone.
 */
import { existsSync, lstatSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { emptyUnlessOpen, indexesIn, isEmpty, pathsIn, removeUnlessOpen, withIndex } from "./cached-indexes.ts";
import { indexLocation, isIndexLocation, stemOf } from "./location.ts";

/** For so long, the index of a checkout that has gone waits for a new clone to take it over. */
const ORPHAN_MS = 7 * 24 * 3600 * 1000;

/** Empties the least recently used indexes until all fit within the limit, or only open ones are left. */
export async function evictIndexes(cacheFolder: string, maxBytes: number): Promise<void> {
  const indexes = indexesIn(cacheFolder).filter((index) => !isEmpty(index));
  let total = indexes.reduce((sum, { bytes }) => sum + bytes, 0);
  for (const { location, bytes } of indexes) {
    if (total <= maxBytes) return;
    const root = await rootOf(location);
    if (isForeign(location, root) || (await emptyUnlessOpen(location, root))) total -= bytes;
  }
}

/**
 * For when a checkout gains an index. Removes those that other versions wrote for it, and all that was kept for a
 * checkout that has gone, unless its index may yet serve a clone. The `similar` ones have just done so.
 */
export async function removeAbandoned(newLocation: string, similar: readonly string[]): Promise<void> {
  for (const index of indexesIn(dirname(newLocation))) {
    const { location, usedAt } = index;
    if (location === newLocation) continue;
    if (stemOf(location) === stemOf(newLocation)) {
      await removeUnlessOpen(location);
      continue;
    }
    const isOld = Date.now() - usedAt > ORPHAN_MS;
    if (!(isOld || isEmpty(index) || similar.includes(location))) continue;
    const root = await rootOf(location);
    if (root === undefined ? !isOld : isForeign(location, root) || existsSync(root)) continue;
    if ((await removeUnlessOpen(location)) && root !== undefined) removeAllBeside(location);
  }
}

export function bytesIn(folder: string): number {
  return pathsIn(folder).reduce((sum, path) => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    return sum + (stats?.isDirectory() ? bytesIn(path) : (stats?.size ?? 0));
  }, 0);
}

/** Nothing if it is damaged, or was never finished. */
function rootOf(location: string): Promise<string | undefined> {
  return withIndex(location, (db) => db.get<{ root: string }>("SELECT root FROM meta")?.root);
}

/** The user may have chosen a folder that holds other things. An index lies where the root that it names would put it. */
function isForeign(location: string, root: string | undefined): boolean {
  return root !== undefined && stemOf(indexLocation(dirname(location), root)) !== stemOf(location);
}

/** Indexes by other versions are judged by themselves. */
function removeAllBeside(location: string): void {
  const isIndexOrLog = (path: string): boolean => isIndexLocation(path.replace(/-(wal|shm)$/, ""));
  try {
    for (const path of pathsIn(dirname(location)))
      if (path.startsWith(stemOf(location)) && !isIndexOrLog(path)) rmSync(path, { recursive: true, force: true });
  } catch {
    // They are not ours to remove.
  }
}
