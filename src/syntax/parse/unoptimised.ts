/** Switches the engine's optimising compiler off for a moment. Its flags are the process's, so threads take turns. */
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import { isSwitchedOff, setEngineFlags } from "../../base/engine-flags.ts";

const OPTIMISING = ["wasm-tier-up", "wasm-dynamic-tiering"];
const LOCK = "portolan:engine-flags";
/** A thread may be ended while it holds the lock. */
const MOST_WAIT_MS = 2000;

/** Threads that this one starts inherit it. */
const lock = (getEnvironmentData(LOCK) as Int32Array | undefined) ?? new Int32Array(new SharedArrayBuffer(4));
setEnvironmentData(LOCK, lock);

/** WebAssembly that is compiled within this is never optimised. It leaves the flags as they were. */
export function withoutOptimising<T>(compile: () => T): T {
  const active = OPTIMISING.filter((flag) => !isSwitchedOff(flag));
  while (Atomics.exchange(lock, 0, 1) === 1 && Atomics.wait(lock, 0, 1, MOST_WAIT_MS) !== "timed-out");
  try {
    setEngineFlags(active.map((flag) => `--no-${flag}`));
    return compile();
  } finally {
    setEngineFlags(active.map((flag) => `--${flag}`));
    Atomics.store(lock, 0, 0);
    Atomics.notify(lock, 0);
  }
}
