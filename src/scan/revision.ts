/**
 * The snapshot of a commit. Files that the work tree has unchanged are served from there, under the same stamps, so
 * an index of the work tree needs to learn only the rest.
 *
 * Invariant: the work tree's rules for selection, secrets and size apply, and its `portolan.json` chooses for both.
 */
import { createHash } from "node:crypto";
import { compareText } from "../graph/order.ts";
import { baseName, folderOf, joinPath, type RepoPath } from "../graph/paths.ts";
import { sizeLimitOf } from "./admission.ts";
import { largerThan, MEGABYTE, NO_SUCH_FILE } from "./disk.ts";
import { commitOf, holds, listTree, readBlobs, type TreeEntry } from "./git-objects.ts";
import type { Listing } from "./listing.ts";
import { narrow } from "./selection.ts";
import { reasonToWithhold } from "./sensitive.ts";
import { linkTo, type Skipped, type Snapshot, type SnapshotEntry } from "./snapshot.ts";

export interface RevisionSnapshot extends Snapshot {
  readonly commit: string;
  /** The files that the work tree has added, changed or removed since, sorted. Links and secrets are not compared. */
  readonly differing: readonly RepoPath[];
}

interface Entry extends SnapshotEntry {
  read(): Uint8Array | Skipped;
  readonly differs?: boolean;
}

/** Blobs are held in memory. Those too large to index are still read up to this size, since they may be manifests. */
const MAX_BLOB_BYTES = 8 * MEGABYTE;
const LFS_POINTER = /^version https:\/\/git-lfs\S+\noid sha256:(\w+)\n/;

export async function scanRevision(root: string, workTree: Snapshot, revision: string): Promise<RevisionSnapshot> {
  const commit = await commitOf(root, revision);
  const tree = await listTree(root, commit);
  const { selection } = workTree;
  const listing: Listing = new Map([...tree, ...workTree.entries].map(({ path }) => [path, undefined]));
  const forResolversOnly = selection && narrow(listing, selection);
  const selected = tree.filter(({ path }) => listing.has(path));
  const entries = await describeAll(selected, workTree);
  for (const [path, skipped] of forResolversOnly ?? []) {
    const entry = entries.get(path);
    if (entry) entries.set(path, { ...entry, skipped });
  }

  const differing = [...entries.values()].filter(({ differs }) => differs).map(({ path }) => path);
  for (const entry of workTree.entries.filter(({ path }) => !entries.has(path))) {
    // No commit has the compilation database, and without it includes would resolve differently.
    if (baseName(entry.path) === "compile_commands.json") entries.set(entry.path, borrowed(workTree, entry));
    else if (!("skipped" in workTree.read(entry.path))) differing.push(entry.path);
  }
  return {
    root,
    commit,
    differing: differing.sort(compareText),
    entries: [...entries.values()].sort((left, right) => compareText(left.path, right.path)),
    read: (path) => entries.get(path)?.read() ?? { skipped: NO_SUCH_FILE },
  };
}

async function describeAll(tree: readonly TreeEntry[], workTree: Snapshot): Promise<Map<RepoPath, Entry>> {
  const current = new Map(workTree.entries.map((entry) => [entry.path, entry]));
  const entries = new Map<RepoPath, Entry>();
  const wanted: TreeEntry[] = [];
  for (const object of tree) {
    const { path, kind, size } = object;
    const skipped = kind === "submodule" ? "submodule that is not initialised" : reasonToWithhold(path);
    const [now, bytes] = [current.get(path), workTree.read(path)];
    if (skipped) entries.set(path, unread(path, skipped));
    else if (now && !("skipped" in bytes) && holds(object, bytes)) entries.set(path, borrowed(workTree, now));
    else if (size <= MAX_BLOB_BYTES) wanted.push(object);
    else entries.set(path, { ...unread(path, largerThan(sizeLimitOf(path))), differs: true });
  }

  const blobs = await readBlobs(wanted);
  const links = new Map<RepoPath, string>();
  for (const object of wanted) {
    const { path, kind, id } = object;
    const [now, bytes = Buffer.of()] = [current.get(path), blobs.get(id)];
    if (kind === "link") links.set(path, bytes.toString());
    else if (now && pointsAt(bytes, workTree.read(path))) entries.set(path, borrowed(workTree, now));
    else entries.set(path, describeFile(object, bytes));
  }
  for (const [path, target] of links) entries.set(path, describeLink(path, target, entries));
  return entries;
}

function describeFile({ path, id, size }: TreeEntry, bytes: Uint8Array): Entry {
  const skipped = size > sizeLimitOf(path) ? largerThan(sizeLimitOf(path)) : undefined;
  return { path, stamp: id, skipped, differs: true, read: () => bytes };
}

/** A link is no node of its own, but a linked manifest can be read. */
function describeLink(path: RepoPath, written: string, entries: ReadonlyMap<RepoPath, Entry>): Entry {
  const target = written.startsWith("/") ? undefined : joinPath(folderOf(path), written);
  if (target === undefined) return unread(path, "symbolic link that leaves the repository");
  const skipped = linkTo(target);
  return { ...unread(path, skipped), ...entries.get(target), path, skipped, differs: false };
}

/** Git LFS commits a pointer in place of the content. */
function pointsAt(blob: Buffer, bytes: Uint8Array | Skipped): boolean {
  const hash = LFS_POINTER.exec(blob.toString("latin1", 0, 200))?.[1];
  return hash !== undefined && !("skipped" in bytes) && createHash("sha256").update(bytes).digest("hex") === hash;
}

function borrowed(workTree: Snapshot, { path, stamp, skipped }: SnapshotEntry): Entry {
  return { path, stamp, skipped, read: () => workTree.read(path) };
}

function unread(path: RepoPath, skipped: string): Entry {
  return { path, stamp: undefined, skipped, read: () => ({ skipped }) };
}
