/** What `context` is asked, and what it reads. */
import type { Graph } from "../graph/graph.ts";
import type { Search } from "../graph/search.ts";
import type { Quoter } from "../packing/quote.ts";
import type { Retriever } from "./meaning/retriever.ts";

export const STRATEGIES = ["search", "pagerank"] as const;
export type Strategy = (typeof STRATEGIES)[number];

export const ORDERS = ["score", "pagerank"] as const;
export type Order = (typeof ORDERS)[number];

/** In characters. */
export const LONGEST_QUESTION = 200_000;

export interface ContextInput {
  /** A question, an issue or a stack trace. Its first line counts most. */
  readonly question: string;
  /** Tokens that the whole Markdown answer may take. */
  readonly budget?: number;
  readonly maxFiles?: number;
  /** `search`, the default, ranks functions by their text and calls; `pagerank` ranks files by paths and imports. */
  readonly strategy?: Strategy;
  /** Only for the `pagerank` strategy: `pagerank` sorts the matches and their neighbours by PageRank alone. */
  readonly order?: Order;
}

export interface IndexView {
  readonly graph: Graph;
  readonly search: Search;
  readonly quoter: Quoter;
  /** Absent unless the user has chosen a model for embeddings. */
  readonly retriever?: Retriever;
}
