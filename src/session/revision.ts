/** The graph of another revision. Invariant: the stored index stays that of the work tree. */

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Graph } from "../graph/graph.ts";
import { refresh } from "../indexing/refresh.ts";
import type { CommitFinder } from "../scan/git-bases.ts";
import { type RevisionSnapshot, scanRevision } from "../scan/revision.ts";
import { Store } from "../store/store.ts";
import { StoredGraph } from "../store/stored-graph.ts";
import type { Session } from "./operation.ts";

export interface Revision {
  readonly snapshot: RevisionSnapshot;
  /** Usable only until the work that it was given to ends. */
  readonly graph: Graph;
  readonly store: Store;
}

/** Starts from a copy of the index, so only the files that differ are parsed, and those that they affect linked. */
export async function atRevision<T>(
  { root, snapshot: workTree, graph, store, signal }: Session,
  revision: string,
  find: CommitFinder,
  work: (revision: Revision) => Promise<T> | T,
): Promise<T> {
  const snapshot = await scanRevision(root, workTree, revision, find);
  if (snapshot.differences.length === 0) return work({ snapshot, graph, store });

  const folder = await mkdtemp(join(tmpdir(), "portolan-revision-"));
  let copy: Store | undefined;
  try {
    copy = await copyOf(store, join(folder, "index.sqlite"));
    await refresh(copy, snapshot, { signal });
    return await work({ snapshot, graph: new StoredGraph(copy.db), store: copy });
  } finally {
    copy?.close();
    await rm(folder, { recursive: true, force: true });
  }
}

/** The session's own connection is inside a transaction, where SQLite makes no copies. */
async function copyOf(store: Store, location: string): Promise<Store> {
  const source = await Store.open(store.location);
  try {
    source.db.run("VACUUM INTO ?", location);
  } finally {
    source.close();
  }
  return Store.open(location);
}
