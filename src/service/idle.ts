/** Gives memory back to the system once a server has had nothing to do for a while. Left alone, the engine keeps it. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { getHeapStatistics } from "node:v8";
import { unloadGrammars } from "../syntax/parse/parser.ts";

/** Longer than the gap between the calls of one task, since a collection holds up a call that comes during it. */
const COLLECT_AFTER_MS = 10_000;
/** A heap that has grown by less is not worth a collection. */
const LEAST_GROWTH = 16e6;
const RELEASE_AFTER_MS = 30_000;
/** A process within this size keeps its caches, which make the next answer quicker. */
const RESTING_BYTES = 245e6;

export class IdleCollector {
  readonly #dropCaches: () => Promise<void>;
  #underWay = 0;
  #timers: NodeJS.Timeout[] = [];
  #heapAfterLast = 0;

  constructor(dropCaches: () => Promise<void>) {
    this.#dropCaches = dropCaches;
  }

  /** The thread is not idle until this work has ended. */
  async busyWith<T>(work: Promise<T>): Promise<T> {
    for (const timer of this.#timers) clearTimeout(timer);
    this.#underWay++;
    try {
      return await work;
    } finally {
      if (--this.#underWay === 0) {
        this.#timers = [later(COLLECT_AFTER_MS, () => this.#collect()), later(RELEASE_AFTER_MS, () => this.#release())];
      }
    }
  }

  async #collect(): Promise<void> {
    if (heapSize() - this.#heapAfterLast < LEAST_GROWTH) return;
    await collectGarbage();
    this.#heapAfterLast = heapSize();
  }

  /** Only an edit needs the grammars, so they go first. */
  async #release(): Promise<void> {
    for (const drop of [unloadGrammars, this.#dropCaches]) {
      if (process.memoryUsage.rss() <= RESTING_BYTES || this.#underWay > 0) return;
      await drop();
      this.#heapAfterLast = 0;
      await this.#collect();
    }
  }
}

/** A step that fails, as in a Node without an inspector, costs only memory. */
function later(delay: number, step: () => Promise<void>): NodeJS.Timeout {
  return setTimeout(() => step().catch(() => {}), delay).unref();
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
