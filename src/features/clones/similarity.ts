/** How alike two functions are: the share of the longer one's logical lines that both have, in the same order. */
import type { SymbolNode } from "../../graph/model.ts";
import type { Fingerprint } from "../../syntax/fingerprints/fingerprints.ts";
import type { Fingerprints } from "./source.ts";
import { commonLength } from "./subsequence.ts";

/** Functions at least this similar are clones, as in NiCad. */
export const CLONE_SIMILARITY = 0.7;

/** From 0 to 1, blind to names and literals, for functions of any size. It is 0 where either has no statements. */
export function similarityOf(fingerprints: Fingerprints, left: SymbolNode, right: SymbolNode): number {
  const [first, second] = [fingerprintOf(fingerprints, left), fingerprintOf(fingerprints, right)];
  if (!first || !second) return 0;
  return commonLength(first.lines, second.lines) / Math.max(1, first.lines.length, second.lines.length);
}

/** As `similarityOf`, but 0 below `CLONE_SIMILARITY`, which is quicker to find out. */
export function nearSimilarity(left: Fingerprint, right: Fingerprint): number {
  const longest = Math.max(left.lines.length, right.lines.length);
  return commonLength(left.lines, right.lines, linesToShare(longest)) / longest;
}

export function linesToShare(lineCount: number): number {
  // Rounding first keeps 0.7 × 10 from coming out above 7.
  return Math.ceil(Math.round(CLONE_SIMILARITY * lineCount * 100) / 100);
}

function fingerprintOf(fingerprints: Fingerprints, { id, path, endLine }: SymbolNode): Fingerprint | undefined {
  return fingerprints
    .fingerprintsIn(path)
    .find((fingerprint) => fingerprint.endLine === endLine && fingerprints.idAt(path, fingerprint.index) === id);
}
