import { spawnSync } from "node:child_process";

/** Runs a script of bench/ as its reader would. */
export function bench(script, ...args) {
  return spawnSync(process.execPath, [`bench/${script}.js`, ...args], { encoding: "utf8" });
}
