import type { Evidence, LineRange } from "../../graph/model.ts";
import type { NodeSummary } from "../../query/summary.ts";

/** Why a symbol that no product code is seen to use is not listed. Those nearest to being unused come first. */
export const REASONS = [
  "tests",
  "imported",
  "comment",
  "mentioned",
  "built-name",
  "namesake",
  "effect",
  "layout",
  "loaded",
  "library",
  "public",
  "marked",
  "framework",
  "override",
  "language",
  "entry",
  "data",
] as const;
export type Reason = (typeof REASONS)[number];

export interface Hold {
  readonly reason: Reason;
  /** The place that gives the reason, where one does. */
  readonly evidence?: Evidence;
  /** The framework, the annotation, the supertype or the part of a name that gives it. */
  readonly detail?: string;
}

/** Its range is what to delete: whole lines, with its doc comment, its decorators and the blank lines that would be left over. */
export interface UnusedSymbol extends NodeSummary, LineRange {
  /** The ids of the other listed symbols that use it, and so must go with it. Present when there are any. */
  readonly usedBy?: readonly string[];
}

export interface HeldBack {
  readonly reason: Reason;
  readonly count: number;
  /** By place. Present when `heldBack` asks for this reason. */
  readonly symbols?: readonly (NodeSummary & Omit<Hold, "reason">)[];
}

export interface UnusedResult {
  /** By place. No two ranges overlap. */
  readonly unused: readonly UnusedSymbol[];
  readonly heldBack: readonly HeldBack[];
  /** How many source files were judged. */
  readonly files: number;
  /** Source files that could not be indexed, and so were not searched. Present when there are any. */
  readonly unsearched?: readonly string[];
}
