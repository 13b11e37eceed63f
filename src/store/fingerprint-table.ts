/** The fingerprints of functions, by content. Finding clones is the first to need them, so most contents have none. */
import type { RepoPath } from "../base/paths.ts";
import type { PackedFingerprints } from "../syntax/fingerprints/fingerprints.ts";
import type { Database } from "./database.ts";
import { KEYS_PER_FILE } from "./schema.ts";

export class FingerprintTable {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  put(key: string, { fingerprints, wordings }: PackedFingerprints): void {
    this.db.run("INSERT OR REPLACE INTO fingerprints VALUES (?, ?, ?)", key, fingerprints, wordings);
  }

  has(key: string | null): boolean {
    return this.db.get("SELECT 1 FROM fingerprints WHERE key = ?", key) !== undefined;
  }

  /** Those of the files that are parsed, and have none yet. */
  lacking(paths: readonly RepoPath[]): RepoPath[] {
    if (paths.length === 0) return [];
    const sql = `SELECT path FROM files WHERE path IN (SELECT value FROM json_each(?)) AND language IS NOT NULL
      AND NOT EXISTS (SELECT 1 FROM fingerprints WHERE key = content)`;
    return this.db.all<{ path: RepoPath }>(sql, JSON.stringify(paths)).map(({ path }) => path);
  }

  partOf(path: RepoPath, part: keyof PackedFingerprints): Uint8Array | undefined {
    const sql = `SELECT ${part} AS part FROM files JOIN fingerprints ON key = content WHERE path = ?`;
    return this.db.get<{ part: Uint8Array }>(sql, path)?.part;
  }

  /** Of the function at this place in a file's outline. */
  qualifiedNameAt(path: RepoPath, index: number): string | undefined {
    const sql = `SELECT qualifiedName FROM files JOIN symbols ON key = id * ${KEYS_PER_FILE} + ? WHERE path = ?`;
    return this.db.get<{ qualifiedName: string }>(sql, index, path)?.qualifiedName;
  }
}
