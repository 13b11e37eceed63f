/** Runs one command to its end, and reports its wall time and the peak memory of its Node processes together. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { environmentOf } from "./place.js";

const MEMORY_HOOK = fileURLToPath(new URL("record-memory.cjs", import.meta.url));

/** The command failed, or met the time limit. */
export class Unfinished extends Error {}

/** `output()` gives what the command printed, until the next one runs in that place. */
export async function measure(tool, args, place, timeLimit) {
  const [memoryLog, ...logs] = ["memory", "stdout", "stderr"].map((name) => join(place.home, `${name}.log`));
  writeFileSync(memoryLog, "");
  const env = {
    ...environmentOf(tool, place),
    NODE_OPTIONS: `--require ${JSON.stringify(MEMORY_HOOK)}`,
    BENCH_MEMORY_LOG: memoryLog,
  };
  const [program, ...launch] = tool.launcher;
  const descriptors = logs.map((log) => openSync(log, "w"));
  const start = performance.now();
  const child = spawn(program, [...launch, ...args], {
    cwd: place.copy,
    env,
    stdio: ["ignore", ...descriptors],
    detached: process.platform !== "win32",
  });
  const [status, signal] = await endOf(child, timeLimit).finally(() => descriptors.forEach(closeSync));
  const seconds = (performance.now() - start) / 1000;
  const [output, complaint] = logs.map((log) => () => readFileSync(log, "utf8"));
  const command = `${tool.name} ${args[0]}`;
  if (seconds >= timeLimit) throw new Unfinished(`${command} did not finish in ${timeLimit} s`);
  if (status !== 0) throw new Unfinished(`${command} failed (${signal ?? status})\n${complaint()}`);
  const lives = readFileSync(memoryLog, "utf8").match(/.+/g);
  if (!lives) throw new Error(`${tool.name} did not report its memory; is it a Node program?`);
  return { seconds, megabytes: (peakKilobytes(lives.map((line) => JSON.parse(line))) * 1024) / 1e6, output };
}

/** The child leads a process group, so that what it started ends with it. */
async function endOf(child, timeLimit) {
  const stop = () => process.kill(process.platform === "win32" ? child.pid : -child.pid, "SIGKILL");
  const timer = timeLimit && setTimeout(stop, timeLimit * 1000);
  process.prependListener("exit", stop);
  try {
    return await once(child, "exit");
  } finally {
    clearTimeout(timer);
    process.off("exit", stop);
  }
}

/** The largest sum of the peaks of processes that lived at one time. */
function peakKilobytes(lives) {
  const totalAt = (moment) =>
    lives.reduce((sum, { start, end, kilobytes }) => sum + (start <= moment && moment <= end ? kilobytes : 0), 0);
  return Math.max(...lives.map(({ start }) => totalAt(start)));
}
