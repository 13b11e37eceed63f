/**
 * Paths inside a repository.
 *
 * Invariant: a `RepoPath` is normalised, uses `/` and never leaves the root, which is the empty path.
 */
import { posix } from "node:path";

export type RepoPath = string & { readonly brand: "RepoPath" };

export const ROOT = "" as RepoPath;

const PLAIN_NAME = /^[^./][^/]*$/;

/** Gives nothing when the result would lie outside the repository, or a part is absolute. */
export function joinPath(folder: RepoPath, ...parts: readonly string[]): RepoPath | undefined {
  const [name = ""] = parts;
  if (parts.length === 1 && PLAIN_NAME.test(name)) return pathIn(folder, name);
  if (parts.some((part) => part.startsWith("/"))) return undefined;
  const joined = posix.join(folder, ...parts).replace(/\/$/, "");
  if (joined === ".." || joined.startsWith("../")) return undefined;
  return (joined === "." ? "" : joined) as RepoPath;
}

/** For a name that the code itself gives, and that so cannot lead out of the folder. */
export function pathIn(folder: RepoPath, name: string): RepoPath {
  return (folder === ROOT ? name : `${folder}/${name}`) as RepoPath;
}

/** The way from a folder to any path, with `..` where it needs that. Empty for the folder itself. */
export function pathFrom(folder: string, path: string): string {
  return posix.relative(`/${folder}`, `/${path}`);
}

export function folderOf(path: RepoPath): RepoPath {
  return path.slice(0, Math.max(0, path.lastIndexOf("/"))) as RepoPath;
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** With its dot; empty when there is none. */
export function extensionOf(path: string): string {
  return posix.extname(path);
}

/** The folders that hold a path, innermost first and ending with the root. */
export function foldersAbove(path: RepoPath): RepoPath[] {
  const folders: RepoPath[] = [];
  for (let folder = path; folder !== ROOT; ) {
    folder = folderOf(folder);
    folders.push(folder);
  }
  return folders;
}

export function isWithin(path: RepoPath, folder: RepoPath): boolean {
  return folder === ROOT || path === folder || path.startsWith(`${folder}/`);
}

/** Keeps the items whose path shares the most leading folders with `from`: all of them on a tie. */
export function nearest<T>(from: RepoPath, items: readonly T[], pathOf: (item: T) => RepoPath): readonly T[] {
  if (items.length < 2) return items;
  for (const folder of foldersAbove(from)) {
    const within = items.filter((item) => isWithin(pathOf(item), folder));
    if (within.length > 0) return within;
  }
  return items;
}

/** A path from a folder that holds it; empty for the folder itself. */
export function relativePath(folder: RepoPath, path: RepoPath): RepoPath {
  return (folder ? path.slice(folder.length + 1) : path) as RepoPath;
}
