/**
 * Tunes the JavaScript engine to the update at hand. Only the command line may: a library shares its process.
 *
 * A changed flag voids Node's own code cache, so a command that finds nothing to update is left alone.
 */
import type { Progress } from "../indexing/progress.ts";

const FEW_FILES = 20;
const MANY_FILES = 100;

/** A later engine may not know these flags, and would complain of each. */
const LATEST_KNOWN_ENGINE = 13;
const ENGINE = Number.parseInt(process.versions.v8, 10);

/** To optimise a grammar takes longer than to parse a few files with it. */
const FOR_FEW = ["--no-wasm-tier-up", "--no-wasm-dynamic-tiering"];

/**
 * Extractors and the linker are many small functions, and each thread compiles them anew. To optimise them early, or
 * to inline them, takes more of the cores than it gives back. Left alone, a heap grows to four times what is in use.
 */
const FOR_MANY = [
  "--always-sparkplug",
  "--no-turbo-inlining",
  ENGINE < 12 ? "--interrupt-budget=300000" : "--invocation-count-for-turbofan=20000",
  "--heap-growing-percent=100",
];

let isTuned = ENGINE > LATEST_KNOWN_ENGINE;

export function tuneForIndexing({ stage, total }: Progress): void {
  if (isTuned || stage !== "reading") return;
  isTuned = true;
  const flags = total <= FEW_FILES ? FOR_FEW : total >= MANY_FILES ? FOR_MANY : [];
  for (const flag of flags) process.getBuiltinModule("node:v8").setFlagsFromString(flag);
}
