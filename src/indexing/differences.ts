/** Finds how a snapshot differs from the index, reading only the files whose stamps cannot tell. */
import type { RepoPath } from "../base/paths.ts";
import type { Snapshot, SnapshotEntry } from "../scan/snapshot.ts";
import { hashOf } from "../scan/text.ts";
import type { FileState } from "../store/file-table.ts";

export interface Differences {
  readonly known: ReadonlyMap<RepoPath, FileState>;
  readonly changed: readonly SnapshotEntry[];
  readonly removed: readonly FileState[];
  /** The same bytes under a new stamp. */
  readonly restamped: readonly (readonly [FileState, string | null])[];
}

export function differencesBetween(known: Differences["known"], snapshot: Snapshot): Differences {
  const gone = new Map(known);
  const changed: SnapshotEntry[] = [];
  const restamped: [FileState, string | null][] = [];
  for (const listed of snapshot.entries) {
    const entry = stampedIfSkipped(listed, snapshot);
    const state = known.get(entry.path);
    const stamp = entry.stamp ?? null;
    gone.delete(entry.path);
    if (!state || !hasSameContent(state, entry, snapshot)) changed.push(entry);
    else if (state.stamp !== stamp) restamped.push([state, stamp]);
  }
  return { known, changed, removed: [...gone.values()], restamped };
}

/** A skipped file has no stored hash, yet resolvers may read it, as they do a linked manifest. So its hash is its stamp. */
function stampedIfSkipped(entry: SnapshotEntry, snapshot: Snapshot): SnapshotEntry {
  if (entry.skipped === undefined || entry.stamp !== undefined) return entry;
  const bytes = snapshot.read(entry.path);
  return "skipped" in bytes ? entry : { ...entry, stamp: hashOf(bytes) };
}

function hasSameContent(state: FileState, { path, stamp, skipped }: SnapshotEntry, snapshot: Snapshot): boolean {
  if (skipped !== undefined) return skipped === state.skipped && (stamp ?? null) === state.stamp;
  if (state.hash !== null && stamp === state.stamp) return true;
  const bytes = snapshot.read(path);
  return "skipped" in bytes ? bytes.skipped === state.skipped : hashOf(bytes) === state.hash;
}
