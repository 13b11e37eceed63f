/**
 * Imports that name many files at once, as Go's do. Each stands for an `imports` edge to every file of its set.
 *
 * Invariant: the sets that a file imports hold no file twice, nor the file itself, nor one that it has a row of `edges`
 * importing. So their edges can be counted without being listed.
 */
import { appendTo, getOrMake } from "../base/collections.ts";
import { EDGE_KINDS, type ImportGroup } from "../graph/model.ts";
import type { Database } from "./database.ts";

export const SET_IMPORTS_SCHEMA = `
  -- The members are the keys of files, as JSON.
  CREATE TABLE fileSets (id INTEGER PRIMARY KEY, members TEXT NOT NULL);
  CREATE TABLE setImports (file INTEGER, fileSet INTEGER, lines TEXT NOT NULL, PRIMARY KEY (file, fileSet)) WITHOUT ROWID;
`;

export interface SetImportRow {
  readonly file: number;
  readonly fileSet: number;
  readonly lines: string;
}

/** A set goes with its last importer. */
export function removeSetImports(db: Database, fileId: number): void {
  for (const { fileSet } of db.all<SetImportRow>("DELETE FROM setImports WHERE file = ? RETURNING fileSet", fileId)) {
    const sql = "DELETE FROM fileSets WHERE id = ? AND NOT EXISTS (SELECT 1 FROM setImports WHERE fileSet = id)";
    db.run(sql, fileSet);
  }
}

/** It caches, so make one for each state of the index. */
export class SetImports {
  private readonly db: Database;
  private readonly membersBySet = new Map<number, readonly number[]>();
  private readonly rowsBySet = new Map<number, readonly SetImportRow[]>();
  private setsByMember: Map<number, number[]> | undefined;

  constructor(db: Database) {
    this.db = db;
  }

  /** All imports, by the keys of their ends. Those that a file makes of single files are a group of its own. */
  groups(): Record<keyof ImportGroup, number[]>[] {
    const sql = `SELECT (SELECT json_group_array(file << 20) FROM setImports WHERE fileSet = id) AS importers, members AS files
      FROM fileSets UNION ALL SELECT json_array(id << 20), (
        SELECT json_group_array(target) FROM edges WHERE source = id << 20 AND kind = ${EDGE_KINDS.indexOf("imports")}
      ) FROM files`;
    return this.db
      .all<Record<keyof ImportGroup, string>>(sql)
      .map(({ importers, files }) => ({ importers: JSON.parse(importers), files: JSON.parse(files) }))
      .filter(({ files }) => files.length > 0);
  }

  from(fileId: number): SetImportRow[] {
    return this.db.all("SELECT * FROM setImports WHERE file = ?", fileId);
  }

  to(key: number): SetImportRow[] {
    this.setsByMember ??= this.readSetsByMember();
    return (this.setsByMember.get(key) ?? []).flatMap((set) =>
      getOrMake(this.rowsBySet, set, () => this.db.all("SELECT * FROM setImports WHERE fileSet = ?", set)),
    );
  }

  membersOf(set: number): readonly number[] {
    const sql = "SELECT members FROM fileSets WHERE id = ?";
    return getOrMake(this.membersBySet, set, () =>
      JSON.parse(this.db.get<{ members: string }>(sql, set)?.members ?? "[]"),
    );
  }

  edgeCount(): number {
    const sql = `SELECT total(json_array_length(members) * (SELECT count(*) FROM setImports WHERE fileSet = id)) AS count
      FROM fileSets`;
    return this.db.get<{ count: number }>(sql)?.count ?? 0;
  }

  private readSetsByMember(): Map<number, number[]> {
    const sets = new Map<number, number[]>();
    for (const { id, members } of this.db.all<{ id: number; members: string }>("SELECT * FROM fileSets"))
      for (const key of JSON.parse(members) as number[]) appendTo(sets, key, id);
    return sets;
  }
}
