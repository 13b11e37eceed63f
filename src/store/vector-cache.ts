/**
 * Embeddings by a hash of their model and text, in one database for all checkouts.
 *
 * Invariant: it only saves time. When it is busy, damaged or cannot be written, it acts as an empty one.
 */
import { mkdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { hashOf } from "../scan/text.ts";
import { Database, failureOf } from "./database.ts";

const MOST_BYTES = 64_000_000;
const CHECKSUM_BYTES = 8;
const SUFFIXES = ["", "-wal", "-shm"];
const SETUP = `
  PRAGMA busy_timeout = 1000; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 4194304;
  CREATE TABLE IF NOT EXISTS vectors (key TEXT NOT NULL UNIQUE, vector BLOB NOT NULL)`;
const BYTES_IN_USE = `
  SELECT (page_count - freelist_count) * page_size AS bytes FROM pragma_page_count, pragma_freelist_count, pragma_page_size`;
/** A row that is written again gets a new rowid, so the lowest are those that were used longest ago. */
const DROP_OLDEST_QUARTER = `
  DELETE FROM vectors WHERE rowid IN (SELECT rowid FROM vectors ORDER BY rowid LIMIT (SELECT count(*) / 4 + 1 FROM vectors))`;

export type Vectors = Map<string, Float32Array>;

export class VectorCache {
  readonly #folder: string;
  readonly #mostBytes: number;

  constructor(cacheFolder: string, mostBytes = MOST_BYTES) {
    this.#folder = cacheFolder;
    this.#mostBytes = mostBytes;
  }

  async read(keys: readonly string[]): Promise<Vectors> {
    const found: Vectors = new Map();
    await this.#attempt((db) => {
      for (const key of keys) {
        const row = db.get<{ vector: Uint8Array }>("SELECT vector FROM vectors WHERE key = ?", key);
        const vector = row && unpacked(key, row.vector);
        if (vector) found.set(key, vector);
      }
    });
    return found;
  }

  /** Also marks as recently used those that it holds already. */
  write(vectors: Vectors): Promise<void> {
    const values = [...vectors].flatMap(([key, vector]) => [key, packed(key, vector)]);
    return this.#attempt((db) => {
      db.exec("BEGIN IMMEDIATE");
      db.insertAll("vectors", 2, values);
      if ((db.get<{ bytes: number }>(BYTES_IN_USE)?.bytes ?? 0) > this.#mostBytes) db.exec(DROP_OLDEST_QUARTER);
      db.exec("COMMIT");
    });
  }

  async #attempt(work: (db: Database) => void): Promise<void> {
    const location = join(this.#folder, "vectors.sqlite");
    try {
      mkdirSync(this.#folder, { recursive: true });
      const db = await Database.open(location);
      try {
        db.exec(SETUP);
        work(db);
      } finally {
        db.close();
      }
    } catch (error) {
      if (failureOf(error) === "damaged") await Promise.allSettled(SUFFIXES.map((suffix) => rm(location + suffix)));
    }
  }
}

/** SQLite does not notice damage within a value, so each starts with a checksum. */
function packed(key: string, { buffer, byteOffset, byteLength }: Float32Array): Uint8Array {
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  return Buffer.concat([checksumOf(key, bytes), bytes]);
}

function unpacked(key: string, value: Uint8Array): Float32Array | undefined {
  // The copy starts at a multiple of four bytes.
  const bytes = Uint8Array.from(value.subarray(CHECKSUM_BYTES));
  return checksumOf(key, bytes).equals(value.subarray(0, CHECKSUM_BYTES)) ? new Float32Array(bytes.buffer) : undefined;
}

function checksumOf(key: string, bytes: Uint8Array): Buffer {
  return Buffer.from(hashOf(key + hashOf(bytes))).subarray(0, CHECKSUM_BYTES);
}
