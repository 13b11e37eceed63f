/** The files of the index, what was extracted from their contents, and the names that they publish. */

import { compareText } from "../base/order.ts";
import type { RepoPath } from "../base/paths.ts";
import type { FileRole } from "../graph/model.ts";
import { isCheckoutMarker } from "../scan/checkouts.ts";
import type { PackedFingerprints } from "../syntax/fingerprints/fingerprints.ts";
import { type Damage, DamageTable } from "./damage-table.ts";
import type { Database } from "./database.ts";
import { FingerprintTable } from "./fingerprint-table.ts";

export interface FileState {
  readonly id: number;
  readonly path: RepoPath;
  readonly stamp: string | null;
  readonly skipped: string | null;
  readonly hash: string | null;
  /** The key of its contents. */
  readonly content: string | null;
  readonly language: string | null;
}

export interface FileRecord extends FileState {
  readonly role: FileRole | null;
  readonly lineCount: number | null;
}

export interface ContentHashes {
  readonly interfaceHash: string | null;
  readonly modulesHash: string | null;
}

/** Text in no language that we parse has only its search terms. */
export interface Content extends ContentHashes {
  readonly key: string;
  readonly mentions: Uint8Array | null;
  readonly outline: Uint8Array | null;
  readonly body: Uint8Array | null;
  readonly unboundWords: Uint8Array | null;
  readonly terms: Uint8Array;
  readonly damage?: Damage;
  /** Those that it turns on. */
  readonly frameworks?: readonly string[];
  readonly program?: Uint8Array;
  readonly fingerprints?: PackedFingerprints;
}

export interface Publication {
  readonly key: string;
  readonly path: RepoPath;
}

export interface StoredDiagnostic {
  readonly path: RepoPath;
  readonly line: number;
  readonly message: string;
}

/** Contents that no file has now are kept up to this number, so that switching back to a branch parses nothing. */
const SPARE_CONTENTS = 2000;

export class FileTable {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  states(): Map<RepoPath, FileState> {
    const rows = this.db.all<FileState>("SELECT id, path, stamp, skipped, hash, content, language FROM files");
    return new Map(rows.map((row) => [row.path, row]));
  }

  put({ id, path, stamp, skipped, hash, content, role, language, lineCount }: FileRecord): void {
    const sql = "INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
    this.db.run(sql, id, path, stamp, skipped, hash, content, role, language, lineCount);
  }

  restamp(id: number, stamp: string | null): void {
    this.db.run("UPDATE files SET stamp = ? WHERE id = ?", stamp, id);
  }

  remove(id: number): void {
    this.db.run("DELETE FROM files WHERE id = ?", id);
  }

  skipped(): { readonly path: RepoPath; readonly reason: string }[] {
    return this.db
      .all<{ path: RepoPath; reason: string }>("SELECT path, skipped AS reason FROM files WHERE skipped IS NOT NULL")
      .flatMap(({ path, reason }) => (isCheckoutMarker(path) ? [] : { path, reason }))
      .sort((left, right) => compareText(left.path, right.path));
  }

  /** Broken manifests in tests and vendored code are usually meant to be, so they count with the source. */
  diagnostics(about: "manifests" | "source"): StoredDiagnostic[] {
    const sql = `SELECT DISTINCT path, line, message FROM diagnostics d JOIN files f ON f.id = d.file
      WHERE (isManifest AND role NOT IN ('test', 'vendored')) = ?`;
    return this.db
      .all<StoredDiagnostic>(sql, about === "manifests" ? 1 : 0)
      .map(({ path, line, message }) => ({ path, line, message }))
      .sort(
        (left, right) =>
          compareText(left.path, right.path) || left.line - right.line || compareText(left.message, right.message),
      );
  }

  hashesOf(key: string | null): ContentHashes | undefined {
    return this.db.get("SELECT interfaceHash, modulesHash FROM contents WHERE key = ?", key);
  }

  partOf(key: string | null, part: "outline" | "body" | "terms"): Uint8Array | undefined {
    return (
      this.db.get<{ part: Uint8Array | null }>(`SELECT ${part} AS part FROM contents WHERE key = ?`, key)?.part ??
      undefined
    );
  }

  outlines(): { readonly key: string; readonly outline: Uint8Array }[] {
    return this.db.all("SELECT key, outline FROM contents WHERE outline IS NOT NULL");
  }

  putContent(content: Content): void {
    const { key, interfaceHash, modulesHash, mentions, outline, body, unboundWords, terms, damage } = content;
    const sql = "INSERT INTO contents VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
    this.db.run(sql, key, interfaceHash, modulesHash, mentions, outline, body, unboundWords, terms);
    if (damage) new DamageTable(this.db).put(key, damage);
    if (content.frameworks?.length)
      this.db.run("INSERT INTO frameworkUses VALUES (?, ?)", key, content.frameworks.join(" "));
    this.putExtras(content);
  }

  /** The parts that are made only when they are needed. */
  putExtras({ key, program, fingerprints }: Content): void {
    if (program) this.db.run("INSERT OR REPLACE INTO programs VALUES (?, ?)", key, program);
    if (fingerprints) new FingerprintTable(this.db).put(key, fingerprints);
  }

  pruneContents(): void {
    const unused = `SELECT rowid FROM contents WHERE key NOT IN (SELECT content FROM files WHERE content IS NOT NULL)
      ORDER BY rowid DESC LIMIT -1 OFFSET ${SPARE_CONTENTS}`;
    const counts = "SELECT (SELECT count(*) FROM contents) - (SELECT count(*) FROM files) AS spare";
    if ((this.db.get<{ spare: number }>(counts)?.spare ?? 0) <= SPARE_CONTENTS) return;
    this.db.run(`DELETE FROM contents WHERE rowid IN (${unused})`);
    for (const table of ["frameworkUses", "programs", "fingerprints"])
      this.db.run(`DELETE FROM ${table} WHERE key NOT IN (SELECT key FROM contents)`);
    new DamageTable(this.db).prune();
  }

  keysPublishedBy(id: number): string[] {
    return this.db.all<{ key: string }>("SELECT key FROM published WHERE file = ?", id).map(({ key }) => key);
  }

  publish(id: number, keys: readonly string[]): void {
    this.db.insertAll(
      "published",
      2,
      keys.flatMap((key) => [key, id]),
    );
  }

  unpublish(id: number, keys: readonly string[]): void {
    for (const key of keys) this.db.run("DELETE FROM published WHERE key = ? AND file = ?", key, id);
  }

  publications(): Publication[] {
    return this.db.all("SELECT key, path FROM published p JOIN files f ON f.id = p.file");
  }

  publishersOf(key: string): RepoPath[] {
    const sql = "SELECT path FROM published p JOIN files f ON f.id = p.file WHERE key = ?";
    return this.db
      .all<{ path: RepoPath }>(sql, key)
      .map(({ path }) => path)
      .sort(compareText);
  }

  publishesBeneath(key: string): boolean {
    // `/` is the character after `.`.
    return (
      this.db.get("SELECT 1 FROM published WHERE key >= ? AND key < ? LIMIT 1", `${key}.`, `${key}/`) !== undefined
    );
  }
}
