/**
 * Lists, reads, empties and removes the indexes in the cache folder, which other processes may be using.
 *
 * Invariant: one that is open is never emptied or removed, and one that is busy, damaged or not ours stops no command.
 */
import { existsSync, lstatSync, truncateSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { readFolder } from "../scan/disk.ts";
import { Database, failureOf } from "./database.ts";
import { isIndexLocation } from "./location.ts";
import { IN_MEMORY, Store } from "./store.ts";

export interface CachedIndex {
  readonly location: string;
  /** With its log. */
  readonly bytes: number;
  /** In milliseconds since the epoch. */
  readonly usedAt: number;
}

/** The last process to close an index locks it while it folds the log in. */
const WAIT_FOR_CLOSING = "PRAGMA busy_timeout = 1000";
/** Fails if the index is open elsewhere. Otherwise it removes the log, and keeps the lock. */
const TAKE_FOR_ITSELF = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE; COMMIT";
/** Two pages: all that is left of an evicted index, or one that is about to be filled. */
const EMPTY_BYTES = 8192;

/** The least recently used comes first. */
export function indexesIn(cacheFolder: string): CachedIndex[] {
  const paths = new Set(pathsIn(cacheFolder));
  const statusOf = (path: string) => (paths.has(path) ? lstatSync(path, { throwIfNoEntry: false }) : undefined);
  return [...paths]
    .filter(isIndexLocation)
    .flatMap((location) => {
      const [file, log] = [statusOf(location), statusOf(`${location}-wal`)];
      return file?.isFile() ? { location, bytes: file.size + (log?.size ?? 0), usedAt: file.mtimeMs } : [];
    })
    .sort((left, right) => left.usedAt - right.usedAt);
}

export function pathsIn(folder: string): string[] {
  const children = readFolder(folder);
  return "skipped" in children ? [] : children.map(({ name }) => join(folder, name));
}

/** Many file systems keep no time of access, and archives drop it. */
export function markUsed(location: string): void {
  try {
    const now = new Date();
    utimesSync(location, now, now);
  } catch {
    // It has been deleted, or belongs to another user.
  }
}

/** The index is attached as `other`. Gives nothing if the work fails. */
export async function withIndex<T>(location: string, work: (db: Database) => T): Promise<T | undefined> {
  // Opening would make it anew.
  if (!existsSync(location)) return undefined;
  // Closing would not let go of the file at once, and detaching does.
  const db = await Database.open(IN_MEMORY);
  try {
    db.exec(WAIT_FOR_CLOSING);
    db.run("ATTACH ? AS other", location);
    try {
      return work(db);
    } finally {
      db.exec("DETACH other");
    }
  } catch {
    return undefined;
  } finally {
    db.close();
  }
}

export function isEmpty({ bytes }: CachedIndex): boolean {
  return bytes <= EMPTY_BYTES;
}

/**
 * Leaves only the name of its checkout, and says whether it could. The file stays, since a process may be opening it
 * just now, and would share its log with whoever made a new file of that name.
 */
export async function emptyUnlessOpen(location: string, root: string | undefined): Promise<boolean> {
  const isEmptied = await ifUnused(location, () => truncateSync(location));
  if (isEmptied && root !== undefined)
    await withIndex(location, (db) => db.run("CREATE TABLE other.meta AS SELECT ? AS root", root));
  return isEmptied;
}

/** For one that no process is likely to open again. Says whether it could. */
export async function removeUnlessOpen(location: string): Promise<boolean> {
  try {
    // Windows removes no file that is open, even here.
    if (await ifUnused(location, () => {})) Store.discard(location);
  } catch {
    // It is not ours to remove.
  }
  return !existsSync(location);
}

/** Does the work while no other connection has the index, or can get it. One that is damaged is of use to none. */
async function ifUnused(location: string, work: () => void): Promise<boolean> {
  if (!existsSync(location)) return true;
  let db: Database | undefined;
  try {
    db = await Database.open(location);
    try {
      db.exec(TAKE_FOR_ITSELF);
    } catch (error) {
      if (failureOf(error) !== "damaged") return false;
    }
    work();
    return true;
  } catch {
    return false;
  } finally {
    db?.close();
  }
}
