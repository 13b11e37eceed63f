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

/** No flag of Node's bounds WebAssembly's memory, but the system's count has it, and all threads. Each core adds to it. */
const METER = `
  require("os").availableParallelism = () => 2;
  require("module").syncBuiltinESMExports();
  if (require("worker_threads").isMainThread)
    process.on("exit", () => require("fs").writeFileSync(__dirname + "/peak", String(process.resourceUsage().maxRSS)));`;

function runWithin(megabytes, { root, env }, args, input) {
  const meter = folder({ "meter.cjs": METER });
  const { error, status, stdout, stderr } = spawnSync(
    process.execPath,
    [...QUICK_START, "--require", join(meter, "meter.cjs"), ...args],
    { cwd: root, env, input, encoding: "utf8", maxBuffer: Infinity, timeout: TIME_LIMIT },
  );
  expect({ error, status }, stderr).toEqual({ status: 0 });
  expect(Number(readFileSync(join(meter, "peak"), "utf8")) / 1024, "peak memory").toBeLessThan(megabytes);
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
