/** All that finding clones reads, besides the graph. A function is named by its file and its place in the outline. */
import type { RepoPath } from "../../base/paths.ts";
import type { Fingerprint, Wording } from "../../syntax/fingerprints/fingerprints.ts";

export interface Fingerprints {
  /** Has those of several files made together, which is much quicker than one file at a time. */
  prepare(paths: readonly RepoPath[]): void;
  /** Of every function with a body, in source order. */
  fingerprintsIn(path: RepoPath): readonly Fingerprint[];
  /** Only for functions that are large enough to be clones. */
  wordingAt(path: RepoPath, index: number): Wording | undefined;
  /** Nothing for a function that is no node. */
  idAt(path: RepoPath, index: number): string | undefined;
}
