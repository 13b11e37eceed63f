import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";

/** A later engine may not know our flags, and would complain of each. */
const LATEST_KNOWN_ENGINE = 13;
const OPTIMISING = ["wasm-tier-up", "wasm-dynamic-tiering"];
const LOCK = "portolan:engine-flags";
/** A thread may be ended while it holds the lock. */
const MOST_WAIT_MS = 2000;

export const ENGINE = Number.parseInt(process.versions.v8, 10);

const given = new Set(process.execArgv);
/** Threads that this one starts inherit it. */
const lock = (getEnvironmentData(LOCK) as Int32Array | undefined) ?? new Int32Array(new SharedArrayBuffer(4));
setEnvironmentData(LOCK, lock);

/** They hold for the whole process, so only Portolan's own may set them for good: a library shares its process. */
export function setEngineFlags(flags: readonly string[]): void {
  if (ENGINE > LATEST_KNOWN_ENGINE) return;
  for (const flag of flags) {
    process.getBuiltinModule("node:v8").setFlagsFromString(flag);
    given.delete(flag.replace("--", "--no-"));
    given.add(flag);
  }
}

/** WebAssembly that is compiled within this is never optimised. It leaves the flags as they were. */
export function withoutOptimising<T>(compile: () => T): T {
  const active = OPTIMISING.filter((flag) => !given.has(`--no-${flag}`));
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
