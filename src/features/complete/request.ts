/** What can be asked of completion. It imports nothing, so that the command line can load it at once. */

/** In the order that they run. `overlap` is a part of `duplicates`. */
export const STAGES = ["alignment", "semantic", "duplicates", "overlap", "structure", "diversity"] as const;
export type Stage = (typeof STAGES)[number];

export const DEFAULT_TOP = 10;
export const MAX_TOP = 50;
export const DEFAULT_BUDGET = 2048;
/** The part of the budget that is kept for the answer. */
export const ANSWER_TOKENS = 100;

export interface CompletionRequest {
  readonly file: string;
  /** From 1. */
  readonly line: number;
  /** From 1, in UTF-16 code units, so an editor protocol's `character` plus 1. The default is the end of the line. */
  readonly column?: number;
  /** The whole unsaved text of the file. It stands in for what is saved, and the file need not exist. */
  readonly text?: string;
  /** How many snippets to find. */
  readonly top?: number;
  /** Tokens for the prompt and the answer together. */
  readonly budget?: number;
  /** Stages to switch off. */
  readonly without?: readonly Stage[];
}
