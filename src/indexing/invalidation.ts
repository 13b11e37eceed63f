/** Works out which of the linker's look-ups a set of changes may answer differently. */
import { unique } from "../base/collections.ts";
import { foldersAbove, type RepoPath } from "../base/paths.ts";
import {
  ANY_LOOKUP,
  LINKS_LOOKUP,
  lookupHash,
  lookupsOfExistence,
  lookupsOfModules,
  namespacesOfKey,
} from "../link/index.ts";
import { targetOfLink } from "../scan/snapshot.ts";
import type { FileState, FileTable } from "../store/file-table.ts";

export interface FileChange {
  readonly path: RepoPath;
  readonly before: FileState | undefined;
  readonly after: FileState | undefined;
}

type PublishedKeys = (path: RepoPath) => readonly string[];
type Files = ReadonlyMap<RepoPath, FileState>;

/** Also stores the names that the changed files now publish, since only the change in them tells who is affected. */
export function publishAndInvalidate(
  table: FileTable,
  keysOf: PublishedKeys,
  changes: readonly FileChange[],
  old: Files,
  now: Files,
): Set<number> {
  if (old.size === 0) {
    for (const { path, after } of changes) if (after) table.publish(after.id, keysOf(path));
    return new Set();
  }
  return new Set([
    ANY_LOOKUP,
    ...changes.flatMap((change) => changedInFile(table, change)),
    ...changedFolders(changes, old, now),
    ...republish(table, keysOf, changes),
  ]);
}

function changedInFile(table: FileTable, { path, before, after }: FileChange): number[] {
  const [was, is] = [before, after].map((file) => table.hashesOf(file?.content ?? null));
  const cameOrWent = !before || !after || !was !== !is;
  return [
    lookupHash("text", path),
    ...(cameOrWent ? lookupsOfExistence(path) : []),
    ...(targetOfLink(before?.skipped) !== targetOfLink(after?.skipped) ? [LINKS_LOOKUP] : []),
    ...(was?.interfaceHash !== is?.interfaceHash ? [lookupHash("interface", path)] : []),
    ...(was?.modulesHash !== is?.modulesHash ? lookupsOfModules(path) : []),
  ];
}

function changedFolders(changes: readonly FileChange[], old: Files, now: Files): number[] {
  if (changes.every(({ before, after }) => before && after)) return [];
  const foldersOf = (files: Files): Set<RepoPath> => new Set([...files.keys()].flatMap(foldersAbove));
  const [was, is] = [foldersOf(old), foldersOf(now)];
  return [...was, ...is]
    .filter((folder) => was.has(folder) !== is.has(folder))
    .map((folder) => lookupHash("folder", folder));
}

function republish(table: FileTable, keysOf: PublishedKeys, changes: readonly FileChange[]): number[] {
  const differences = changes.map(({ path, before, after }) => {
    const was = new Set(before ? table.keysPublishedBy(before.id) : []);
    const is = new Set(after ? keysOf(path) : []);
    const [added, dropped] = [[...is].filter((key) => !was.has(key)), [...was].filter((key) => !is.has(key))];
    return { id: (after ?? before)?.id ?? 0, added, dropped };
  });
  const keys = differences.flatMap(({ added, dropped }) => [...added, ...dropped]);
  const existed = new Map(unique(keys.flatMap(namespacesOfKey)).map((key) => [key, table.publishesBeneath(key)]));
  for (const { id, added, dropped } of differences) {
    table.unpublish(id, dropped);
    table.publish(id, added);
  }
  const namespaces = [...existed].filter(([key, did]) => table.publishesBeneath(key) !== did);
  return [
    ...keys.map((key) => lookupHash("published", key)),
    ...namespaces.map(([key]) => lookupHash("namespace", key)),
  ];
}
