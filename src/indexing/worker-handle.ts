/** A thread that helps with an update. If it dies, all that was asked of it fails with the cause. */
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { PortolanError } from "../base/errors.ts";
import type { Snapshot } from "../scan/snapshot.ts";
import { serveFiles } from "./file-channel.ts";
import type { TaskInput, TaskResult, Tasks } from "./messages.ts";

interface Asked {
  resolve(result: never): void;
  reject(reason: Error): void;
}

/**
 * Under 2 GiB, the engine collects sooner. A file of the greatest size, dense with functions, needs half of this.
 * The young generation is that of Node 20, since later ones let it take several times as much.
 */
const HEAP_LIMITS = { maxOldGenerationSizeMb: 2000, maxYoungGenerationSizeMb: 48 };

export class IndexWorker {
  readonly #thread: Worker;
  readonly #asked: Asked[] = [];
  #failure: Error | undefined;

  constructor(snapshot: Snapshot) {
    const files = serveFiles(snapshot);
    this.#thread = new Worker(createRequire(import.meta.url).resolve("#worker"), {
      // The flags of a program that embeds us, such as `--input-type`, may not suit a worker.
      execArgv: [],
      resourceLimits: HEAP_LIMITS,
      workerData: files,
      transferList: [files.port],
    });
    this.#thread.on("message", (result) => this.#asked.shift()?.resolve(result as never));
    this.#thread.on("error", (error) => this.#fail(error.message));
    this.#thread.on("exit", (status) => this.#fail(`it ended with status ${status}`));
  }

  ask<Name extends keyof Tasks>(task: Name, input: TaskInput<Name>): Promise<TaskResult<Name>> {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      this.#asked.push({ resolve, reject });
      this.#thread.postMessage({ task, input });
    });
  }

  async stop(): Promise<void> {
    await this.#thread.terminate();
  }

  #fail(cause: string): void {
    this.#failure ??= new PortolanError(`a thread that was indexing files stopped: ${cause}`);
    for (const { reject } of this.#asked.splice(0)) reject(this.#failure);
  }
}
