/** Writes what linking a file gave, and finds the files whose links rest on a look-up. */
import type { Database } from "./database.ts";
import { COLUMN_COUNTS, type LinkRows, type LinkTable, noRows, PARTS, type Part } from "./link-rows.ts";
import { IS_ASTRAY, keyRange } from "./schema.ts";
import { removeSetImports } from "./set-imports.ts";
import { StaleTable } from "./stale-table.ts";

const VALUES_BEFORE_FLUSH = 10_000;

export class LinkWriter {
  private readonly db: Database;
  private waiting = noRows();

  constructor(db: Database) {
    this.db = db;
  }

  filesThatAsked(part: Part, lookups: ReadonlySet<number>): number[] {
    return this.db
      .all<{ file: number; hashes: Uint8Array }>("SELECT file, hashes FROM lookups WHERE part = ?", PARTS[part])
      .filter(({ hashes }) => hasAnyLookup(hashes, lookups))
      .map(({ file }) => file);
  }

  /** Removes the shared sets that hold any of the look-ups, and gives their ids. Their files must then be linked again. */
  takeSharedWith(lookups: ReadonlySet<number>): number[] {
    const ids = this.db
      .all<{ id: number; hashes: Uint8Array }>("SELECT id, hashes FROM sharedLookups")
      .flatMap(({ id, hashes }) => (hasAnyLookup(hashes, lookups) ? id : []));
    for (const id of ids) this.db.run("DELETE FROM sharedLookups WHERE id = ?", id);
    return ids;
  }

  removeSymbols(fileId: number): void {
    this.db.run("DELETE FROM symbols WHERE key BETWEEN ? AND ?", ...keyRange(fileId));
    for (const table of ["renamings", "ties"]) this.db.run(`DELETE FROM ${table} WHERE file = ?`, fileId);
    this.removePart(fileId, "symbols");
  }

  removeEdges(fileId: number): void {
    for (const table of ["edges", "unboundReferences"]) {
      this.db.run(`DELETE FROM ${table} WHERE source BETWEEN ? AND ? AND file = ?`, ...keyRange(fileId), fileId);
      this.db.run(`DELETE FROM ${table} WHERE file = ? AND ${IS_ASTRAY}`, fileId);
    }
    removeSetImports(this.db, fileId);
    this.db.run("DELETE FROM unresolvedWords WHERE file = ?", fileId);
    this.removePart(fileId, "edges");
  }

  add(fill: (rows: LinkRows) => void): void {
    fill(this.waiting);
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
    if (rows.linked.length > 0) new StaleTable(this.db).remove(rows.linked);
  }

  private removePart(fileId: number, part: Part): void {
    for (const table of ["diagnostics", "lookups"])
      this.db.run(`DELETE FROM ${table} WHERE file = ? AND part = ?`, fileId, PARTS[part]);
  }
}

export function hasAnyLookup(stored: Uint8Array, lookups: ReadonlySet<number>): boolean {
  return new Uint32Array(new Uint8Array(stored).buffer).some((hash) => lookups.has(hash));
}
