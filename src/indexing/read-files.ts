/** Reads changed files into the store, extracting only contents that it has not seen before. */
import type { RepoPath } from "../base/paths.ts";
import { dialectOf } from "../languages/table.ts";
import { reasonToSkip } from "../scan/admission.ts";
import { roleOf } from "../scan/roles.ts";
import type { Snapshot, SnapshotEntry } from "../scan/snapshot.ts";
import { StaleIndexError } from "../scan/stale.ts";
import { countLineBreaks, decodeText, hashOf, isInvalidUtf8 } from "../scan/text.ts";
import type { FileRecord, FileState } from "../store/file-table.ts";
import { FingerprintTable } from "../store/fingerprint-table.ts";
import type { Store } from "../store/store.ts";
import type { Differences } from "./differences.ts";
import { type Extracted, type ExtractionJob, extractAll } from "./extract.ts";
import { JobQueue } from "./job-queue.ts";
import type { Pool, Step } from "./pool.ts";
import type { Controls, RefreshOptions } from "./progress.ts";

/** Starting a worker and warming its parser takes about as long as parsing this much. */
const CHARACTERS_PER_WORKER = 400_000;
const CHARACTERS_PER_BATCH = 40_000;

interface Read {
  readonly records: readonly FileRecord[];
  readonly extracted: number;
  /** The names that files publish, for those that were extracted. */
  readonly published: ReadonlyMap<RepoPath, readonly string[]>;
}

export async function readChangedFiles(
  store: Store,
  snapshot: Snapshot,
  { known, changed }: Differences,
  pool: Pool,
  { onProgress, fingerprints }: RefreshOptions,
): Promise<Read> {
  const published = new Map<RepoPath, readonly string[]>();
  if (changed.length === 0) return { records: [], extracted: 0, published };
  const seen = new Set<string>();
  const underWay = new Set<string>();
  const isNew = ({ key }: { key: string }): boolean => !seen.has(key) && seen.add(key) && !store.files.hashesOf(key);
  const records: FileRecord[] = [];
  const frameworks: string[] = [];
  const [printed, toPrint] = [new FingerprintTable(store.db), new Set(fingerprints)];
  let extracted = 0;

  function* newContents(): Generator<ExtractionJob> {
    let lastId = [...known.values()].reduce((last, { id }) => Math.max(last, id), 0);
    for (const entry of changed) {
      const before = known.get(entry.path);
      const { record, job } = describe(snapshot, entry, before?.id ?? ++lastId);
      store.files.put(record);
      records.push(record);
      if (!job || !isNew(job)) continue;
      extracted++;
      underWay.add(job.key);
      const needsFingerprints = toPrint.has(entry.path) || (before !== undefined && printed.has(before.content));
      yield { ...job, path: entry.path, frameworks, needsFingerprints };
    }
  }

  const keep = (contents: readonly Extracted[]): void => {
    for (const content of contents) {
      store.files.putContent(content);
      underWay.delete(content.key);
      if (content.published) published.set(content.published.path, content.published.keys);
      // It only saves a second parse, so the order in which they are found changes no answer.
      for (const name of content.frameworks ?? []) if (!frameworks.includes(name)) frameworks.push(name);
    }
    onProgress?.({ stage: "reading", done: records.length - underWay.size, total: changed.length });
  };
  keep([]);
  await extractInPool(pool, newContents(), keep);
  return { records, extracted, published };
}

/** For files that were extracted before it was known that their programs or fingerprints are needed. */
export async function extractAgain(
  { store, snapshot, pool }: { readonly store: Store; readonly snapshot: Snapshot; readonly pool: Pool },
  files: readonly FileState[],
  extra: "needsProgram" | "needsFingerprints",
  { onProgress }: Controls = {},
): Promise<void> {
  if (files.length === 0) return;
  function* jobs(): Generator<ExtractionJob> {
    for (const { id, path, content } of files) {
      const { job } = describe(snapshot, { path, stamp: undefined }, id);
      // Both point into the outline, so those of another text would be nonsense.
      if (!job || job.key !== content) throw new StaleIndexError(path);
      yield { ...job, [extra]: true };
    }
  }
  let done = 0;
  const keep = (contents: readonly Extracted[]): void => {
    for (const content of contents) {
      if (extra === "needsProgram" && !content.program) throw new Error(`no program was made for ${content.key}`);
      store.files.putExtras(content);
    }
    done += contents.length;
    onProgress?.({ stage: "reading", done, total: files.length });
  };
  keep([]);
  await extractInPool(pool, jobs(), keep);
}

async function extractInPool(
  pool: Pool,
  all: Generator<ExtractionJob>,
  keep: (contents: readonly Extracted[]) => void,
): Promise<void> {
  const queue = new JobQueue(all);
  const step =
    (characters: number, run: (jobs: ExtractionJob[]) => Promise<Extracted[]>): Step =>
    async () => {
      const jobs = queue.take(characters);
      if (jobs.length > 0) keep(await run(jobs));
      return jobs.length > 0;
    };
  const workers = pool.workers(queue.lookAhead(pool.size * CHARACTERS_PER_WORKER) / CHARACTERS_PER_WORKER);
  await pool.share(
    step(1, extractAll),
    workers.map((worker) => step(CHARACTERS_PER_BATCH, (jobs) => worker.ask("extract", jobs))),
  );
}

function describe(snapshot: Snapshot, entry: SnapshotEntry, id: number): { record: FileRecord; job?: ExtractionJob } {
  const { path, stamp = null } = entry;
  const bare = { id, path, stamp, hash: null, content: null, role: null, language: null, lineCount: null };
  const bytes = entry.skipped === undefined ? snapshot.read(path) : { skipped: entry.skipped };
  if ("skipped" in bytes) return { record: { ...bare, skipped: bytes.skipped } };

  const [hash, text] = [hashOf(bytes), decodeText(bytes)];
  const skipped = reasonToSkip(text);
  if (skipped !== undefined) return { record: { ...bare, hash, skipped } };

  const found = dialectOf(path, text);
  const dialect = found && { language: found.language.name, extension: found.extension };
  const content = `${hash}${dialect ? dialect.extension || dialect.language : ""}`;
  const details = { role: roleOf(path, text), language: dialect?.language ?? null, lineCount: countLines(text) };
  const job = { key: content, text, dialect, isDamaged: isInvalidUtf8(bytes) };
  return { record: { ...bare, ...details, hash, content, skipped: null }, job };
}

function countLines(text: string): number {
  return countLineBreaks(text) + (text === "" || text.endsWith("\n") ? 0 : 1);
}
