/** What `context` answers with. */
import type { FileRole, LineRange } from "../graph/model.ts";

/** How sure it is that the repository holds what was asked about. `low` means that nothing really matches. */
export type Confidence = "high" | "medium" | "low";

export interface ContextResult {
  readonly confidence: Confidence;
  /** The size of `markdown`, which is never above `budget`. */
  readonly tokens: number;
  readonly budget: number;
  /** Best first. Those that the budget cannot quote have no excerpts. */
  readonly files: readonly ContextFile[];
  /** Words of the question's first line that no file holds. */
  readonly unknownWords: readonly string[];
  /** The ids of symbols and files that match well but did not fit the budget, best first. */
  readonly omitted: readonly string[];
  /** Only for an answer that comes from a search. */
  readonly meaning?: Meaning;
  /** The whole answer, ready to paste into a prompt. */
  readonly markdown: string;
}

/** Whether code was also ranked by embeddings. It is `off` without the `embeddingModel` setting. */
export type Meaning = { readonly status: "off" | "used" } | { readonly status: "failed"; readonly cause: string };

export interface ContextFile {
  readonly path: string;
  readonly role: FileRole;
  readonly language?: string;
  /** Comparable only within one answer. */
  readonly score: number;
  /** What the score is made of, by name. */
  readonly signals: Readonly<Record<string, number>>;
  readonly reasons: readonly string[];
  /** In source order. A symbol that is quoted with gaps gives one excerpt for each run of lines. */
  readonly excerpts: readonly Excerpt[];
}

export interface Excerpt extends LineRange {
  /** The id of the symbol that these lines belong to, else of the file. */
  readonly node: string;
  /** How much of that node the answer quotes. */
  readonly extent: Extent;
  readonly reasons: readonly string[];
  readonly text: string;
}

export type Extent = "whole" | "part" | "signature";
