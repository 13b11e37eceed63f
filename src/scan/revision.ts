/**
 * The snapshot of a commit. Files that the work tree has unchanged are served from there, under the same stamps, so
 * an index of the work tree needs to learn only the rest.
 *
 * Invariant: the work tree's rules for selection, secrets and size apply, and its `portolan.json` chooses for both.
 */

import { compareText } from "../base/order.ts";
import { baseName, folderOf, joinPath, type RepoPath } from "../base/paths.ts";
import { sizeLimitOf } from "./admission.ts";
import { isCheckoutMarker } from "./checkouts.ts";
import { type Comparison, compareWithCommit } from "./comparison.ts";
import { largerThan, MEGABYTE, NO_SUCH_FILE } from "./disk.ts";
import type { CommitFinder } from "./git-bases.ts";
import { MODES, readBlobs, type TreeEntry } from "./git-objects.ts";
import type { Listing } from "./listing.ts";
import { narrow } from "./selection.ts";
import { reasonToWithhold } from "./sensitive.ts";
import { linkTo, type Skipped, type Snapshot, type SnapshotEntry } from "./snapshot.ts";

export interface RevisionSnapshot extends Snapshot, Omit<Comparison, "tree" | "hasHistory"> {}

interface Entry extends SnapshotEntry {
  read(): Uint8Array | Skipped;
}

/** Blobs are held in memory. Those too large to index are still read up to this size, since they may be manifests. */
const MAX_BLOB_BYTES = 8 * MEGABYTE;

export async function scanRevision(
  root: string,
  workTree: Snapshot,
  revision: string,
  find?: CommitFinder,
): Promise<RevisionSnapshot> {
  const { commit, hasHistory, tree, differences, partial } = await compareWithCommit(root, workTree, revision, find);
  const { selection } = workTree;
  const listing: Listing = new Map([...tree, ...workTree.entries].map(({ path }) => [path, undefined]));
  const forResolversOnly = selection && narrow(listing, selection);
  const selected = tree.filter(({ path }) => listing.has(path));
  const entries = await describeAll(selected, workTree, new Set(differences.map(({ path }) => path)));
  for (const [path, skipped] of forResolversOnly ?? []) {
    const entry = entries.get(path);
    if (entry) entries.set(path, { ...entry, skipped });
  }

  for (const entry of workTree.entries.filter(({ path }) => !entries.has(path))) {
    // No commit has the compilation database, and without it includes would resolve differently.
    const isInNoCommit = baseName(entry.path) === "compile_commands.json" || isCheckoutMarker(entry.path);
    if (isInNoCommit || !hasHistory(entry.path)) entries.set(entry.path, borrowed(workTree, entry));
  }
  return {
    root,
    commit,
    differences,
    partial,
    // They are sent to other threads, where a function cannot go.
    entries: [...entries.values()]
      .map(({ read: _, ...entry }) => entry)
      .sort((left, right) => compareText(left.path, right.path)),
    read: (path) => entries.get(path)?.read() ?? { skipped: NO_SUCH_FILE },
  };
}

async function describeAll(
  tree: readonly TreeEntry[],
  workTree: Snapshot,
  differing: ReadonlySet<RepoPath>,
): Promise<Map<RepoPath, Entry>> {
  const current = new Map(workTree.entries.map((entry) => [entry.path, entry]));
  const entries = new Map<RepoPath, Entry>();
  const wanted: TreeEntry[] = [];
  for (const object of tree) {
    const { path, mode } = object;
    const skipped = mode === MODES.submodule ? "submodule that is not initialised" : reasonToWithhold(path);
    const now = differing.has(path) ? undefined : current.get(path);
    if (skipped) entries.set(path, unread(path, skipped));
    // A link that is the same may lead to a file that is not.
    else if (now && !(mode === MODES.link && now.skipped)) entries.set(path, borrowed(workTree, now));
    else wanted.push(object);
  }

  const blobs = await readBlobs(wanted, MAX_BLOB_BYTES);
  const links = new Map<RepoPath, string>();
  for (const { path, mode, id } of wanted) {
    const [bytes, limit] = [blobs.get(id), sizeLimitOf(path)];
    if (!bytes) entries.set(path, unread(path, largerThan(limit)));
    else if (mode === MODES.link) links.set(path, bytes.toString());
    else
      entries.set(path, {
        path,
        stamp: id,
        skipped: bytes.length > limit ? largerThan(limit) : undefined,
        read: () => bytes,
      });
  }
  for (const [path, target] of links) entries.set(path, describeLink(path, target, entries));
  return entries;
}

/** A link is no node of its own, but a linked manifest can be read. */
function describeLink(path: RepoPath, written: string, entries: ReadonlyMap<RepoPath, Entry>): Entry {
  const target = written.startsWith("/") ? undefined : joinPath(folderOf(path), written);
  if (target === undefined) return unread(path, "symbolic link that leaves the repository");
  const skipped = linkTo(target);
  return { ...unread(path, skipped), ...entries.get(target), path, skipped };
}

function borrowed(workTree: Snapshot, { path, stamp, skipped }: SnapshotEntry): Entry {
  return { path, stamp, skipped, read: () => workTree.read(path) };
}

function unread(path: RepoPath, skipped: string): Entry {
  return { path, stamp: undefined, skipped, read: () => ({ skipped }) };
}
