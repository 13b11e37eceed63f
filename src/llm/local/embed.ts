/** Embeds texts in a thread that holds the model. A server keeps it between questions, and ends it when idle to free its memory. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { PortolanError } from "../../base/errors.ts";
import { hashOf } from "../../scan/text.ts";
import { type ModelFiles, versionOf } from "./files.ts";
import { withEngineTuned } from "./tuning.ts";

const IDLE_MILLISECONDS = 5 * 60_000;

let current: { readonly thread: Worker; readonly version: string } | undefined;
let idleTimer: NodeJS.Timeout | undefined;
let lastTurn: Promise<unknown> = Promise.resolve();

/** Calls take turns, since they share the thread. */
export function embedLocally(files: ModelFiles, texts: readonly string[], signal?: AbortSignal): Promise<number[][]> {
  const turn = lastTurn.then(() => withEngineTuned(() => embedNow(files, texts, signal)));
  lastTurn = turn.catch(() => {});
  return turn;
}

/** A hash of the code that runs a model, since another version of it may give other vectors. */
export function embedderStamp(): string {
  return hashOf(readFileSync(script()));
}

async function embedNow(files: ModelFiles, texts: readonly string[], signal?: AbortSignal): Promise<number[][]> {
  clearTimeout(idleTimer);
  const thread = threadFor(files);
  thread.ref();
  try {
    const vectors: number[][] = [];
    for (const text of texts) {
      thread.postMessage(text);
      const [vector] = await once(thread, "message", { signal });
      vectors.push(vector);
    }
    idleTimer = setTimeout(stop, IDLE_MILLISECONDS).unref();
    return vectors;
  } catch (error) {
    stop();
    signal?.throwIfAborted();
    throw new PortolanError(`embeddingModel: ${error instanceof Error ? error.message : error}`);
  } finally {
    thread.unref();
  }
}

function threadFor(files: ModelFiles): Worker {
  const version = versionOf(files);
  if (current?.version === version) return current.thread;
  stop();
  // The flags of a program that embeds us, such as `--input-type`, may not suit a worker.
  const thread = new Worker(script(), { workerData: files, execArgv: [] });
  // An error that nobody waits for would otherwise end the process.
  thread.on("error", () => current?.thread === thread && stop());
  thread.on("exit", (status) => thread.emit("error", new Error(`the model's thread ended with status ${status}`)));
  current = { thread, version };
  return thread;
}

function script(): string {
  return createRequire(import.meta.url).resolve("#embedder");
}

function stop(): void {
  void current?.thread.terminate();
  current = undefined;
}
