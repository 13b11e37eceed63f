/** The files whose edges are not in the index, and what tells which of them a question needs. */
import type { RepoPath } from "../base/paths.ts";
import type { Tie } from "../link/index.ts";
import type { Database } from "./database.ts";

export const STALE_SCHEMA = `
  -- Files that were never linked, or not since an edit that concerns them.
  CREATE TABLE stale (file INTEGER PRIMARY KEY);
  -- See link/approaches.ts for both.
  CREATE TABLE renamings (name TEXT, other TEXT, file INTEGER, PRIMARY KEY (name, other, file)) WITHOUT ROWID;
  CREATE TABLE ties (node INTEGER, isTarget INTEGER, file INTEGER, PRIMARY KEY (node, isTarget, file)) WITHOUT ROWID;
`;

export interface StaleFile {
  readonly id: number;
  readonly path: RepoPath;
}

export class StaleTable {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  isEmpty(): boolean {
    return this.db.get("SELECT 1 FROM stale LIMIT 1") === undefined;
  }

  /** By path, so that neighbours are linked together. */
  files(): StaleFile[] {
    return this.db.all("SELECT id, path FROM stale JOIN files ON id = file ORDER BY path");
  }

  add(ids: readonly number[]): void {
    this.db.insertAll("stale", 1, ids);
  }

  remove(ids: readonly number[]): void {
    this.db.run("DELETE FROM stale WHERE file IN (SELECT value FROM json_each(?))", JSON.stringify(ids));
  }

  /** The name, and all others that what has it may go by. */
  namesFor(name: string): string[] {
    const sql = `WITH RECURSIVE names (name) AS (SELECT ? UNION SELECT other FROM names JOIN renamings USING (name))
      SELECT name FROM names`;
    return this.db.all<{ name: string }>(sql, name).map((row) => row.name);
  }

  tiedTo(node: number, end: Tie["end"]): RepoPath[] {
    const sql = "SELECT path FROM ties JOIN files ON id = file WHERE node = ? AND isTarget = ?";
    return this.db.all<{ path: RepoPath }>(sql, node, Number(end === "target")).map(({ path }) => path);
  }
}
