/** A worker thread. It answers each request in turn, and dies of any error. */
import { on } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import type { Linker } from "../link/index.ts";
import { noRows } from "../store/link-rows.ts";
import { extractAll } from "./extract.ts";
import { readThrough } from "./file-channel.ts";
import { runLinkJob } from "./link-job.ts";
import type { Request, Tasks } from "./messages.ts";

const bodies = new Map<string | null, Uint8Array | undefined>();
let linker: Linker | undefined;

const tasks: Tasks = {
  extract: extractAll,
  async adopt(copy) {
    const { linkerOfCopy } = await import("./corpus-copy.ts");
    linker = linkerOfCopy(copy, bodies, (path) => readThrough(workerData, path));
  },
  link(jobs) {
    if (!linker) throw new Error("there is no corpus to link against");
    const rows = noRows();
    for (const job of jobs) {
      bodies.set(job.content, job.body);
      runLinkJob(linker, job, rows);
      bodies.clear();
    }
    return rows;
  },
};

for await (const [request] of parentPort ? on(parentPort, "message") : []) {
  const { task, input } = request as Request;
  parentPort?.postMessage(await tasks[task](input as never));
}
