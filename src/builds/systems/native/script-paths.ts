/** Build scripts see the repository at one fixed path, wherever it really is, so the map is the same on any machine. */
import { posix } from "node:path";
import { joinPath, type RepoPath, ROOT } from "../../../base/paths.ts";

export const SOURCE_ROOT = "/<source>";

/** The absolute path that a script in `folder` means by `written`. */
export function scriptPath(folder: RepoPath, written = "."): string {
  return posix.resolve(SOURCE_ROOT, folder, written);
}

/** The same from the root of the repository. Gives nothing for a path outside it. */
export function repoPath(folder: RepoPath, written: string): RepoPath | undefined {
  return joinPath(ROOT, posix.relative(SOURCE_ROOT, scriptPath(folder, written)));
}

/** A word of a command, with its paths starting at the root of the repository. */
export function withoutSourceRoot(word: string): string {
  return word.replaceAll(`${SOURCE_ROOT}/`, "").replaceAll(SOURCE_ROOT, ".");
}
