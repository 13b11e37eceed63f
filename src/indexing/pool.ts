/** Shares the work of one update between this thread and workers, which start only when there is enough for them. */
import { availableParallelism } from "node:os";
import { setImmediate as yieldToEvents } from "node:timers/promises";
import type { Snapshot } from "../scan/snapshot.ts";
import type { RefreshOptions } from "./progress.ts";
import { IndexWorker } from "./worker-handle.ts";

/** Does a piece of work and stores its result. Gives false when none is left. */
export type Step = () => Promise<boolean> | boolean;

const MAX_THREADS = 8;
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
    this.#size = workers ?? Math.min(MAX_THREADS, availableParallelism()) - 1;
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
    const steps = [...Array.from({ length: BATCHES_AT_HAND }, () => elsewhere).flat(), here];
    await Promise.all(steps.map(repeat));
    if (failures.length > 0) throw failures[0];
  }

  async close(): Promise<void> {
    await this.only(0);
  }
}
