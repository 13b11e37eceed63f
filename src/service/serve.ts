/** The thread behind a `Service`: it runs the operations, and keeps the index up to date between them. */
import { parentPort, workerData } from "node:worker_threads";
import * as z from "zod";
import { PortolanError } from "../base/errors.ts";
import type { Progress } from "../indexing/progress.ts";
import { allowModelTuning } from "../llm/local/tuning.ts";
import { WatchedWorkTree } from "../scan/watch.ts";
import type { Operation, Runnable, Session } from "../session/operation.ts";
import { IdleCollector } from "./idle.ts";
import { type RunControls, Runner } from "./runner.ts";
import type { CallMessage, FromThread, ServiceData, ToThread } from "./service-messages.ts";

export type OperationTable = Readonly<Record<string, Runnable<unknown, unknown>>>;

/** An editor's save or a branch switch is many notices in a row. */
const SETTLING_MS = 120;
const QUIET_MS = 500;
const POLLING_MS = 3000;
const PROGRESS_MS = 100;
/** Stale files are linked in steps of this length, which is the most that a call waits for one. */
const FINISHING_MS = 150;
/** Long enough for a process that waits for the index to get its turn. */
const BETWEEN_STEPS_MS = 50;

/** Nothing but what comes before every operation. */
const refreshOperation: Operation<unknown, void> = {
  input: z.unknown(),
  run: () => undefined,
};

/** One step towards a whole index. */
const finishOperation: Operation<unknown, void> = {
  input: z.unknown(),
  run: (_, { links }) => links.linkFor(FINISHING_MS),
};

/** Call this from the entry file of a server's thread. */
export function serve(table: OperationTable): void {
  allowModelTuning();
  const thread = new ServiceThread(new Map(Object.entries(table)), workerData as ServiceData);
  parentPort?.on("message", (message: ToThread) => thread.receive(message));
}

class ServiceThread {
  readonly #table: ReadonlyMap<string, Runnable<unknown, unknown>>;
  readonly #workTree: WatchedWorkTree;
  readonly #runner: Runner;
  readonly #calls = new Map<number, AbortController>();
  readonly #closing = new AbortController();
  /** A runner that was closed opens the index again for the next call. */
  readonly #collector = new IdleCollector(() => this.#runner.close());
  #isFollowed = false;
  #hasStaleFiles = false;
  #nextStep: NodeJS.Timeout | undefined;
  #nextPoll: NodeJS.Timeout | undefined;
  #nextRefresh: NodeJS.Timeout | undefined;
  #quiet: NodeJS.Timeout | undefined;
  #version: string | undefined;
  #lastProgress = { stage: "", at: 0 };

  constructor(table: ReadonlyMap<string, Runnable<unknown, unknown>>, { root, cacheFolder }: ServiceData) {
    this.#table = table;
    this.#workTree = new WatchedWorkTree(root, () => this.#refreshSoon());
    this.#runner = new Runner(root, cacheFolder, () => this.#workTree.scan());
  }

  receive(message: ToThread): void {
    if (message.kind === "call") void this.#answer(message);
    else if (message.kind === "cancel") this.#calls.get(message.id)?.abort();
    else if (message.kind === "follow") this.#follow(message.isFollowed);
    else void this.#close();
  }

  async #answer({ id, name, input, buffers, cancelled }: CallMessage): Promise<void> {
    const controller = controllerOf(cancelled);
    this.#calls.set(id, controller);
    try {
      const operation = name === undefined ? refreshOperation : this.#table.get(name);
      if (!operation) throw new PortolanError(`no operation is called "${name}"`);
      const result = await this.#run(operation, input, {
        signal: controller.signal,
        buffers,
        onProgress: (progress) => this.#report(progress),
        onSession: (session) => this.#noteSession(session),
        onSources: (sources) => send({ kind: "sources", id, sources }),
        onText: (text) => send({ kind: "text", id, text }),
        onNotice: (text) => send({ kind: "notice", id, text }),
      });
      send({ kind: "result", id, result });
    } catch (thrown) {
      const { message, stack } = thrown instanceof Error ? thrown : new Error(String(thrown));
      // An error's cause may hold what cannot cross threads.
      const error = Object.assign(new Error(message), { stack });
      send({ kind: "failure", id, error, isExpected: thrown instanceof PortolanError });
    } finally {
      this.#calls.delete(id);
    }
  }

  /** Only an index that has been complete once: the first is built when somebody asks, and stops if they cancel. */
  async #refresh(operation = refreshOperation): Promise<void> {
    if (this.#version === undefined) return;
    const controls = {
      signal: this.#closing.signal,
      onProgress: (progress: Progress) => this.#report(progress),
      onSession: (session: Session) => this.#noteSession(session),
    };
    // The next call meets the same failure, and has somebody to tell. So would another step, without end.
    await this.#run(operation, undefined, controls).catch(() => clearTimeout(this.#nextStep));
  }

  #run(operation: Runnable<unknown, unknown>, input: unknown, controls: RunControls): Promise<unknown> {
    this.#hasStaleFiles = false;
    return this.#collector.busyWith(this.#runner.run(operation, input, controls)).finally(() => {
      this.#pollLater();
      if (this.#hasStaleFiles) this.#finishSoon();
    });
  }

  #refreshSoon(): void {
    clearTimeout(this.#quiet);
    this.#quiet = setTimeout(() => send({ kind: "touched" }), QUIET_MS).unref();
    this.#nextRefresh ??= setTimeout(() => {
      this.#nextRefresh = undefined;
      void this.#refresh();
    }, SETTLING_MS).unref();
  }

  #follow(isFollowed: boolean): void {
    this.#isFollowed = isFollowed;
    this.#pollLater();
  }

  /** A call finds changes for itself, so only a client that waits to be told of them needs polling. */
  #pollLater(): void {
    clearTimeout(this.#nextPoll);
    if (!this.#isFollowed || this.#workTree.hearsAll) return;
    this.#nextPoll = setTimeout(() => void this.#refresh(), POLLING_MS).unref();
  }

  #finishSoon(): void {
    clearTimeout(this.#nextStep);
    this.#nextStep = setTimeout(() => {
      if (this.#calls.size > 0) this.#finishSoon();
      else void this.#refresh(finishOperation);
    }, BETWEEN_STEPS_MS).unref();
  }

  #noteSession({ savedVersion, links }: Session): void {
    this.#hasStaleFiles = links.count > 0;
    if (this.#version !== undefined && this.#version !== savedVersion) send({ kind: "changed" });
    this.#version = savedVersion;
  }

  #report(progress: Progress): void {
    const now = performance.now();
    if (progress.stage === this.#lastProgress.stage && now - this.#lastProgress.at < PROGRESS_MS) return;
    this.#lastProgress = { stage: progress.stage, at: now };
    send({ kind: "progress", progress });
  }

  async #close(): Promise<void> {
    for (const controller of [this.#closing, ...this.#calls.values()]) controller.abort();
    await this.#runner.close();
    this.#workTree.close();
    parentPort?.close();
  }
}

/** Its signal also looks at the shared flag when asked, since a busy thread receives no messages. */
function controllerOf(cancelled: Int32Array): AbortController {
  const controller = new AbortController();
  const { signal } = controller;
  signal.throwIfAborted = () => {
    if (Atomics.load(cancelled, 0) === 1) controller.abort();
    AbortSignal.prototype.throwIfAborted.call(signal);
  };
  return controller;
}

function send(message: FromThread): void {
  parentPort?.postMessage(message);
}
