/**
 * Tunes the JavaScript engine to the update at hand.
 *
 * A changed flag voids Node's own code cache, so a command that finds nothing to update is left alone.
 */
import { ENGINE, setEngineFlags } from "../base/engine-flags.ts";
import type { Progress } from "../indexing/progress.ts";

const FEW_FILES = 20;
const MANY_FILES = 100;
const HUGE_FILES = 5000;

/** To optimise a grammar takes longer than to parse a few files with it, and the same goes for most of our own code. */
const FOR_FEW = [
  "--no-wasm-tier-up",
  "--no-wasm-dynamic-tiering",
  ...(ENGINE < 12
    ? ["--interrupt-budget=600000"]
    : ["--invocation-count-for-maglev=2500", "--invocation-count-for-turbofan=20000"]),
];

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

/** Memory is then the scarcer. */
const FOR_HUGE = ["--heap-growing-percent=30"];

let chosen: readonly string[] | undefined;

/** A question that starts with a few files may go on to need many. */
export function tuneForIndexing({ stage, total }: Progress): void {
  if (stage === "waiting" || chosen === FOR_MANY || (chosen && total < MANY_FILES)) return;
  chosen = total <= FEW_FILES ? FOR_FEW : total >= MANY_FILES ? FOR_MANY : [];
  setEngineFlags(total < HUGE_FILES ? chosen : [...chosen, ...FOR_HUGE]);
}
