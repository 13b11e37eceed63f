/** Lays the unsaved text of an editor over a snapshot. What the snapshot refuses to serve stays refused. */
import { PortolanError } from "../base/errors.ts";
import { compareText } from "../base/order.ts";
import type { RepoPath } from "../base/paths.ts";
import { sizeLimitOf } from "./admission.ts";
import { largerThan } from "./disk.ts";
import { reasonToWithhold } from "./sensitive.ts";
import type { Snapshot } from "./snapshot.ts";
import { decodeText } from "./text.ts";

/** Unsaved text, by the path of its file, which need not exist yet. */
export type Buffers = ReadonlyMap<RepoPath, string>;

/** Gives the snapshot itself when no buffer differs from its file. */
export function withBuffers(saved: Snapshot, buffers: Buffers): Snapshot {
  const entries = new Map(saved.entries.map((entry) => [entry.path, entry]));
  const unsaved = new Map<RepoPath, Uint8Array>();
  for (const [path, text] of buffers) {
    if (entries.get(path)?.skipped !== undefined || reasonToWithhold(path) || saved.selection?.excludes(path)) continue;
    const [bytes, onDisk] = [Buffer.from(text), saved.read(path)];
    if (bytes.length > sizeLimitOf(path)) {
      throw new PortolanError(`the unsaved text of ${path} is ${largerThan(sizeLimitOf(path))}`);
    }
    if (!("skipped" in onDisk) && decodeText(onDisk) === decodeText(bytes)) continue;
    unsaved.set(path, bytes);
    entries.set(path, { path, stamp: undefined });
  }
  if (unsaved.size === 0) return saved;
  return {
    ...saved,
    entries: [...entries.values()].sort((left, right) => compareText(left.path, right.path)),
    read: (path) => unsaved.get(path) ?? saved.read(path),
  };
}
