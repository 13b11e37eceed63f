/** Writes what linking a file gave, and finds the files whose links rest on a look-up. */
import { EDGE_KINDS } from "../graph/model.ts";
import type { LinkedFile } from "../link/linked.ts";
import type { Database, SqlValue } from "./database.ts";
import { IS_ASTRAY, keyRange } from "./schema.ts";

const ROWS_BEFORE_FLUSH = 20_000;

type Table = "symbols" | "edges" | "looseEnds" | "diagnostics" | "lookups";

export class LinkWriter {
  private readonly db: Database;
  private readonly rows: Record<Table, SqlValue[][]> = {
    symbols: [],
    edges: [],
    looseEnds: [],
    diagnostics: [],
    lookups: [],
  };

  constructor(db: Database) {
    this.db = db;
  }

  filesThatAsked(lookups: ReadonlySet<number>): number[] {
    return this.db
      .all<{ file: number; hashes: Uint8Array }>("SELECT file, hashes FROM lookups")
      .filter(({ hashes }) => new Uint32Array(new Uint8Array(hashes).buffer).some((hash) => lookups.has(hash)))
      .map(({ file }) => file);
  }

  remove(fileId: number): void {
    const range = keyRange(fileId);
    this.db.run("DELETE FROM symbols WHERE key BETWEEN ? AND ?", ...range);
    for (const table of ["edges", "looseEnds"]) {
      this.db.run(`DELETE FROM ${table} WHERE source BETWEEN ? AND ? AND file = ?`, ...range, fileId);
      this.db.run(`DELETE FROM ${table} WHERE file = ? AND ${IS_ASTRAY}`, fileId);
    }
    for (const table of ["diagnostics", "lookups"]) this.db.run(`DELETE FROM ${table} WHERE file = ?`, fileId);
  }

  add(fileId: number, linked: LinkedFile): void {
    const { symbols, edges, looseEnds, diagnostics, lookups } = this.rows;
    for (const { key, parent, kind, name, qualifiedName, position: at } of linked.symbols) {
      const doc = [at.docStartLine ?? null, at.docEndLine ?? null];
      symbols.push([
        key,
        parent,
        kind,
        name,
        qualifiedName,
        at.line,
        at.startLine,
        at.signatureEndLine,
        at.endLine,
        ...doc,
      ]);
    }
    for (const { from, kind, to, lines, callsUp } of linked.edges)
      edges.push([from, EDGE_KINDS.indexOf(kind), to, fileId, lines.join(), Number(callsUp)]);
    for (const end of linked.looseEnds) {
      const isExternal = end.outcome === "external" ? 1 : 0;
      looseEnds.push([
        end.from,
        EDGE_KINDS.indexOf(end.kind),
        isExternal,
        end.name,
        fileId,
        end.package ?? null,
        end.lines.join(),
      ]);
    }
    for (const { line, message } of linked.diagnostics) diagnostics.push([fileId, 0, line, message]);
    for (const { line, message } of linked.warnings) diagnostics.push([fileId, 1, line, message]);
    lookups.push([fileId, new Uint8Array(linked.lookups.buffer)]);
    if (symbols.length + edges.length + looseEnds.length > ROWS_BEFORE_FLUSH) this.flush();
  }

  flush(): void {
    for (const [table, rows] of Object.entries(this.rows)) this.db.insertAll(table, rows.splice(0));
  }
}
