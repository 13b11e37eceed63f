/**
 * Brings an index up to date with a snapshot.
 *
 * Invariant: an index updated step by step equals one built from nothing.
 */
import type { RepoPath } from "../graph/paths.ts";
import type { Snapshot, SnapshotEntry } from "../scan/snapshot.ts";
import { hashOf } from "../scan/text.ts";
import type { FileState } from "../store/file-table.ts";
import type { Store } from "../store/store.ts";
import type { Controls } from "./progress.ts";

export interface RefreshOptions extends Controls {
  /** Throw the index away first. */
  readonly force?: boolean;
  readonly workers?: number;
}

/** Numbers of files. */
export interface RefreshReport {
  readonly changed: number;
  readonly removed: number;
  /** Fewer than changed, when some contents were seen before. */
  readonly extracted: number;
  readonly linked: number;
}

export interface Differences {
  readonly known: ReadonlyMap<RepoPath, FileState>;
  readonly changed: readonly SnapshotEntry[];
  readonly removed: readonly FileState[];
  /** The same bytes under a new stamp. */
  readonly restamped: readonly (readonly [FileState, string | null])[];
}

const NO_WORK: RefreshReport = { changed: 0, removed: 0, extracted: 0, linked: 0 };

export async function refresh(store: Store, snapshot: Snapshot, options: RefreshOptions = {}): Promise<RefreshReport> {
  const { force, signal, onProgress } = options;
  if (!force && (await store.read(() => store.isCurrent() && isEmpty(compare(store, snapshot))))) return NO_WORK;

  // Another process may get the lock first, so the differences are found again under it.
  const update = async (): Promise<RefreshReport> => {
    if (force || !store.isCurrent()) store.reset(snapshot.root ?? "");
    const differences = compare(store, snapshot);
    for (const [{ id }, stamp] of differences.restamped) store.files.restamp(id, stamp);
    if (differences.changed.length + differences.removed.length === 0) return NO_WORK;
    const { applyChanges } = await import("./update.ts");
    return applyChanges(store, snapshot, differences, options);
  };
  return store.write(update, { signal, onWait: () => onProgress?.({ stage: "waiting", done: 0, total: 1 }) });
}

function compare(store: Store, snapshot: Snapshot): Differences {
  const known = store.files.states();
  const gone = new Map(known);
  const changed: SnapshotEntry[] = [];
  const restamped: [FileState, string | null][] = [];
  for (const entry of snapshot.entries) {
    const state = known.get(entry.path);
    const stamp = entry.stamp ?? null;
    gone.delete(entry.path);
    if (!state || !hasSameContent(state, entry, snapshot)) changed.push(entry);
    else if (state.stamp !== stamp) restamped.push([state, stamp]);
  }
  return { known, changed, removed: [...gone.values()], restamped };
}

function hasSameContent(state: FileState, { path, stamp, skipped }: SnapshotEntry, snapshot: Snapshot): boolean {
  if (skipped !== undefined) return skipped === state.skipped && (stamp ?? null) === state.stamp;
  if (state.hash !== null && stamp === state.stamp) return true;
  const bytes = snapshot.read(path);
  return "skipped" in bytes ? bytes.skipped === state.skipped : hashOf(bytes) === state.hash;
}

function isEmpty({ changed, removed, restamped }: Differences): boolean {
  return changed.length + removed.length + restamped.length === 0;
}
