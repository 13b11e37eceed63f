/** The graph of another revision. Invariant: the stored index stays that of the work tree. */

import { unique } from "../base/collections.ts";
import type { Graph } from "../graph/graph.ts";
import { refresh } from "../indexing/refresh.ts";
import type { CommitFinder } from "../scan/git-bases.ts";
import { type RevisionSnapshot, scanRevision } from "../scan/revision.ts";
import { failureOf } from "../store/database.ts";
import { copyIndex } from "../store/index-copy.ts";
import { similarIndexes } from "../store/similar-indexes.ts";
import { Store, TEMPORARY } from "../store/store.ts";
import { StoredGraph } from "../store/stored-graph.ts";
import type { Session } from "./operation.ts";

export interface Revision {
  readonly snapshot: RevisionSnapshot;
  /** Usable only until the work that it was given to ends. */
  readonly graph: Graph;
  readonly store: Store;
}

/** A server is asked about one revision many times in a row, as when a reader opens one diff after another. */
const KEEP_MS = 60_000;

/** By the work tree's store. */
const lastCopies = new WeakMap<
  Store,
  { readonly commit: string; readonly copy: Store; readonly expiry: NodeJS.Timeout }
>();

/** The indexes of checkouts that borrow no more: the damage may have come with a copy, and would come again. */
const metDamage = new Set<string>();

/** Starts from a copy of the nearest index, so only the files that differ are parsed, and those that they affect linked. */
export async function atRevision<T>(
  { root, snapshot: workTree, graph, store, signal }: Session,
  revision: string,
  find: CommitFinder,
  work: (revision: Revision) => Promise<T> | T,
): Promise<T> {
  const snapshot = await scanRevision(root, workTree, revision, find);
  if (snapshot.differences.length === 0) return work({ snapshot, graph, store });

  const kept = takeLastCopy(store, snapshot.commit);
  const copy = kept ?? (await temporaryStore());
  try {
    if (!kept) await copyIndex(await sourcesFor(snapshot, store), copy, root, { signal });
    await refresh(copy, snapshot, { signal });
    const result = await work({ snapshot, graph: new StoredGraph(copy.db), store: copy });
    keep(store, snapshot.commit, copy);
    return result;
  } catch (error) {
    copy.close();
    if (failureOf(error) === "damaged") metDamage.add(store.location);
    throw error;
  }
}

/** The checkout that this one was branched from may still be at the revision. */
async function sourcesFor(snapshot: RevisionSnapshot, { location }: Store): Promise<string[]> {
  return unique([...(metDamage.has(location) ? [] : await similarIndexes(location, snapshot)), location]);
}

async function temporaryStore(): Promise<Store> {
  const store = await Store.open(TEMPORARY);
  // A server that keeps it should not keep it all in memory.
  store.db.exec("PRAGMA cache_size = -8192");
  return store;
}

/** One of another commit is closed, since a stored index may well be nearer. */
function takeLastCopy(store: Store, commit: string | undefined): Store | undefined {
  const last = lastCopies.get(store);
  lastCopies.delete(store);
  clearTimeout(last?.expiry);
  if (last?.commit === commit) return last?.copy;
  last?.copy.close();
  return undefined;
}

function keep(store: Store, commit: string, copy: Store): void {
  const drop = (): void => takeLastCopy(store, undefined)?.close();
  drop();
  lastCopies.set(store, { commit, copy, expiry: setTimeout(drop, KEEP_MS).unref() });
}
