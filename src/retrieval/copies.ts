/** Finds the files that repeat others: an amalgamation or a bundle. */
import { appendTo, increase, maxOf, sumOf } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import type { ReadFile } from "./passage-matches.ts";

const LEAST_LINES = 4;
const MOST_COPIES = 8;

/** For each file, the largest share of a smaller one's functions that it repeats, going by their names and sizes. */
export function copiesAmong(files: readonly ReadFile[]): Map<RepoPath, number> {
  const byFunction = new Map<string, ReadFile[]>();
  const counts = new Map<ReadFile, number>();
  for (const file of files) {
    const keys = file.reading.passages
      .filter(({ isDefinition, codeLines }) => isDefinition && codeLines >= LEAST_LINES)
      .map(({ owner, size }) => `${owner?.name} ${size}`);
    counts.set(file, new Set(keys).size);
    for (const key of new Set(keys)) appendTo(byFunction, key, file);
  }
  const shared = new Map(files.map((file) => [file, new Map<ReadFile, number>()]));
  for (const alike of byFunction.values()) {
    if (alike.length < 2 || alike.length > MOST_COPIES) continue;
    for (const file of alike) for (const other of alike) increase(shared.get(file) ?? new Map(), other);
  }
  const sizes = new Map(files.map((file) => [file, sumOf(file.reading.passages, ({ size }) => size)]));
  const holds = (file: ReadFile, other: ReadFile): boolean => (sizes.get(file) ?? 0) > 2 * (sizes.get(other) ?? 0);
  return new Map(
    [...shared].map(([file, others]) => [
      file.path,
      maxOf(others, ([other, count]) => (holds(file, other) ? count / ((counts.get(other) ?? 0) + 1) : 0)),
    ]),
  );
}
