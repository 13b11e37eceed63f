/** Writes what linking a file gave, and finds the files whose links rest on a look-up. */
import type { LinkedFile } from "../link/index.ts";
import type { Database } from "./database.ts";
import { addRows, COLUMN_COUNTS, type LinkRows, type LinkTable, noRows } from "./link-rows.ts";
import { IS_ASTRAY, keyRange } from "./schema.ts";
import { removeSetImports } from "./set-imports.ts";

const VALUES_BEFORE_FLUSH = 10_000;

export class LinkWriter {
  private readonly db: Database;
  private waiting = noRows();

  constructor(db: Database) {
    this.db = db;
  }

  filesThatAsked(lookups: ReadonlySet<number>): number[] {
    return this.db
      .all<{ file: number; hashes: Uint8Array }>("SELECT file, hashes FROM lookups")
      .filter(({ hashes }) => hasAnyLookup(hashes, lookups))
      .map(({ file }) => file);
  }

  remove(fileId: number): void {
    const range = keyRange(fileId);
    this.db.run("DELETE FROM symbols WHERE key BETWEEN ? AND ?", ...range);
    for (const table of ["edges", "unboundReferences"]) {
      this.db.run(`DELETE FROM ${table} WHERE source BETWEEN ? AND ? AND file = ?`, ...range, fileId);
      this.db.run(`DELETE FROM ${table} WHERE file = ? AND ${IS_ASTRAY}`, fileId);
    }
    removeSetImports(this.db, fileId);
    for (const table of ["diagnostics", "lookups", "unresolvedWords"])
      this.db.run(`DELETE FROM ${table} WHERE file = ?`, fileId);
  }

  add(fileId: number, linked: LinkedFile): void {
    addRows(this.waiting, fileId, linked);
    const { symbols, edges, setImports, unboundReferences } = this.waiting;
    if (symbols.length + edges.length + setImports.length + unboundReferences.length > VALUES_BEFORE_FLUSH)
      this.flush();
  }

  flush(): void {
    this.write(this.waiting);
    this.waiting = noRows();
  }

  write(rows: LinkRows): void {
    for (const [table, columns] of Object.entries(COLUMN_COUNTS)) {
      this.db.insertAll(table, columns, rows[table as LinkTable]);
    }
  }
}

export function hasAnyLookup(stored: Uint8Array, lookups: ReadonlySet<number>): boolean {
  return new Uint32Array(new Uint8Array(stored).buffer).some((hash) => lookups.has(hash));
}
