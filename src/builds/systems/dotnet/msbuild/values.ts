/**
 * What MSBuild's values are made of: text with holes, and absolute paths.
 *
 * Invariant: a path starts at a root that stands for the repository, so no value depends on where that is checked out.
 */
import { posix } from "node:path";
import { baseName, folderOf, foldersAbove, joinPath, pathFrom, type RepoPath, ROOT } from "../../../../base/paths.ts";
import type { Project } from "../../../manifests/project.ts";

/** Stands in a value for a part that only MSBuild could tell. XML cannot hold it. */
export const HOLE = "\0";

const REPOSITORY = "/\u0001";

export function isKnown(value: string): boolean {
  return !value.includes(HOLE);
}

export function known(value: string | undefined): string | undefined {
  return value && isKnown(value) ? value : undefined;
}

export function isTrue(value: string | undefined): boolean {
  return value?.toLowerCase() === "true";
}

export function isFalse(value: string | undefined): boolean {
  return value?.toLowerCase() === "false";
}

/** `%3B` is how a name holds a `;`. */
export function unescaped(value: string): string {
  return value.replace(/%([2-7][\dA-F])/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

export function absolute(path: RepoPath): string {
  return path === ROOT ? REPOSITORY : `${REPOSITORY}/${path}`;
}

/** Each part starts from those before it, unless it is absolute. A closing slash is kept. */
export function fullPath(...parts: readonly string[]): string {
  if (!parts.every(isKnown)) return HOLE;
  const slashed = parts.map((part) => part.replaceAll("\\", "/").replace(/^[a-z]:/i, "/$&"));
  return posix.resolve("/", ...slashed) + (slashed.at(-1)?.endsWith("/") ? "/" : "");
}

/** Nothing for a path that has a hole or leaves the repository. */
export function pathAt(folder: RepoPath, written: string): RepoPath | undefined {
  const full = `${fullPath(absolute(folder), written)}/`;
  return full.startsWith(`${REPOSITORY}/`) ? joinPath(ROOT, `.${full.slice(REPOSITORY.length)}`) : undefined;
}

/** A text whose absolute paths start from a folder instead. */
export function relativeText(text: string, folder: RepoPath): string {
  return text.replaceAll(REPOSITORY, pathFrom(folder, ROOT) || ".");
}

/** The file of this path in any case of letters, since Windows and macOS let a wrong one pass. */
export function fileAt(project: Project, path: RepoPath | undefined): RepoPath | undefined {
  if (path === undefined || project.hasFile(path)) return path;
  return project.cached(filesByLowerCase, posix.extname(path)).get(path.toLowerCase());
}

/** The nearest file of this name, in the folder of `path` or one above. */
export function fileAbove(project: Project, path: RepoPath, name: string): RepoPath | undefined {
  return foldersAbove(path)
    .flatMap((folder) => joinPath(folder, name) ?? [])
    .find((candidate) => project.hasFile(candidate));
}

function filesByLowerCase(project: Project, extension: string): ReadonlyMap<string, RepoPath> {
  return new Map(project.filesWithExtension(extension).map((path) => [path.toLowerCase(), path]));
}

/** The properties that MSBuild reserves for a file, by the ends of their names. */
export function describeFile(path: RepoPath): Record<"file" | "name" | "extension" | "fullpath" | "directory", string> {
  const { name, ext } = posix.parse(path);
  return { file: baseName(path), name, extension: ext, fullpath: absolute(path), directory: absolute(folderOf(path)) };
}
