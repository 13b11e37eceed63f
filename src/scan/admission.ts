/** Decides whether a file is worth indexing: first from its size, then from its text. */
import type { RepoPath } from "../graph/paths.ts";
import { MEGABYTE } from "./disk.ts";
import { isCode } from "./roles.ts";

/** People do write source files of a few megabytes. Anything else of that size is data. */
export function sizeLimitOf(path: RepoPath): number {
  return isCode(path) ? 4 * MEGABYTE : MEGABYTE;
}

export function reasonToSkip(text: string): string | undefined {
  return text.includes("\0") ? "binary" : undefined;
}
