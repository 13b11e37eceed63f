/**
 * The inverted index: for each term, the files that hold it and how often.
 *
 * It stores counts and no scores, so an index that was updated answers exactly as a fresh one does.
 */

import { int32sOf } from "../base/int32s.ts";
import { compareText } from "../base/order.ts";
import type { RepoPath } from "../base/paths.ts";
import type { FileRole } from "../graph/model.ts";
import type { Search, SearchedFile, SearchField } from "../graph/search.ts";
import { fieldOfKey, termKey } from "../syntax/text/terms.ts";
import type { Database, SqlValue } from "./database.ts";
import { PostingChanges } from "./posting-changes.ts";

export const SEARCH_SCHEMA = `
  CREATE TABLE search_lengths (file INTEGER PRIMARY KEY, text INTEGER NOT NULL, names INTEGER NOT NULL);
  CREATE TABLE search_postings (term INTEGER PRIMARY KEY, files BLOB NOT NULL);
`;

const VALUES_PER_WRITE = 1024;

interface FileRow {
  readonly id: number;
  readonly path: RepoPath;
  readonly role: FileRole;
  readonly text: number;
  readonly names: number;
}

export class SearchIndex implements Search {
  readonly #db: Database;
  #changes = new PostingChanges();
  #paths: ReadonlyMap<number, RepoPath> | undefined;

  constructor(db: Database) {
    this.#db = db;
  }

  /** A file that comes has no terms before, and one that goes has none after. */
  replace(fileId: number, before: Uint8Array | undefined, after: Uint8Array | undefined): void {
    const pairs = after ? int32sOf(after) : NO_PAIRS;
    const lengths = { text: 0, names: 0 };
    forEachPair(pairs, (key, count) => {
      lengths[fieldOfKey(key)] += count;
    });
    this.#changes.add(fileId, before ? changedCounts(int32sOf(before), pairs) : pairs);
    if (!after) this.#db.run("DELETE FROM search_lengths WHERE file = ?", fileId);
    else this.#db.run("INSERT OR REPLACE INTO search_lengths VALUES (?, ?, ?)", fileId, lengths.text, lengths.names);
  }

  flush(): void {
    const isEmpty = !this.#db.get("SELECT 1 FROM search_postings LIMIT 1");
    const values: SqlValue[] = [];
    for (const [key, changes] of this.#changes.byTerm()) {
      const postings = applied(isEmpty ? NO_PAIRS : this.#postings(key), changes);
      if (postings.length === 0) this.#db.run("DELETE FROM search_postings WHERE term = ?", key);
      else values.push(key, new Uint8Array(postings.buffer, postings.byteOffset, postings.byteLength));
      if (values.length >= VALUES_PER_WRITE) this.#db.insertAll("search_postings", 2, values.splice(0));
    }
    this.#db.insertAll("search_postings", 2, values);
    this.#changes = new PostingChanges();
    this.#paths = undefined;
  }

  searchedFiles(): readonly SearchedFile[] {
    return this.#readFiles()
      .map(({ path, role, text, names }) => ({ path, role, lengths: { text, names } }))
      .sort((left, right) => compareText(left.path, right.path));
  }

  occurrences(field: SearchField, term: string): ReadonlyMap<RepoPath, number> {
    if (!this.#paths) this.#readFiles();
    const counts = new Map<RepoPath, number>();
    forEachPair(this.#postings(termKey(field, term)), (fileId, count) => {
      const path = this.#paths?.get(fileId);
      if (path) counts.set(path, count);
    });
    return counts;
  }

  /** Also renews the paths by id, which another process may have changed since the last question. */
  #readFiles(): readonly FileRow[] {
    const rows = this.#db.all<FileRow>(
      "SELECT f.id, f.path, f.role, l.text, l.names FROM search_lengths l JOIN files f ON f.id = l.file",
    );
    this.#paths = new Map(rows.map(({ id, path }) => [id, path]));
    return rows;
  }

  #postings(key: number): Int32Array {
    const row = this.#db.get<{ files: Uint8Array }>("SELECT files FROM search_postings WHERE term = ?", key);
    return row ? int32sOf(row.files) : NO_PAIRS;
  }
}

const NO_PAIRS = new Int32Array();

/** An edit leaves most counts as they were, and a common term's postings are long to write. */
function changedCounts(before: Int32Array, after: Int32Array): Int32Array {
  const gone = new Map<number, number>();
  forEachPair(before, (key, count) => gone.set(key, count));
  const changed: number[] = [];
  forEachPair(after, (key, count) => {
    if (gone.get(key) !== count) changed.push(key, count);
    gone.delete(key);
  });
  for (const key of gone.keys()) changed.push(key, 0);
  return new Int32Array(changed);
}

/** A count of 0 takes its file out. */
function applied(postings: Int32Array, changes: Int32Array): Int32Array {
  if (postings.length === 0 && !changes.includes(0)) return changes;
  const latest = new Map<number, number>();
  forEachPair(changes, (fileId, count) => latest.set(fileId, count));
  const kept: number[] = [];
  forEachPair(postings, (fileId, count) => latest.has(fileId) || kept.push(fileId, count));
  for (const [fileId, count] of latest) if (count > 0) kept.push(fileId, count);
  return new Int32Array(kept);
}

function forEachPair(numbers: ArrayLike<number>, visit: (first: number, second: number) => unknown): void {
  for (let at = 0; at < numbers.length; at += 2) visit(numbers[at] ?? 0, numbers[at + 1] ?? 0);
}
