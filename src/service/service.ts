/** Runs a server's operations in a thread of their own, so that it goes on answering while an index is built. */
import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { PortolanError } from "../base/errors.ts";
import type { Buffers } from "../scan/buffers.ts";
import type { FlowControls, Runnable } from "../session/operation.ts";
import type { OperationTable } from "./serve.ts";
import type { FromThread, Happening, ServiceData, ToThread } from "./service-messages.ts";

export interface CallControls extends FlowControls {
  readonly buffers?: Buffers;
}

export type InputOf<Entry> = Entry extends Runnable<infer Input, unknown> ? Input : never;
export type ResultOf<Entry> = Entry extends Runnable<infer _, infer Result> ? Result : never;

interface Call extends CallControls {
  /** Shared with the thread, which receives no message while it is busy. */
  readonly cancelled: Int32Array;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

/**
 * A thread that is still busy this long after being asked to close is stopped. The index survives that, but it is a last
 * resort: on Node 20, stopping a thread inside the SQLite driver aborts the process.
 */
const CLOSING_MS = 10_000;

/** The thread starts with the first call, and again with the next if it dies. */
export class Service<Table extends OperationTable> {
  readonly #entry: string;
  readonly #data: ServiceData;
  readonly #calls = new Map<number, Call>();
  readonly #listeners: Record<Happening, Set<() => void>> = { changed: new Set(), touched: new Set() };
  #thread: Worker | undefined;
  #lastId = 0;
  #isClosed = false;

  /** `server` is the folder of `src/` whose `worker.ts` serves the table. */
  constructor(server: "http" | "mcp" | "lsp", root: string, cacheFolder: string) {
    this.#entry = createRequire(import.meta.url).resolve(`#servers/${server}`);
    this.#data = { root, cacheFolder };
  }

  /** The input is checked by the operation, so it may come straight from a client. */
  call<Name extends keyof Table & string>(
    name: Name,
    input: InputOf<Table[Name]>,
    controls: CallControls = {},
  ): Promise<ResultOf<Table[Name]>> {
    return this.#request(name, input, controls) as Promise<ResultOf<Table[Name]>>;
  }

  /** Brings the index up to date. After the first time, the service does so by itself as files change. */
  async refresh(controls: CallControls = {}): Promise<void> {
    await this.#request(undefined, undefined, controls);
  }

  /** By default, the listener is called once the index has taken in a change to the files. Returns a way to stop that. */
  onChange(listener: () => void, kind: Happening = "changed"): () => void {
    this.#listeners[kind].add(listener);
    this.#tellOfListeners(this.#thread);
    return () => {
      this.#listeners[kind].delete(listener);
      this.#tellOfListeners(this.#thread);
    };
  }

  /** Calls under way are rejected. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const thread = this.#thread;
    if (!thread) return;
    for (const { cancelled } of this.#calls.values()) Atomics.store(cancelled, 0, 1);
    this.#abandon(thread, new PortolanError("the server is closing"));
    thread.postMessage({ kind: "close" } satisfies ToThread);
    await once(thread, "exit", { signal: AbortSignal.timeout(CLOSING_MS) }).catch(() => thread.terminate());
  }

  async #request(name: string | undefined, input: unknown, controls: CallControls): Promise<unknown> {
    const { signal, buffers } = controls;
    signal?.throwIfAborted();
    if (this.#isClosed) throw new PortolanError("the server is closing");
    this.#thread ??= this.#start();
    const [thread, id, cancelled] = [this.#thread, ++this.#lastId, new Int32Array(new SharedArrayBuffer(4))];
    const cancel = (): void => {
      Atomics.store(cancelled, 0, 1);
      thread.postMessage({ kind: "cancel", id } satisfies ToThread);
      this.#calls.get(id)?.reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#calls.set(id, { ...controls, cancelled, resolve, reject });
        thread.postMessage({ kind: "call", id, name, input, buffers, cancelled } satisfies ToThread);
      });
    } finally {
      this.#calls.delete(id);
      signal?.removeEventListener("abort", cancel);
    }
  }

  #start(): Worker {
    // Standard output may be carrying a protocol, so whatever a library prints goes elsewhere.
    const thread = new Worker(this.#entry, { workerData: this.#data, execArgv: [], stdout: true });
    thread.stdout.pipe(process.stderr, { end: false });
    this.#tellOfListeners(thread);
    const lose = (cause: string): void =>
      this.#abandon(thread, new PortolanError(`the thread that reads the index stopped (${cause}); try again`));
    return thread
      .on("message", (message: FromThread) => this.#receive(message))
      .on("error", (error) => lose(error.message))
      .on("exit", (status) => lose(`status ${status}`));
  }

  #tellOfListeners(thread: Worker | undefined): void {
    const isFollowed = Object.values(this.#listeners).some(({ size }) => size > 0);
    thread?.postMessage({ kind: "follow", isFollowed } satisfies ToThread);
  }

  #abandon(thread: Worker, reason: Error): void {
    if (thread !== this.#thread) return;
    this.#thread = undefined;
    for (const call of this.#calls.values()) call.reject(reason);
  }

  #receive(message: FromThread): void {
    switch (message.kind) {
      case "changed":
      case "touched":
        for (const listener of this.#listeners[message.kind]) listener();
        return;
      case "progress":
        for (const call of this.#calls.values()) call.onProgress?.(message.progress);
        return;
      case "sources":
        this.#calls.get(message.id)?.onSources?.(message.sources);
        return;
      case "text":
        this.#calls.get(message.id)?.onText?.(message.text);
        return;
      case "notice":
        this.#calls.get(message.id)?.onNotice?.(message.text);
        return;
      case "result":
        this.#calls.get(message.id)?.resolve(message.result);
        return;
      case "failure":
        this.#calls
          .get(message.id)
          ?.reject(message.isExpected ? new PortolanError(message.error.message) : message.error);
    }
  }
}
