/**
 * Brings an index up to date with a snapshot.
 *
 * Invariant: an index updated step by step equals one built from nothing.
 */
import type { Snapshot } from "../scan/snapshot.ts";
import { FingerprintTable } from "../store/fingerprint-table.ts";
import { StaleTable } from "../store/stale-table.ts";
import type { Store, Waiting } from "../store/store.ts";
import { type Differences, differencesBetween } from "./differences.ts";
import type { RefreshOptions, RefreshReport } from "./progress.ts";
import type { Updated } from "./update.ts";

export const NO_WORK: RefreshReport = { changed: 0, removed: 0, extracted: 0, linked: 0 };

const FILES_PER_EARLY_WORKER = 100;

export interface Refreshed extends Updated {
  /** The version of the index that agrees with the snapshot. Another process may replace it at once. */
  readonly version: number;
}

export async function refresh(store: Store, snapshot: Snapshot, options: RefreshOptions = {}): Promise<Refreshed> {
  const compare = () => ({
    version: store.version(),
    differences: differencesBetween(store.files.states(), snapshot),
    isUnfinished: isUnfinished(store, options),
  });
  const seen = options.force ? undefined : await store.read(() => (store.isCurrent() ? compare() : undefined));
  if (seen && isEmpty(seen.differences) && !seen.isUnfinished) return { report: NO_WORK, version: seen.version };
  return store.write(async () => {
    // Another process may have had the lock first.
    const differences = seen?.version === store.version() ? seen.differences : undefined;
    return { ...(await update(store, snapshot, options, differences)), version: store.version() };
  }, waitingOf(options));
}

/** Runs `work` on the index as it would be for this snapshot, and leaves it as it was. */
export function withTemporaryUpdate<T>(
  store: Store,
  snapshot: Snapshot,
  options: RefreshOptions,
  work: (storedVersion: number, updated: Updated) => Promise<T> | T,
): Promise<T> {
  return store.withRollback(async () => {
    const storedVersion = store.version();
    return work(storedVersion, await update(store, snapshot, options));
  }, waitingOf(options));
}

async function update(
  store: Store,
  snapshot: Snapshot,
  options: RefreshOptions,
  found?: Differences,
): Promise<Updated> {
  if (options.force || !store.isCurrent()) store.reset(snapshot.root ?? "");
  const differences = found ?? differencesBetween(store.files.states(), snapshot);
  for (const [{ id }, stamp] of differences.restamped) store.files.restamp(id, stamp);
  if (differences.changed.length + differences.removed.length > 0) store.markChanged();
  else if (!isUnfinished(store, options)) return { report: NO_WORK };
  const pool = new (await import("./pool.ts")).Pool(snapshot, options);
  try {
    // They start up while this thread loads the languages.
    if (differences.known.size === 0) pool.workers(differences.changed.length / FILES_PER_EARLY_WORKER);
    const { applyChanges } = await import("./update.ts");
    return await applyChanges(store, snapshot, differences, pool, options);
  } finally {
    await pool.close();
  }
}

/** Whether it lacks links or fingerprints that are asked for. */
export function isUnfinished({ db }: Store, { onDemand, fingerprints = [] }: RefreshOptions): boolean {
  return (!onDemand && !new StaleTable(db).isEmpty()) || new FingerprintTable(db).lacking(fingerprints).length > 0;
}

export function waitingOf({ signal, onProgress }: RefreshOptions): Waiting {
  return { signal, onWait: () => onProgress?.({ stage: "waiting", done: 0, total: 1 }) };
}

function isEmpty({ changed, removed, restamped }: Differences): boolean {
  return changed.length + removed.length + restamped.length === 0;
}
