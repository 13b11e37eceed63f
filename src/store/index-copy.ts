/**
 * Starts an index from a copy of another, for a new checkout or a revision. An updated index equals a fresh one, so a
 * refresh then gives the same answers from any copy, and only takes longer the more the files differ.
 *
 * Invariant: the copy is one transaction, of what the source last committed. It never holds up the source's writers.
 */
import { existsSync } from "node:fs";
import { setImmediate as yieldToEvents } from "node:timers/promises";
import { COMPILE_COMMANDS } from "../scan/work-tree.ts";
import { type Database, failureOf } from "./database.ts";
import { indexerStamp } from "./location.ts";
import { INDEXES } from "./schema.ts";
import type { Store, Waiting } from "./store.ts";

/** No file has this stamp or hash. NULL would not do, since it is the stamp of a file that cannot be read. */
const MATCHES_NOTHING = "";

/** Fills an empty store from the first of the sources that is not gone, damaged or outdated. A refresh must follow. */
export async function copyIndex(
  sources: readonly string[],
  store: Store,
  root: string,
  waiting: Waiting,
): Promise<void> {
  for (const source of sources) if (await tryCopy(source, store, root, waiting)) return;
}

/** Says whether the store is filled. Another process may have done that first. */
async function tryCopy(source: string, store: Store, root: string, waiting: Waiting): Promise<boolean> {
  // Attaching would make it anew.
  if (!existsSync(source)) return false;
  const { db } = store;
  let isAttached = false;
  try {
    await store.write(async () => {
      if (store.isCurrent()) return;
      store.reset(root);
      // With these in place, SQLite copies their entries in order, and sorts nothing.
      db.exec(INDEXES);
      // Only now, since `BEGIN IMMEDIATE` would lock it too.
      db.run("ATTACH ? AS source", source);
      isAttached = true;
      const meta = db.get<{ root: string }>("SELECT root FROM source.meta WHERE stamp = ?", indexerStamp());
      if (!meta) throw new OutdatedSource();
      await copyTables(db, waiting.signal);
      if (meta.root !== root) moveTo(db, root);
    }, waiting);
    return true;
  } catch (error) {
    // A failure of the store itself comes again in the refresh, which reports it.
    if (!(error instanceof OutdatedSource || failureOf(error))) throw error;
    return false;
  } finally {
    if (isAttached) db.exec("DETACH source");
  }
}

class OutdatedSource extends Error {}

async function copyTables(db: Database, signal: AbortSignal | undefined): Promise<void> {
  const sql = "SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
  for (const { name } of db.all<{ name: string }>(sql)) {
    await yieldToEvents();
    signal?.throwIfAborted();
    db.exec(`DELETE FROM main.${name}; INSERT INTO main.${name} SELECT * FROM source.${name}`);
  }
}

/** Forgets what held only in the other checkout. */
function moveTo(db: Database, root: string): void {
  db.run("UPDATE main.meta SET root = ?", root);
  db.run("UPDATE main.files SET stamp = ? WHERE stamp IS NOT NULL", MATCHES_NOTHING);
  // Its absolute paths are read against the root, so the same bytes mean something else here.
  db.run("UPDATE main.files SET hash = ? WHERE '/' || path GLOB ?", MATCHES_NOTHING, `*/${COMPILE_COMMANDS}`);
}
