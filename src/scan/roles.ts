/** Tells what a file is for. */
import type { FileRole } from "../graph/model.ts";
import type { RepoPath } from "../graph/paths.ts";

export function roleOf(path: RepoPath, _text: string): FileRole {
  return /(^|\/)tests?\//.test(path) ? "test" : "source";
}
