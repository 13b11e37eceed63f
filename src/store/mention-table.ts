/** Finds the files whose facts hold a name. It reads the mentions of all its files once, when it is first asked. */
import { int32sOf } from "../base/int32s.ts";
import type { RepoPath } from "../base/paths.ts";
import { NOT_LINKED } from "../graph/model.ts";
import { mentionTest } from "../syntax/facts/mentions.ts";
import type { Database } from "./database.ts";

const FILES = {
  all: "files",
  stale: "stale JOIN files ON id = file",
  /** Those that a fault left without symbols or edges. */
  failed: `(SELECT DISTINCT file FROM diagnostics WHERE message LIKE '${NOT_LINKED}%') JOIN files ON id = file`,
};

export class MentionTable {
  private readonly db: Database;
  private readonly files: keyof typeof FILES;
  private loaded: ReadonlyMap<RepoPath, Int32Array> | undefined;

  constructor(db: Database, files: keyof typeof FILES) {
    this.db = db;
    this.files = files;
  }

  /** In no particular order. */
  paths(): RepoPath[] {
    return [...this.byPath().keys()];
  }

  /** Of the files `among`, or else of all its files. */
  filesWith(names: readonly string[], among?: Iterable<RepoPath>): RepoPath[] {
    const [byPath, hasAny] = [this.byPath(), mentionTest(names)];
    const found: RepoPath[] = [];
    for (const path of among ?? byPath.keys()) {
      const mentions = byPath.get(path);
      if (mentions && hasAny(mentions)) found.push(path);
    }
    return found;
  }

  private byPath(): ReadonlyMap<RepoPath, Int32Array> {
    const sql = `SELECT path, coalesce(mentions, x'') AS mentions FROM ${FILES[this.files]} JOIN contents ON key = content`;
    this.loaded ??= new Map(
      this.db
        .all<{ path: RepoPath; mentions: Uint8Array }>(sql)
        .map(({ path, mentions }) => [path, int32sOf(mentions)]),
    );
    return this.loaded;
  }
}
