/** What completion selects for a cursor. Lines start at 1 and ranges are inclusive. */
import type { LineRange } from "../../graph/model.ts";
import type { Stage } from "./request.ts";

export interface CompletionContext {
  readonly cursor: { readonly path: string; readonly line: number; readonly column: number };
  /** The one message that a chat model gets. It holds both parts of `infill`. */
  readonly prompt: string;
  /** What a model that fills in the middle gets: snippets, definitions and code before the gap, and code after it. */
  readonly infill: { readonly prefix: string; readonly suffix: string };
  /** Of `prompt`. */
  readonly tokens: number;
  readonly budget: number;
  /** The lines of the unfinished file that the prompt shows. */
  readonly code: LineRange;
  /** Best first, whether or not they fit. */
  readonly snippets: readonly Snippet[];
  /** Those in the prompt, in its order. */
  readonly definitions: readonly Definition[];
  /** How many more were found. */
  readonly definitionsLeftOut: number;
  /** How many candidates there were at first, and after each stage that ran. */
  readonly stages: readonly { readonly stage: "pool" | Stage; readonly size: number }[];
  /** `lexical`, or the name of the embedding model. */
  readonly similarity: string;
}

interface Piece extends LineRange {
  readonly node: string;
  readonly path: string;
  readonly text: string;
  readonly reason: string;
}

/** A measure is null when its stage is off. */
export interface Snippet extends Piece {
  /** From 1. */
  readonly rank: number;
  /** The line that corresponds to the cursor's. */
  readonly line: number;
  /** The Jaccard index of the slice there and the slice at the cursor. */
  readonly textSim: number;
  /** The share of the likely next lines that it holds, and that no better aligned snippet does. */
  readonly alignment: number | null;
  readonly cosine: number | null;
  readonly structure: number | null;
  readonly score: number;
  readonly mmr: number | null;
  readonly inPrompt: boolean;
}

export interface Definition extends Piece {
  /** The type of the receiver at the cursor or a supertype; something from another file; an import from outside. */
  readonly kind: "receiver" | "imported" | "external";
  readonly name: string;
  /** An `outline` is the signatures of a type or module and its members, so it skips lines of its range, and may add members from other files. */
  readonly extent: "body" | "signature" | "outline";
  /** Of an outline: the nodes that it shows. */
  readonly members?: readonly string[];
}
