/**
 * What manifest readers and module resolvers may ask about a repository.
 *
 * Invariant: every answer, a miss too, is recorded against the file being linked, and that file is linked again when
 * the answer may have changed. So callers keep no cache of their own: they use `cached`.
 */
import type { RepoPath } from "../../base/paths.ts";

export interface Project {
  /** Where the repository lies on disk, for manifests that hold absolute paths. */
  readonly root: string | undefined;
  /** The path with the symbolic links in it followed, as far as they stay within the repository. */
  realPath(path: RepoPath): RepoPath;
  /** Files that are not indexed, such as binary ones, count too. */
  hasFile(path: RepoPath): boolean;
  hasFolder(path: RepoPath): boolean;
  /** The files directly in a folder, sorted. */
  filesIn(folder: RepoPath): readonly RepoPath[];
  /** Every file with this base name, sorted. */
  filesNamed(name: string): readonly RepoPath[];
  /** Every file with this extension, such as `.gemspec`, sorted. */
  filesWithExtension(extension: string): readonly RepoPath[];
  /** Decoded, with no byte-order mark and with `\n` line ends. */
  text(path: RepoPath): string | undefined;
  /** Runs `read` once per key. It must be a top-level function, since its identity is part of the key. */
  cached<T, K extends string>(read: (project: this, key: K) => T, key: K): T;
}
