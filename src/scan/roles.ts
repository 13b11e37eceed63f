/** Tells what a file is for. */
import type { FileRole } from "../graph/model.ts";
import type { RepoPath } from "../graph/paths.ts";

export function roleOf(path: RepoPath, _text: string): FileRole {
  return /(^|\/)tests?\//.test(path) ? "test" : "source";
}

export function isCode(path: RepoPath): boolean {
  return /\.([cm]?[jt]sx?|py|java|kt|go|rs|rb|php|cs|[ch](pp)?|cc)$/.test(path);
}

export function isConfig(path: RepoPath): boolean {
  return /\.(json|toml|ya?ml|mod)$/.test(path);
}
