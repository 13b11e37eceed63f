/** A file is damaged when its bytes are not valid UTF-8. Its text then has replacement characters for those bytes. */
import type { RepoPath } from "../base/paths.ts";

export const REPLACEMENT = "\uFFFD";
/** What extractors see in its place. Every grammar takes it for a letter, and no living language writes it. */
export const STAND_IN = "\uA66E";

export interface DamagedFile {
  readonly path: RepoPath;
  /** Those that hold a replacement character, in order. */
  readonly lines: readonly number[];
  /** False when the damage lies only in comments and strings, and their ends are not in doubt. */
  readonly affectsGraph: boolean;
}

/** Each word up to its first character outside ASCII, which is as far as it reads the same in every encoding. */
export function legibleWordsOf(text: string): string[] {
  const words = text.match(/[\w$\x80-\uffff]+/g) ?? [];
  return [...new Set(words.map((word) => word.replace(/[^\w$].*/s, REPLACEMENT)))];
}
