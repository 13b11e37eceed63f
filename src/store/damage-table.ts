/** Which contents are not valid UTF-8, with an inverted index of their words. That of search leaves out short ones. */

import { compareText } from "../base/order.ts";
import type { RepoPath } from "../base/paths.ts";
import type { DamagedFile } from "../graph/damage.ts";
import type { Database } from "./database.ts";

export const DAMAGE_SCHEMA = `
  -- Lines and languages are JSON arrays.
  CREATE TABLE damage (content TEXT PRIMARY KEY, lines TEXT NOT NULL, languages TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE damageWords (word TEXT, content TEXT, PRIMARY KEY (word, content)) WITHOUT ROWID;
`;

export interface Damage {
  readonly lines: readonly number[];
  /** Those whose edges it may affect: its own, and any that its own can use. Empty when it affects none. */
  readonly languages: readonly string[];
  /** As `legibleWordsOf` gives them. */
  readonly words: readonly string[];
}

export class DamageTable {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  put(content: string, { lines, languages, words }: Damage): void {
    this.db.run("INSERT INTO damage VALUES (?, ?, ?)", content, JSON.stringify(lines), JSON.stringify(languages));
    const rows = words.flatMap((word) => [word, content]);
    this.db.insertAll("damageWords", 2, rows);
  }

  /** Drops what is kept about contents that are gone. */
  prune(): void {
    for (const table of ["damage", "damageWords"])
      this.db.run(`DELETE FROM ${table} WHERE content NOT IN (SELECT key FROM contents)`);
  }

  files(): DamagedFile[] {
    if (!this.db.get("SELECT 1 FROM damage LIMIT 1")) return [];
    const sql = "SELECT path, lines, languages FROM files JOIN damage USING (content)";
    return this.db
      .all<{ path: RepoPath; lines: string; languages: string }>(sql)
      .map(({ path, lines, languages }) => ({ path, lines: JSON.parse(lines), affectsGraph: languages !== "[]" }))
      .sort((left, right) => compareText(left.path, right.path));
  }

  filesWithAny(words: readonly string[], language: string): RepoPath[] {
    const sql = `SELECT path FROM files WHERE content IN (
      SELECT content FROM damageWords JOIN damage USING (content)
      WHERE word IN (SELECT value FROM json_each(?)) AND instr(languages, ?)
    )`;
    return this.db
      .all<{ path: RepoPath }>(sql, JSON.stringify(words), JSON.stringify(language))
      .map(({ path }) => path)
      .sort(compareText);
  }
}
