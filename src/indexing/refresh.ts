/**
 * Brings an index up to date with a snapshot.
 *
 * Invariant: an index updated step by step equals one built from nothing.
 */
import type { Snapshot } from "../scan/snapshot.ts";
import type { Store } from "../store/store.ts";
import { type Differences, differencesBetween } from "./differences.ts";
import type { RefreshOptions, RefreshReport } from "./progress.ts";

const NO_WORK: RefreshReport = { changed: 0, removed: 0, extracted: 0, linked: 0 };

export async function refresh(store: Store, snapshot: Snapshot, options: RefreshOptions = {}): Promise<RefreshReport> {
  const { force, signal, onProgress } = options;
  if (
    !force &&
    (await store.read(() => store.isCurrent() && isEmpty(differencesBetween(store.files.states(), snapshot))))
  )
    return NO_WORK;

  // Another process may get the lock first, so the differences are found again under it.
  const update = async (): Promise<RefreshReport> => {
    if (force || !store.isCurrent()) store.reset(snapshot.root ?? "");
    const differences = differencesBetween(store.files.states(), snapshot);
    for (const [{ id }, stamp] of differences.restamped) store.files.restamp(id, stamp);
    if (differences.changed.length + differences.removed.length === 0) return NO_WORK;
    const { applyChanges } = await import("./update.ts");
    return applyChanges(store, snapshot, differences, options);
  };
  return store.write(update, { signal, onWait: () => onProgress?.({ stage: "waiting", done: 0, total: 1 }) });
}

function isEmpty({ changed, removed, restamped }: Differences): boolean {
  return changed.length + removed.length + restamped.length === 0;
}
