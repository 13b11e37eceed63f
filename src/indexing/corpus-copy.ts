/** What a worker thread links against. It cannot read the store, where the update is not yet committed. */
import { appendTo } from "../base/collections.ts";
import { compareText } from "../base/order.ts";
import type { RepoPath } from "../base/paths.ts";
import { Linker, namespacesOfKey } from "../link/index.ts";
import type { Snapshot } from "../scan/snapshot.ts";
import type { FileState, FileTable, Publication } from "../store/file-table.ts";
import { storedCorpus } from "./corpus.ts";

export interface CorpusCopy {
  readonly listing: Omit<Snapshot, "read">;
  readonly files: ReadonlyMap<RepoPath, FileState>;
  readonly publications: readonly Publication[];
  /** By the key of their contents. All workers share one copy of the bytes. */
  readonly outlines: ReadonlyMap<string | null, Uint8Array>;
}

export function copyCorpus(table: FileTable, { root, entries }: Snapshot, files: CorpusCopy["files"]): CorpusCopy {
  const stored = table.outlines();
  const memory = new Uint8Array(new SharedArrayBuffer(stored.reduce((sum, { outline }) => sum + outline.length, 0)));
  const outlines = new Map<string, Uint8Array>();
  let end = 0;
  for (const { key, outline } of stored) {
    memory.set(outline, end);
    outlines.set(key, memory.subarray(end, end + outline.length));
    end += outline.length;
  }
  return { listing: { root, entries }, files, publications: table.publications(), outlines };
}

/** `bodies` must hold that of each file while it is linked. */
export function linkerOfCopy(
  { listing, files, publications, outlines }: CorpusCopy,
  bodies: ReadonlyMap<string | null, Uint8Array | undefined>,
  read: Snapshot["read"],
): Linker {
  const publishers = new Map<string, RepoPath[]>();
  for (const { key, path } of publications) appendTo(publishers, key, path);
  const namespaces = new Set([...publishers.keys()].flatMap(namespacesOfKey));
  const table = {
    partOf: (key: string | null, part: string) => (part === "body" ? bodies : outlines).get(key),
    publishersOf: (key: string) => publishers.get(key)?.sort(compareText) ?? [],
    publishesBeneath: (key: string) => namespaces.has(key),
  };
  return new Linker(storedCorpus({ files: table }, { ...listing, read }, files));
}
