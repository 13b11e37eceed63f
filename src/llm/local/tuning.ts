/**
 * Tunes the JavaScript engine while a model runs.
 *
 * A model spends its time in ONNX Runtime's product of quantised matrices. To optimise the runtime's other functions
 * too takes twice as long as a question, gains nothing, and keeps the process from ending.
 */
import { setEngineFlags } from "../../base/engine-flags.ts";

/** Its number in the runtime's WebAssembly module, which has no names. */
const HOT_FUNCTION = 6541;
/** A small update of the index switches the last two off. */
const WHILE_RUNNING = [`--wasm-tier-up-filter=${HOT_FUNCTION}`, "--wasm-tier-up", "--wasm-dynamic-tiering"];
const AFTERWARDS = ["--wasm-tier-up-filter=-1"];

let isAllowed = false;

/** For the command line and the servers, whose process is their own. */
export function allowModelTuning(): void {
  isAllowed = true;
}

export async function withEngineTuned<T>(run: () => Promise<T>): Promise<T> {
  if (!isAllowed) return run();
  setEngineFlags(WHILE_RUNNING);
  try {
    return await run();
  } finally {
    setEngineFlags(AFTERWARDS);
  }
}
