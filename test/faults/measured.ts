/** Runs the built package in a process of its own, and fails if that hangs or outgrows a cap on memory. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { folder } from "../scan/folder.ts";
import { advisory, osvDatabase } from "../support/osv-server.ts";
import { EXECUTABLE, project } from "../support/portolan.ts";
import { QUICK_START } from "./samples.ts";

/** The test runner cannot interrupt a loop that never yields. */
export const TIME_LIMIT = 300_000;
const QUESTIONS = fileURLToPath(new URL("questions.js", import.meta.url));

/** No flag of Node's bounds WebAssembly's memory, but the system's count has it, and all threads. */
const METER = fileURLToPath(new URL("../../bench/record-memory.cjs", import.meta.url));
/** Each core adds to the memory. */
const TWO_CORES = `
  require("os").availableParallelism = () => 2;
  require("module").syncBuiltinESMExports();`;

function runWithin(megabytes, { root, env }, args, input) {
  const scratch = folder({ "two-cores.cjs": TWO_CORES });
  const log = join(scratch, "memory.json");
  const { error, status, stdout, stderr } = spawnSync(
    process.execPath,
    [...QUICK_START, "--require", join(scratch, "two-cores.cjs"), "--require", METER, ...args],
    {
      cwd: root,
      env: { ...env, BENCH_MEMORY_LOG: log },
      input,
      encoding: "utf8",
      maxBuffer: Infinity,
      timeout: TIME_LIMIT,
    },
  );
  expect({ error, status }, stderr).toEqual({ status: 0 });
  expect(JSON.parse(readFileSync(log, "utf8")).kilobytes / 1024, "peak memory").toBeLessThan(megabytes);
  return stdout;
}

/** Gives a function that runs the executable on these files, and returns its result. */
export function executableWithin(megabytes, files) {
  const checkout = project(files);
  return (...args) => JSON.parse(runWithin(megabytes, checkout, [EXECUTABLE, ...args, "--json"]));
}

/** Each edition, `{ files, cursors }`, is written over the one before it. Gives the status of each. */
export function checkEveryQuestion(megabytes, editions) {
  const db = osvDatabase([advisory({ id: "OSV-1", name: "left-pad", fixed: "2.0.0" })]);
  const lines = runWithin(megabytes, project({}), [QUESTIONS, db], JSON.stringify(editions)).trim().split("\n");
  const results = lines.map((line) => JSON.parse(line));
  expect(results.map(({ faults }) => faults)).toEqual(editions.map(() => []));
  return results.map(({ status }) => status);
}
