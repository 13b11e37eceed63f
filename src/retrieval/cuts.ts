/** The ways to quote a passage, from all of it down to its signature. */
import { isCallableKind } from "../graph/model.ts";
import type { Quoter } from "../packing/quote.ts";
import type { Excerpt, Extent } from "../packing/result.ts";
import { lengthOf, linesIn, nodeOf, type Passage, rangesOf } from "./passages.ts";

export interface Cut {
  readonly extent: Extent;
  /** Ascending. */
  readonly lines: readonly number[];
}

/** How well a line matches the question. */
type Heat = (line: number) => number;

const LONGEST_KEPT_DOC = 10;
const DOC_SUMMARY_LINES = 4;
const LONGEST_SIGNATURE = 8;
const WINDOWS = [100, 45, 20];
/** A shorter gap saves less than its marker costs the reader. */
const SHORTEST_GAP = 4;

/** Longest first. */
export function cutsOf(passage: Passage, heat: Heat): Cut[] {
  const { owner, lines, isDefinition } = passage;
  const isComplete = isDefinition && owner !== undefined && lines.length === lengthOf(owner);
  const cuts: Cut[] = [{ extent: isComplete ? "whole" : "part", lines }];
  const add = (extent: Extent, kept: readonly number[]): void => {
    const filled = withoutShortGaps(lines, new Set(kept));
    if (filled.length > 0 && filled.length < (cuts.at(-1)?.lines.length ?? 0)) cuts.push({ extent, lines: filled });
  };

  const signature = isDefinition && owner ? linesIn(owner.signature).slice(0, LONGEST_SIGNATURE) : [];
  const doc = isDefinition && owner?.doc ? linesIn(owner.doc) : [];
  // The last line stays, since it may close the comment.
  const summary = doc.length > LONGEST_KEPT_DOC ? [...doc.slice(0, DOC_SUMMARY_LINES), ...doc.slice(-1)] : doc;
  const heading = new Set([...doc, ...signature]);
  const body = lines.filter((line) => !heading.has(line));
  add("part", [...summary, ...signature, ...body]);
  for (const size of WINDOWS) {
    if (body.length > size * 1.25) add("part", [...signature, ...hottestWindow(body, size, heat)]);
  }
  if (owner && isCallableKind(owner.kind)) add("signature", signature);
  return cuts;
}

/** The excerpts of each cut. */
export async function quotedCutsOf(
  passage: Passage,
  heat: Heat,
  reasons: readonly string[],
  quoter: Quoter,
): Promise<Excerpt[][]> {
  const versions: Excerpt[][] = [];
  for (const { extent, lines } of cutsOf(passage, heat)) {
    const version: Excerpt[] = [];
    for (const range of rangesOf(lines))
      version.push({ node: nodeOf(passage), extent, reasons, ...(await quoter.quote(passage.path, range)) });
    versions.push(version);
  }
  return versions;
}

/** Of equally good windows that follow each other, the middle one has the matches in its centre. */
function hottestWindow(lines: readonly number[], size: number, heat: Heat): readonly number[] {
  const heats = lines.map((line) => Math.round(heat(line) * 100));
  let best = { total: -1, first: 0, last: 0 };
  let total = 0;
  for (const [end, entering] of heats.entries()) {
    const start = end - size + 1;
    total += entering - (heats[start - 1] ?? 0);
    if (start < 0) continue;
    if (total > best.total) best = { total, first: start, last: start };
    else if (total === best.total && best.last === start - 1) best.last = start;
  }
  const start = best.first === 0 ? 0 : (best.first + best.last) >> 1;
  return lines.slice(start, start + size);
}

function withoutShortGaps(lines: readonly number[], kept: ReadonlySet<number>): number[] {
  const filled: number[] = [];
  let gap: number[] = [];
  for (const line of lines) {
    if (!kept.has(line)) gap.push(line);
    else {
      if (filled.length > 0 && gap.length < SHORTEST_GAP) filled.push(...gap);
      filled.push(line);
      gap = [];
    }
  }
  return filled;
}
