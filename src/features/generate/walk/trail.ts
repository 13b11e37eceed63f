/** The record of a walk. Functions are named by their node ids. */

export type WalkStep = "files" | "entries" | "select" | "expand" | "pick";

export interface Walk {
  /** `heuristic` when no choice was a model's, and `mixed` when the offline rule stood in for some of its replies. */
  readonly mode: "model" | "mixed" | "heuristic";
  readonly files: readonly string[];
  readonly entries: readonly string[];
  readonly trail: readonly Visit[];
  /** All that the visits led to, visited or not. */
  readonly edges: readonly Lead[];
  /** The most useful functions of the trail, best first. */
  readonly related: readonly string[];
  /** Names in the model's replies that fit nothing on offer, or several things. */
  readonly discarded: readonly { readonly step: WalkStep; readonly name: string }[];
  /** Where the offline rule stood in for the model. */
  readonly fallbacks: readonly { readonly step: WalkStep; readonly cause: "invalid reply" | "budget" }[];
  readonly modelCalls: number;
}

export interface Visit {
  /** From 1. */
  readonly hop: number;
  readonly fn: string;
  readonly path: string;
  readonly line: number;
  /** The visited function that led here. Absent for an entry. */
  readonly from?: string;
  readonly reason: string;
}

export interface Lead {
  readonly from: string;
  readonly to: string;
  /** The first two are edges of the graph. `may-call` is a model's reading of a call that the graph leaves unresolved. */
  readonly kind: "calls" | "overridden-by" | "may-call";
}
