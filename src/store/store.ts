/**
 * One checkout's index, which is only a cache: whatever is outdated or damaged is thrown away and built again.
 *
 * Invariant: an update is one transaction. Readers never see half of it, and a second writer waits.
 */
import { randomInt } from "node:crypto";
import { accessSync, constants, mkdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Database, failureOf } from "./database.ts";
import { FileTable } from "./file-table.ts";
import { indexerStamp } from "./location.ts";
import { INDEXES, TABLES } from "./schema.ts";

export const IN_MEMORY = ":memory:";
/** In memory while it is small, and then in a file without a name, so that even a killed process leaves nothing. */
export const TEMPORARY = "";

const RETRY_MS = 40;

export interface Waiting {
  readonly signal?: AbortSignal;
  onWait?(): void;
}

export class Store {
  readonly location: string;
  readonly db: Database;
  readonly files: FileTable;

  private constructor(location: string, db: Database) {
    this.location = location;
    this.db = db;
    this.files = new FileTable(db);
  }

  static async open(location: string): Promise<Store> {
    if (location !== IN_MEMORY && location !== TEMPORARY) {
      mkdirSync(dirname(location), { recursive: true, mode: 0o700 });
      // SQLite would not say why it cannot open the file.
      accessSync(dirname(location), constants.W_OK);
    }
    const db = await Database.open(location);
    try {
      await whenFree(() => db.exec("PRAGMA journal_mode = WAL"), {});
      db.exec("PRAGMA synchronous = NORMAL; PRAGMA cache_size = -65536; PRAGMA journal_size_limit = 4194304");
    } catch (error) {
      db.close();
      throw error;
    }
    return new Store(location, db);
  }

  static discard(location: string): void {
    for (const suffix of ["", "-wal", "-shm"]) rmSync(location + suffix, { force: true });
  }

  /** Whether this very indexer wrote the index. Any other may extract or link differently. */
  isCurrent(): boolean {
    const hasStamp = this.db.get("SELECT 1 FROM pragma_table_info('meta') WHERE name = 'stamp'");
    return hasStamp !== undefined && this.db.get<{ stamp: string }>("SELECT stamp FROM meta")?.stamp === indexerStamp();
  }

  /** Differs after every change to the graph, whichever process made it. */
  version(): number {
    return this.db.get<{ user_version: number }>("PRAGMA user_version")?.user_version ?? 0;
  }

  /** Only within `write`. A count would start again in a rebuilt index, and so repeat itself. */
  markChanged(): void {
    this.db.exec(`PRAGMA user_version = ${randomInt(1, 2 ** 31)}`);
  }

  /** The file on disk can lag behind its log, or have been deleted. */
  bytes(): number {
    const sql = "SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size";
    return this.db.get<{ bytes: number }>(sql)?.bytes ?? 0;
  }

  /** Only within `write`. */
  reset(root: string): void {
    const tables = this.db.all<{ name: string }>(
      "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
    );
    for (const { name } of tables) this.db.exec(`DROP TABLE IF EXISTS "${name.replaceAll('"', '""')}"`);
    this.db.exec(TABLES);
    this.db.run("INSERT INTO meta VALUES (?, ?)", indexerStamp(), root);
    this.markChanged();
  }

  read<T>(work: () => Promise<T> | T): Promise<T> {
    return this.transaction("BEGIN; SELECT 1 FROM sqlite_schema LIMIT 1", work, {});
  }

  write<T>(work: () => Promise<T>, waiting: Waiting): Promise<T> {
    const workThenIndex = async (): Promise<T> => {
      const result = await work();
      this.db.exec(INDEXES);
      return result;
    };
    return this.transaction("BEGIN IMMEDIATE", workThenIndex, waiting);
  }

  /** Whatever `work` writes is undone, and no other process sees it. */
  async withRollback<T>(work: () => Promise<T>, waiting: Waiting): Promise<T> {
    return this.transaction("BEGIN IMMEDIATE", work, waiting, "ROLLBACK");
  }

  close(): void {
    this.db.close();
  }

  private async transaction<T>(
    begin: string,
    work: () => Promise<T> | T,
    waiting: Waiting,
    end = "COMMIT",
  ): Promise<T> {
    await whenFree(() => this.orRollBack(() => this.db.exec(begin)), waiting);
    return this.orRollBack(async () => {
      const result = await work();
      this.db.exec(end);
      return result;
    });
  }

  private async orRollBack<T>(work: () => Promise<T> | T): Promise<T> {
    try {
      return await work();
    } catch (error) {
      try {
        this.db.exec("ROLLBACK");
      } catch {
        // After some failures, such as a full disk, SQLite has rolled back by itself.
      }
      throw error;
    }
  }
}

/** Waits between tries rather than inside SQLite, so that the wait can be cancelled. */
async function whenFree(attempt: () => unknown, { signal, onWait }: Waiting): Promise<void> {
  for (;;) {
    try {
      await attempt();
      return;
    } catch (error) {
      if (failureOf(error) !== "busy") throw error;
      onWait?.();
      await sleep(RETRY_MS, undefined, { signal });
    }
  }
}
