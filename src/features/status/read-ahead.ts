/** Uses the wait for a server's first calls to load what they will need, in short steps that a call can come between. */
import * as z from "zod";
import type { Operation } from "../../session/operation.ts";
import { buildMapOf } from "../build/build-map.ts";

export interface Bookmark {
  readonly files: number;
  readonly lines: number;
}

const STEP_MS = 100;
/** Well within what the quoter keeps. */
const MOST_LINES = 80_000;

/** Masks the next few source files and loads their symbols. Gives where to go on from, or nothing when it is done. */
export const readAhead: Operation<Bookmark, Bookmark | undefined> = {
  input: z.strictObject({ files: z.number(), lines: z.number() }),
  async run({ files, lines }, session) {
    const { graph, quoter } = session;
    const sources = graph.files().filter(({ role, language }) => role === "source" && language);
    const pauseAt = performance.now() + STEP_MS;
    for (const { path, lineCount } of sources.slice(files)) {
      if (lines > MOST_LINES) break;
      graph.symbolsIn(path);
      await quoter.lines(path);
      files++;
      lines += lineCount;
      if (performance.now() > pauseAt) return { files, lines };
    }
    graph.symbolNames();
    await buildMapOf(session);
    return undefined;
  },
};
