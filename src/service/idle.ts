/** Gives memory back to the system once a server has had nothing to do for a while. Left alone, the engine keeps it. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { getHeapStatistics } from "node:v8";

/** Longer than the gap between the calls of one task, since a collection holds up a call that comes during it. */
const IDLE_MS = 10_000;
/** A heap that has grown by less is not worth a collection. */
const LEAST_GROWTH = 16 * 2 ** 20;

export class IdleCollector {
  #underWay = 0;
  #timer: NodeJS.Timeout | undefined;
  #heapAfterLast = 0;

  /** The thread is not idle until this work has ended. */
  async busyWith<T>(work: Promise<T>): Promise<T> {
    clearTimeout(this.#timer);
    this.#underWay++;
    try {
      return await work;
    } finally {
      // A Node without an inspector keeps its memory.
      if (--this.#underWay === 0) this.#timer = setTimeout(() => this.#collect().catch(() => {}), IDLE_MS).unref();
    }
  }

  async #collect(): Promise<void> {
    if (heapSize() - this.#heapAfterLast < LEAST_GROWTH) return;
    await collectGarbage();
    this.#heapAfterLast = heapSize();
  }
}

/** Unlike `gc()`, this also compacts the heap and shrinks its young generation. The session opens no port. */
async function collectGarbage(): Promise<void> {
  const session = new (await import("node:inspector/promises")).Session();
  session.connect();
  await session.post("HeapProfiler.collectGarbage");
  // To disconnect from within the reply deadlocks.
  await nextTurn();
  session.disconnect();
}

function heapSize(): number {
  return getHeapStatistics().total_physical_size;
}
