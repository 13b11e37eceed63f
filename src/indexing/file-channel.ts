/** Lets a worker thread read the snapshot of the thread that started it. The linker cannot wait, so the worker blocks. */
import { MessageChannel, type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import type { RepoPath } from "../base/paths.ts";
import type { Snapshot } from "../scan/snapshot.ts";

export interface FileChannel {
  readonly port: MessagePort;
  /** Holds 1 once an answer is waiting. */
  readonly bell: Int32Array;
}

/** It closes when the thread that it is given to ends. */
export function serveFiles(snapshot: Snapshot): FileChannel {
  const { port1: near, port2: port } = new MessageChannel();
  const bell = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  near.on("message", (path: RepoPath) => {
    near.postMessage(snapshot.read(path));
    Atomics.store(bell, 0, 1);
    Atomics.notify(bell, 0);
  });
  return { port, bell };
}

export function readThrough({ port, bell }: FileChannel, path: RepoPath): ReturnType<Snapshot["read"]> {
  Atomics.store(bell, 0, 0);
  port.postMessage(path);
  // The bell for the last file may ring late, so only its value is trusted.
  while (Atomics.load(bell, 0) === 0) Atomics.wait(bell, 0, 0);
  return receiveMessageOnPort(port)?.message;
}
