/** Answers `Project` straight from a list of files, for work whose results are not stored. */
import { getOrMake, groupBy } from "../../base/collections.ts";
import { baseName, extensionOf, folderOf, foldersAbove, joinPath, type RepoPath } from "../../base/paths.ts";
import { type Snapshot, targetOfLink } from "../../scan/snapshot.ts";
import { decodeText } from "../../scan/text.ts";
import type { Project } from "./project.ts";

/** Links may form a loop. */
const MAX_LINKS = 8;

export class SnapshotProject implements Project {
  readonly root: string | undefined;
  private readonly snapshot: Snapshot;
  private readonly paths: ReadonlySet<RepoPath>;
  private readonly links = new Map<RepoPath, RepoPath>();
  private readonly groups = new Map<unknown, ReadonlyMap<string, readonly RepoPath[]>>();
  private readonly results = new Map<unknown, Map<string, unknown>>();
  private folders: ReadonlySet<RepoPath> | undefined;

  constructor(snapshot: Snapshot) {
    this.root = snapshot.root;
    this.snapshot = snapshot;
    this.paths = new Set(snapshot.entries.map(({ path }) => path));
    for (const { path, skipped } of snapshot.entries) {
      const target = targetOfLink(skipped);
      if (target !== undefined) this.links.set(path, target);
    }
  }

  realPath(path: RepoPath): RepoPath {
    let real = path;
    for (let followed = 0; followed < MAX_LINKS && this.links.size > 0; followed++) {
      const link = [real, ...foldersAbove(real)].find((each) => this.links.has(each));
      const target = link && this.links.get(link);
      if (!link || target === undefined) break;
      real = joinPath(target, `.${real.slice(link.length)}`) ?? real;
    }
    return real;
  }

  hasFile(path: RepoPath): boolean {
    return this.paths.has(path);
  }

  hasFolder(path: RepoPath): boolean {
    this.folders ??= new Set([...this.paths].flatMap(foldersAbove));
    return this.folders.has(path);
  }

  filesIn(folder: RepoPath): readonly RepoPath[] {
    return this.filesBy(folderOf, folder);
  }

  filesNamed(name: string): readonly RepoPath[] {
    return this.filesBy(baseName, name);
  }

  filesWithExtension(extension: string): readonly RepoPath[] {
    return this.filesBy(extensionOf, extension);
  }

  text(path: RepoPath): string | undefined {
    const bytes = this.snapshot.read(path);
    return "skipped" in bytes ? undefined : decodeText(bytes);
  }

  cached<T, K extends string>(read: (project: this, key: K) => T, key: K): T {
    return getOrMake(
      getOrMake(this.results, read, () => new Map()),
      key,
      () => read(this, key),
    ) as T;
  }

  private filesBy(keyOf: (path: RepoPath) => string, key: string): readonly RepoPath[] {
    return getOrMake(this.groups, keyOf, () => groupBy(this.paths, keyOf)).get(key) ?? [];
  }
}
