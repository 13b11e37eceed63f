/** Shows the linker the files of a snapshot, with their facts read from the store on demand. */

import type { RepoPath } from "../base/paths.ts";
import { SnapshotProject } from "../builds/manifests/snapshot-project.ts";
import { languageNamed } from "../languages/table.ts";
import type { Corpus } from "../link/index.ts";
import type { Snapshot } from "../scan/snapshot.ts";
import type { FileState, FileTable } from "../store/file-table.ts";
import { nodeKey } from "../store/schema.ts";
import { stubsOf } from "./stubs.ts";

export function storedCorpus(
  { files: table }: { readonly files: Pick<FileTable, "partOf" | "publishersOf" | "publishesBeneath"> },
  snapshot: Snapshot,
  files: ReadonlyMap<RepoPath, FileState>,
): Corpus {
  const contentOf = (path: RepoPath): string | null => files.get(path)?.content ?? null;
  return {
    project: new SnapshotProject(snapshot),
    outline(path) {
      const language = languageNamed(files.get(path)?.language);
      const bytes = language && table.partOf(contentOf(path), "outline");
      return language && bytes && { language, bytes };
    },
    body: (path) => table.partOf(contentOf(path), "body"),
    nodeKey(path, index) {
      const file = files.get(path);
      return file?.skipped === null ? nodeKey(file.id, index) : undefined;
    },
    publishersOf: (key) => table.publishersOf(key),
    publishesBeneath: (key) => table.publishesBeneath(key),
    stubsOf,
  };
}
