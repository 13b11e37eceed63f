/** What the threads of an update say to each other. */
import type { LinkRows } from "../store/link-rows.ts";
import type { CorpusCopy } from "./corpus-copy.ts";
import type { Extracted, ExtractionJob } from "./extract.ts";
import type { LinkJob } from "./link-job.ts";

/** A worker thread does one at a time, in order. */
export interface Tasks {
  extract(jobs: readonly ExtractionJob[]): Promise<Extracted[]>;
  /** Comes before any `link`. */
  adopt(corpus: CorpusCopy): Promise<void>;
  link(jobs: readonly (LinkJob & { readonly body: Uint8Array | undefined })[]): LinkRows;
}

export type TaskInput<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
export type TaskResult<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;
export type Request = { [Name in keyof Tasks]: { readonly task: Name; readonly input: TaskInput<Name> } }[keyof Tasks];
