/** The pipeline for files that have changed: extract them, find who else is affected, link, and wire. */
import type { RepoPath } from "../base/paths.ts";
import { type Corpus, Linker, lookupOfShared } from "../link/index.ts";
import type { Snapshot } from "../scan/snapshot.ts";
import type { FileState } from "../store/file-table.ts";
import { FingerprintTable } from "../store/fingerprint-table.ts";
import { LinkWriter } from "../store/link-writer.ts";
import { SearchIndex } from "../store/search-index.ts";
import { StaleTable } from "../store/stale-table.ts";
import type { Store } from "../store/store.ts";
import { storedCorpus } from "./corpus.ts";
import { copyCorpus } from "./corpus-copy.ts";
import type { Differences } from "./differences.ts";
import { type FileChange, publishAndInvalidate } from "./invalidation.ts";
import { linkFiles } from "./link-files.ts";
import type { LinkJob } from "./link-job.ts";
import type { Pool } from "./pool.ts";
import type { RefreshOptions, RefreshReport } from "./progress.ts";
import { extractAgain, readChangedFiles } from "./read-files.ts";
import { extractStubsIfUnbuilt } from "./stubs.ts";
import { wireFiles } from "./wire-files.ts";

type Files = ReadonlyMap<RepoPath, FileState>;

export interface Updated {
  readonly report: RefreshReport;
  /** While some files are stale: a linker that has already loaded much of what they need. */
  readonly linker?: Linker;
}

/** With no differences, it only does what the options ask for and the index lacks. */
export async function applyChanges(
  store: Store,
  snapshot: Snapshot,
  differences: Differences,
  pool: Pool,
  options: RefreshOptions,
): Promise<Updated> {
  const { known, removed } = differences;
  for (const { id } of removed) store.files.remove(id);
  const { records, extracted, published } = await readChangedFiles(store, snapshot, differences, pool, options);
  const changes: FileChange[] = [
    ...removed.map((before) => ({ path: before.path, before, after: undefined })),
    ...records.map((after) => ({ path: after.path, before: known.get(after.path), after })),
  ];
  updateSearch(store, changes);

  const files = new Map(known);
  for (const { path } of removed) files.delete(path);
  for (const record of records) files.set(record.path, record);
  const unprinted = new FingerprintTable(store.db)
    .lacking(options.fingerprints ?? [])
    .flatMap((path) => files.get(path) ?? []);
  await extractAgain({ store, snapshot, pool }, unprinted, "needsFingerprints", options);
  const corpus = await corpusOf(store, snapshot, files);
  const linker = new Linker(corpus);
  const keysOf = (path: RepoPath): readonly string[] => published.get(path) ?? linker.publishedKeys(path);
  const invalidated = publishAndInvalidate(store.files, keysOf, changes, known, files);
  const undeclared = dropOutdated(store, changes, invalidated);

  const table = new StaleTable(store.db);
  const linking = { store, pool, linker, copyCorpus: () => copyCorpus(store.files, snapshot, files) };
  const link = async (toDeclare: ReadonlySet<number>, isWanted: (path: RepoPath) => boolean): Promise<number> => {
    const stale = new Set(table.files().flatMap(({ id, path }) => (isWanted(path) ? id : [])));
    await linkFiles(jobsFor(snapshot, files, toDeclare, stale), linking, options);
    return stale.size;
  };
  let linked = await link(undeclared, () => !options.onDemand);
  if (changes.length > 0) {
    const changed = new Set(records.map(({ id }) => id));
    const linkNow = async (paths: ReadonlySet<string>): Promise<void> => {
      linked += await link(new Set(), (path) => paths.has(path));
    };
    await wireFiles({ store, snapshot, pool, corpus, linker, files, changed, invalidated, linkNow }, options);
    store.files.pruneContents();
  }
  const report = { changed: records.length, removed: removed.length, extracted, linked };
  return { report, linker: table.isEmpty() ? undefined : linker };
}

/** For an index that agrees with the snapshot. */
export async function linkerFor(store: Store, snapshot: Snapshot): Promise<Linker> {
  return new Linker(await corpusOf(store, snapshot, store.files.states()));
}

async function corpusOf(store: Store, snapshot: Snapshot, files: Files): Promise<Corpus> {
  await extractStubsIfUnbuilt(files.keys());
  return storedCorpus(store, snapshot, files);
}

function updateSearch(store: Store, changes: readonly FileChange[]): void {
  const search = new SearchIndex(store.db);
  for (const { before, after } of changes) {
    const [oldTerms, newTerms] = [before, after].map((file) => file && store.files.partOf(file.content, "terms"));
    const file = after ?? before;
    if (file) search.replace(file.id, oldTerms, newTerms);
  }
  search.flush();
}

/** The files that lose their edges become stale. Gives those that lose their symbols. */
function dropOutdated(store: Store, changes: readonly FileChange[], invalidated: ReadonlySet<number>): Set<number> {
  if (changes.length === 0) return new Set();
  const [writer, table] = [new LinkWriter(store.db), new StaleTable(store.db)];
  const old = changes.flatMap(({ before }) => before?.id ?? []);
  const current = changes.flatMap(({ after }) => (after?.skipped === null ? after.id : []));
  const isChanged = new Set(old);
  const outdated = new Set([...invalidated, ...writer.takeSharedWith(invalidated).map(lookupOfShared)]);
  const [undeclared, stale] = (["symbols", "edges"] as const).map((part) =>
    writer.filesThatAsked(part, outdated).filter((id) => !isChanged.has(id)),
  ) as [number[], number[]];
  for (const id of [...old, ...undeclared]) writer.removeSymbols(id);
  for (const id of [...old, ...stale]) writer.removeEdges(id);
  table.remove(old);
  table.add([...current, ...stale]);
  return new Set([...current, ...undeclared]);
}

function jobsFor(
  { entries }: Snapshot,
  files: Files,
  undeclared: ReadonlySet<number>,
  stale: ReadonlySet<number>,
): LinkJob[] {
  return entries.flatMap(({ path }) => {
    const { id = 0, content = null } = files.get(path) ?? {};
    const [makesSymbols, makesEdges] = [undeclared.has(id), stale.has(id)];
    return makesSymbols || makesEdges ? { id, path, content, makesSymbols, makesEdges } : [];
  });
}
