/**
 * The snapshot of a folder on disk. It is taken before every query, so it opens no source file.
 *
 * Invariant: only listed files are served, and no link is followed to anything but another listed file.
 */

import { lstatSync, realpathSync, type Stats, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { PortolanError } from "../base/errors.ts";
import { compareText } from "../base/order.ts";
import { baseName, folderOf, foldersAbove, type RepoPath, ROOT } from "../base/paths.ts";
import { sizeLimitOf } from "./admission.ts";
import { isCheckoutMarker, MARKER_REASON } from "./checkouts.ts";
import { largerThan, NO_SUCH_FILE, NOT_A_FILE, readFolder, readRegularFile, unreadable } from "./disk.ts";
import { enclosingWorkTree } from "./git.ts";
import { type Listing, listFiles } from "./listing.ts";
import { narrow, readSelection } from "./selection.ts";
import { reasonToWithhold } from "./sensitive.ts";
import { linkTo, type Skipped, type Snapshot, type SnapshotEntry } from "./snapshot.ts";

export const COMPILE_COMMANDS = "compile_commands.json";

/** The coarsest file systems keep times to two seconds, and a second edit within that time would go unseen. */
const SETTLING_MS = 2000;

interface Entry extends SnapshotEntry {
  /** The file that holds the bytes: this one, or the target of a link. Absent when there are none to serve. */
  readonly source?: RepoPath;
}

/** The git work tree that holds a folder, else the folder itself. */
export function findRoot(folder: string): string {
  const real = realFolder(folder);
  return enclosingWorkTree(real) ?? real;
}

export async function scanWorkTree(folder: string): Promise<Snapshot> {
  const root = realFolder(folder);
  const listing = await listFiles(root);
  const markers = [...listing.keys()].filter(isCheckoutMarker);
  for (const marker of markers) listing.delete(marker);
  const listed = [...listing.keys()];
  const selection = await readSelection(root, listed);
  const forResolversOnly = selection ? narrow(listing, selection) : new Map<RepoPath, string>();
  // A checkout of which nothing is selected is none.
  const used = markers.length > 0 ? new Set([...listing.keys()].flatMap(foldersAbove)) : undefined;
  for (const marker of markers) if (used?.has(folderOf(marker))) listing.set(marker, MARKER_REASON);
  for (const path of compilationDatabases(root)) {
    listing.set(path, undefined);
    forResolversOnly.set(path, "compilation database, read for include paths only");
  }

  const entries = describeAll(root, listing);
  for (const [path, skipped] of forResolversOnly) {
    const entry = entries.get(path);
    if (entry?.source) entries.set(path, { ...entry, skipped });
  }
  return {
    root,
    selection,
    entries: [...entries.values()].sort((left, right) => compareText(left.path, right.path)),
    omitted: listed.filter((path) => !entries.has(path)),
    read(path) {
      const { source, skipped = NO_SUCH_FILE } = entries.get(path) ?? {};
      if (source === undefined) return { skipped };
      // A folder on the way may have become a link since the scan.
      if (linkedFolderTest(root)(folderOf(source))) return { skipped: NO_SUCH_FILE };
      return readRegularFile(join(root, source));
    },
  };
}

/** The absolute path of a folder that a user named, with links resolved. */
export function realFolder(folder: string): string {
  let real: string;
  try {
    real = realpathSync.native(folder);
  } catch (error) {
    throw new PortolanError(`${folder}: ${unreadable(error).skipped.replace("file", "folder")}`);
  }
  if (!statSync(real).isDirectory()) throw new PortolanError(`${folder}: not a folder`);
  const children = readFolder(real);
  if ("skipped" in children) throw new PortolanError(`${folder}: ${children.skipped}`);
  return real;
}

/** Build tools write these into a folder that git ignores. */
function compilationDatabases(root: string): RepoPath[] {
  const children = readFolder(root);
  const folders = "skipped" in children ? [] : children.filter((child) => child.isDirectory());
  const paths = [COMPILE_COMMANDS, ...folders.map(({ name }) => `${name}/${COMPILE_COMMANDS}`)];
  return paths.filter((path) => statusOf(join(root, path))) as RepoPath[];
}

function describeAll(root: string, listing: Listing): Map<RepoPath, Entry> {
  const now = Date.now();
  const isBehindLink = linkedFolderTest(root);
  const entries = new Map<RepoPath, Entry>();
  const links: RepoPath[] = [];
  for (const [path, reason] of listing) {
    if (isBehindLink(folderOf(path))) continue;
    const stats = statusOf(`${root}/${path}`);
    const skipped = stats ? (reason ?? reasonToWithhold(path)) : reasonUnseen(root, path);
    if (skipped) entries.set(path, { path, stamp: undefined, skipped });
    else if (!stats) continue;
    else if (stats.isFile()) entries.set(path, describeFile(path, stats, now));
    else if (stats.isSymbolicLink()) links.push(path);
    else if (!stats.isDirectory()) entries.set(path, { path, stamp: undefined, skipped: NOT_A_FILE });
  }
  for (const path of links) entries.set(path, describeLink(root, path, entries, now));
  return entries;
}

/** Why a listed file has no status. Gives nothing for one that was simply deleted. */
function reasonUnseen(root: string, path: RepoPath): string | undefined {
  if (path.includes("\uFFFD")) return "name is not valid UTF-8";
  try {
    lstatSync(join(root, path));
    return undefined;
  } catch (error) {
    const { skipped } = unreadable(error);
    return skipped === NO_SUCH_FILE ? undefined : skipped;
  }
}

function describeFile(path: RepoPath, { size, mtimeMs, ctimeMs, ino }: Stats, now: number): Entry {
  const settled = Math.abs(now - mtimeMs) > SETTLING_MS && Math.abs(now - ctimeMs) > SETTLING_MS;
  const entry = { path, source: path, stamp: settled ? `${size}:${mtimeMs}:${ctimeMs}:${ino}` : undefined };
  const limit = sizeLimitOf(path);
  return size > limit ? { ...entry, skipped: largerThan(limit) } : entry;
}

/** A link is no node of its own, but a linked manifest can be read. */
function describeLink(root: string, path: RepoPath, entries: ReadonlyMap<RepoPath, Entry>, now: number): Entry {
  const target = targetOf(root, path);
  if (typeof target !== "string") return { path, stamp: undefined, ...target };
  const stats = baseName(target) === COMPILE_COMMANDS ? statusOf(join(root, target)) : undefined;
  const file = stats?.isFile() ? describeFile(target, stats, now) : entries.get(target);
  return { stamp: undefined, ...file, path, skipped: linkTo(target) };
}

function targetOf(root: string, path: RepoPath): RepoPath | Skipped {
  try {
    const target = relative(root, realpathSync.native(join(root, path))).replaceAll(sep, "/");
    const outside = isAbsolute(target) || /^\.\.(\/|$)/.test(target);
    return outside ? { skipped: "symbolic link that leaves the repository" } : (target as RepoPath);
  } catch {
    return { skipped: "broken symbolic link" };
  }
}

/** Git goes on naming the tracked files of a folder that has been replaced by a link. */
function linkedFolderTest(root: string): (folder: RepoPath) => boolean {
  const known = new Map<RepoPath, boolean>([[ROOT, false]]);
  return function isBehindLink(folder): boolean {
    let linked = known.get(folder);
    linked ??= isBehindLink(folderOf(folder)) || statusOf(join(root, folder))?.isSymbolicLink() === true;
    known.set(folder, linked);
    return linked;
  };
}

function statusOf(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
