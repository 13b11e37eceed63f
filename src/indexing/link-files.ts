/** Links files and stores what that gives, in several threads when there are many. */
import { sumOf } from "../base/collections.ts";
import type { Linker } from "../link/index.ts";
import { LinkWriter } from "../store/link-writer.ts";
import type { Store } from "../store/store.ts";
import type { CorpusCopy } from "./corpus-copy.ts";
import { type LinkJob, runLinkJob } from "./link-job.ts";
import type { Pool, Step } from "./pool.ts";
import type { Controls } from "./progress.ts";

/** Each thread compiles the linker and learns the common types anew, which takes as long as linking about this many. */
const FILES_PER_WORKER = 250;
/** Of the time that it takes to link a file. */
const SHARE_OF_SYMBOLS = 0.1;
const FILES_PER_BATCH = 8;

export interface Linking {
  readonly store: Store;
  readonly pool: Pool;
  readonly linker: Linker;
  copyCorpus(): CorpusCopy;
}

export async function linkFiles(
  files: readonly LinkJob[],
  { store, pool, linker, copyCorpus }: Linking,
  { onProgress }: Controls,
): Promise<void> {
  if (files.length === 0) return;
  const writer = new LinkWriter(store.db);
  const work = sumOf(files, ({ makesEdges }) => (makesEdges ? 1 : SHARE_OF_SYMBOLS));
  const workers = await pool.only(work / FILES_PER_WORKER);
  const take = workStealing(files, workers.length + 1);
  let done = 0;
  const advance = (count: number): void => {
    done += count;
    onProgress?.({ stage: "linking", done, total: files.length });
  };

  const here: Step = () => {
    const [file] = take(0, 1);
    if (!file) return false;
    writer.add((rows) => runLinkJob(linker, file, rows));
    advance(1);
    return true;
  };
  const corpus = workers.length > 0 ? copyCorpus() : undefined;
  const elsewhere = workers.map((worker, index): Step => {
    const adopted = corpus && worker.ask("adopt", corpus);
    return async () => {
      await adopted;
      const batch = take(index + 1, FILES_PER_BATCH);
      if (batch.length === 0) return false;
      const jobs = batch.map((job) => ({
        ...job,
        body: job.makesEdges ? store.files.partOf(job.content, "body") : undefined,
      }));
      writer.write(await worker.ask("link", jobs));
      advance(batch.length);
      return true;
    };
  });
  advance(0);
  await pool.share(here, elsewhere);
  writer.flush();
}

/**
 * Neighbours ask the linker the same questions, so each thread works through a stretch of its own. One that runs out
 * takes the far half of the longest stretch left.
 */
function workStealing<T>(items: readonly T[], threads: number): (thread: number, count: number) => T[] {
  const stretches = Array.from({ length: threads }, (_, thread) => ({
    start: 0,
    end: thread === 0 ? items.length : 0,
  }));
  return (thread, count) => {
    const own = stretches[thread];
    if (!own) return [];
    if (own.start === own.end) {
      const longest = stretches.reduce((best, each) => (each.end - each.start > best.end - best.start ? each : best));
      const [middle, end] = [(longest.start + longest.end) >> 1, longest.end];
      longest.end = middle;
      Object.assign(own, { start: middle, end });
    }
    const taken = items.slice(own.start, Math.min(own.end, own.start + count));
    own.start += taken.length;
    return taken;
  };
}
