/** Shares the work of one update between this thread and workers, which start only when there is enough for them. */
import { availableParallelism, totalmem } from "node:os";
import { setImmediate as yieldToEvents } from "node:timers/promises";
import type { Snapshot } from "../scan/snapshot.ts";
import type { RefreshOptions } from "./progress.ts";
import { IndexWorker } from "./worker-handle.ts";

/** Does a piece of work and stores its result. Gives false when none is left. */
export type Step = () => Promise<boolean> | boolean;

/** Beyond this, the thread that stores their results cannot keep up. */
const MAX_THREADS = 12;
/** With a margin, since the rest of the machine's memory is not ours. */
const BYTES_PER_THREAD = 2 ** 29;
/** So many keep this thread busy with storing, and would wait for it if it took on work of its own. */
const WORKERS_TO_SERVE = 4;
/** A worker has its next batches at hand, so it need not wait while this thread is busy. */
const BATCHES_AT_HAND = 3;

export class Pool {
  readonly #snapshot: Snapshot;
  readonly #signal: AbortSignal | undefined;
  readonly #size: number;
  readonly #workers: IndexWorker[] = [];

  constructor(snapshot: Snapshot, { workers, signal }: RefreshOptions) {
    this.#snapshot = snapshot;
    this.#signal = signal;
    const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
    const threads = Math.min(MAX_THREADS, availableParallelism(), Math.ceil(memory / BYTES_PER_THREAD));
    this.#size = workers ?? threads - 1;
  }

  get size(): number {
    return this.#size;
  }

  /** As many of the number wanted as the pool allows. */
  workers(wanted: number): IndexWorker[] {
    const count = Math.min(Math.floor(wanted), this.#size);
    while (this.#workers.length < count) this.#workers.push(new IndexWorker(this.#snapshot));
    return this.#workers.slice(0, count);
  }

  /** As `workers`, and stops the others, so that their memory is free. */
  async only(wanted: number): Promise<IndexWorker[]> {
    const kept = this.workers(wanted);
    await Promise.all(this.#workers.splice(kept.length).map((worker) => worker.stop()));
    return kept;
  }

  /** Repeats every step until it has no work left. Once one fails, none starts again, and none is running when this ends. */
  async share(here: Step, elsewhere: readonly Step[]): Promise<void> {
    const failures: unknown[] = [];
    const repeat = async (step: Step): Promise<void> => {
      try {
        while (failures.length === 0 && (await step())) await yieldToEvents(undefined, { signal: this.#signal });
      } catch (error) {
        failures.push(error);
        await this.close();
      }
    };
    const steps = [
      ...Array.from({ length: BATCHES_AT_HAND }, () => elsewhere).flat(),
      ...(elsewhere.length < WORKERS_TO_SERVE ? [here] : []),
    ];
    await Promise.all(steps.map(repeat));
    if (failures.length > 0) throw failures[0];
  }

  async close(): Promise<void> {
    await this.only(0);
  }
}
