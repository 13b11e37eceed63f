/** The ways to quote a passage, from all of it down to its signature. */
import { sumOf } from "../base/collections.ts";
import { isCallableKind } from "../graph/model.ts";
import type { Quoter } from "../packing/quote.ts";
import type { Excerpt, Extent } from "../packing/result.ts";
import { lengthOf, linesIn, nodeOf, type Passage, rangesOf } from "./passages.ts";

export interface Cut {
  readonly extent: Extent;
  /** Ascending. */
  readonly lines: readonly number[];
  /** The chance that it shows what is wanted of the passage. */
  readonly coverage: number;
}

/** How well a line matches the question. */
type Heat = (line: number) => number;

const LONGEST_KEPT_DOC = 10;
const DOC_SUMMARY_LINES = 4;
const LONGEST_SIGNATURE = 8;
const WINDOWS = [150, 100, 66, 44, 28, 16];
/** What a line keeps of its neighbour's warmth. */
const FADE = 0.85;
/** Against a mean of 1 for the lines of a body: one that is far from any match, and one of a doc comment. */
const LINE_WORTH = { cold: 0.4, doc: 0.2 };
/** A whole function is easier to read than a part. */
const PART_WORTH = 0.8;
const SHORTEST_RUN = 4;
/** A shorter gap saves less than its marker costs the reader. */
const SHORTEST_GAP = 4;

/** Longest first. */
export function cutsOf(passage: Passage, heat: Heat): Cut[] {
  const { owner, lines, isDefinition } = passage;
  const isComplete = isDefinition && owner !== undefined && lines.length === lengthOf(owner);
  const signature = isDefinition && owner ? linesIn(owner.signature).slice(0, LONGEST_SIGNATURE) : [];
  const doc = isDefinition && owner?.doc ? linesIn(owner.doc) : [];
  // The last line stays, since it may close the comment.
  const summary = doc.length > LONGEST_KEPT_DOC ? [...doc.slice(0, DOC_SUMMARY_LINES), ...doc.slice(-1)] : doc;
  const heading = new Set([...doc, ...signature]);
  const body = lines.filter((line) => !heading.has(line));
  const warmth = warmthOf(body, heat);
  const worthOf = (line: number): number => warmth.get(line) ?? (signature.includes(line) ? 1 : LINE_WORTH.doc);
  const total = sumOf(lines, worthOf);

  const cuts: Cut[] = [{ extent: isComplete ? "whole" : "part", lines, coverage: 1 }];
  const add = (extent: Extent, kept: readonly number[]): void => {
    const filled = withoutShortGaps(lines, new Set(kept));
    const coverage = extent === "signature" ? 0 : (PART_WORTH * sumOf(filled, worthOf)) / total;
    if (filled.length > 0 && filled.length < (cuts.at(-1)?.lines.length ?? 0))
      cuts.push({ extent, lines: filled, coverage });
  };
  add("part", [...summary, ...signature, ...body]);
  const hottest = body.toSorted((left, right) => worthOf(right) - worthOf(left));
  for (const size of WINDOWS) {
    if (body.length <= size * 1.25) continue;
    const runs = rangesOf(hottest.slice(0, size).sort((left, right) => left - right));
    add("part", [...signature, ...runs.filter((run) => lengthOf(run) >= SHORTEST_RUN).flatMap(linesIn)]);
  }
  if (owner && isCallableKind(owner.kind)) add("signature", signature);
  return cuts;
}

/** The excerpts of each cut. */
export async function quotedCutsOf(
  passage: Passage,
  cuts: readonly Cut[],
  reasons: readonly string[],
  quoter: Quoter,
): Promise<Excerpt[][]> {
  const versions: Excerpt[][] = [];
  for (const { extent, lines } of cuts) {
    const version: Excerpt[] = [];
    for (const range of rangesOf(lines))
      version.push({ node: nodeOf(passage), extent, reasons, ...(await quoter.quote(passage.path, range)) });
    versions.push(version);
  }
  return versions;
}

/** Each line warms those around it, so the warmest come in runs. The mean is 1. */
function warmthOf(lines: readonly number[], heat: Heat): Map<number, number> {
  const warmth = lines.map((line) => heat(line) ** 2);
  // Down and up twice, which rounds off each peak.
  for (let pass = 0; pass < 4; pass++) {
    let carried = 0;
    for (const [at, own] of warmth.entries()) {
      carried = own + carried * FADE;
      warmth[at] = carried;
    }
    warmth.reverse();
  }
  const { cold } = LINE_WORTH;
  const mean = sumOf(warmth, (own) => own) / warmth.length;
  return new Map(lines.map((line, at) => [line, mean > 0 ? cold + ((1 - cold) * (warmth[at] ?? 0)) / mean : 1]));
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
