import { compareText } from "../base/order.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Snapshot } from "./snapshot.ts";

export function memorySnapshot(files: ReadonlyMap<RepoPath, Uint8Array>): Snapshot {
  return {
    root: undefined,
    entries: [...files.keys()].sort(compareText).map((path) => ({ path, stamp: undefined })),
    read: (path) => files.get(path) ?? { skipped: "no such file" },
  };
}
