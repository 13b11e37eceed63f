/** Finds the indexes that hold mostly the same files as a snapshot, by a sample of those files. */
import { dirname } from "node:path";
import { getOrMake } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Snapshot } from "../scan/snapshot.ts";
import { hashOf } from "../scan/text.ts";
import { indexesIn, isEmpty, withIndex } from "./cached-indexes.ts";
import type { Database } from "./database.ts";
import { indexerStamp } from "./location.ts";

const SAMPLE_SIZE = 500;
/** With less in common, undoing the other checkout's files costs about as much as the copy saves. */
const MIN_SIMILARITY = 0.5;
/** Each takes about a millisecond to judge. */
const MAX_CANDIDATES = 100;

/**
 * The locations of those that lie beside `own`, the most similar first. Of equals, `own` comes first, and then the
 * largest, which has had the most work done.
 */
export async function similarIndexes(own: string, snapshot: Snapshot): Promise<string[]> {
  const candidates = indexesIn(dirname(own))
    .filter((index) => index.location.endsWith(`.${indexerStamp()}.sqlite`) && !isEmpty(index))
    .slice(-MAX_CANDIDATES);
  if (candidates.every(({ location }) => location === own)) return [];

  const similarityTo = measureOf(snapshot);
  const found: { readonly location: string; readonly similarity: number; readonly rank: number }[] = [];
  for (const { location, bytes } of candidates) {
    const similarity = (await withIndex(location, similarityTo)) ?? 0;
    if (similarity >= MIN_SIMILARITY) found.push({ location, similarity, rank: location === own ? Infinity : bytes });
  }
  return found
    .sort((left, right) => right.similarity - left.similarity || right.rank - left.rank)
    .map(({ location }) => location);
}

/** Estimates the files with the same path and bytes, as a share of the larger side. */
function measureOf(snapshot: Snapshot): (db: Database) => number {
  const paths = snapshot.entries.flatMap(({ path, skipped }) => (skipped === undefined ? path : []));
  const step = Math.ceil(paths.length / SAMPLE_SIZE);
  const sample = paths.filter((_, at) => at % step === 0);
  const sampleJson = JSON.stringify(sample);
  const hashes = new Map<RepoPath, string>();
  const hashAt = (path: RepoPath): string =>
    getOrMake(hashes, path, () => {
      const bytes = snapshot.read(path);
      return "skipped" in bytes ? bytes.skipped : hashOf(bytes);
    });

  return (db) => {
    const sql = "SELECT path, hash FROM files WHERE path IN (SELECT value FROM json_each(?))";
    const rows = db.all<{ path: RepoPath; hash: string | null }>(sql, sampleJson);
    // An unrelated repository is told by its paths, with no file read.
    if (rows.length === 0 || rows.length < sample.length * MIN_SIMILARITY) return 0;
    const same = rows.filter(({ path, hash }) => hash === hashAt(path)).length;
    const held = db.get<{ count: number }>("SELECT count(hash) AS count FROM files")?.count ?? 0;
    return (same / sample.length) * (paths.length / Math.max(paths.length, held));
  };
}
