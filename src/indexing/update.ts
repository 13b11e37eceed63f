/** The pipeline for files that have changed: extract them, find who else is affected, link, and wire. */
import type { RepoPath } from "../base/paths.ts";
import { Linker } from "../link/index.ts";
import type { Snapshot } from "../scan/snapshot.ts";
import type { FileState } from "../store/file-table.ts";
import { LinkWriter } from "../store/link-writer.ts";
import { SearchIndex } from "../store/search-index.ts";
import type { Store } from "../store/store.ts";
import { storedCorpus } from "./corpus.ts";
import { copyCorpus } from "./corpus-copy.ts";
import type { Differences } from "./differences.ts";
import { type FileChange, publishAndInvalidate } from "./invalidation.ts";
import { linkFiles } from "./link-files.ts";
import type { Pool } from "./pool.ts";
import type { Controls, RefreshReport } from "./progress.ts";
import { readChangedFiles } from "./read-files.ts";
import { extractStubsIfUnbuilt } from "./stubs.ts";
import { wireFiles } from "./wire-files.ts";

export async function applyChanges(
  store: Store,
  snapshot: Snapshot,
  differences: Differences,
  pool: Pool,
  controls: Controls,
): Promise<RefreshReport> {
  const { known, removed } = differences;
  for (const { id } of removed) store.files.remove(id);
  const { records, extracted } = await readChangedFiles(store, snapshot, differences, pool, controls);
  const changes: FileChange[] = [
    ...removed.map((before) => ({ path: before.path, before, after: undefined })),
    ...records.map((after) => ({ path: after.path, before: known.get(after.path), after })),
  ];
  updateSearch(store, changes);

  const files = new Map(known);
  for (const { path } of removed) files.delete(path);
  for (const record of records) files.set(record.path, record);
  await extractStubsIfUnbuilt(files.keys());
  const corpus = storedCorpus(store, snapshot, files);
  const linker = new Linker(corpus);
  const links = new LinkWriter(store.db);
  const changed = new Set(records.map(({ id }) => id));
  const invalidated = publishAndInvalidate(store.files, linker, changes, known, files);
  const stale = new Set([...changed, ...links.filesThatAsked(invalidated)]);
  for (const { id } of known.values()) if (stale.has(id)) links.remove(id);
  for (const { id } of removed) links.remove(id);

  const toLink = snapshot.entries.flatMap(({ path }) => linkable(files, stale, path));
  await linkFiles(
    toLink,
    { store, pool, linker, copyCorpus: () => copyCorpus(store.files, snapshot, files) },
    controls,
  );
  await wireFiles({ store, snapshot, pool, corpus, linker, files, changed, invalidated }, controls);
  store.files.pruneContents();
  return { changed: records.length, removed: removed.length, extracted, linked: toLink.length };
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

function linkable(files: ReadonlyMap<RepoPath, FileState>, stale: ReadonlySet<number>, path: RepoPath): FileState[] {
  const file = files.get(path);
  return file && file.skipped === null && stale.has(file.id) ? [file] : [];
}
