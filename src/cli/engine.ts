/** Tunes the JavaScript engine. Only the command line may: a library shares its process. */
import { setFlagsFromString } from "node:v8";
import type { Progress } from "../indexing/progress.ts";

const FILES_WORTH_TUNING = 100;

/**
 * Extractors and the linker are many small functions, and each worker compiles them anew. Inlining them takes more of
 * the cores than it gives back. A changed flag voids Node's own code cache, so short commands are left alone.
 */
export function tuneForIndexing({ stage, done, total }: Progress): void {
  if (stage === "reading" && done === 0 && total >= FILES_WORTH_TUNING) setFlagsFromString("--no-turbo-inlining");
}
