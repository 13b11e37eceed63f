/** Runs one command to its end, and reports its wall time and the peak memory of its largest process. */
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const MEMORY_HOOK = fileURLToPath(new URL("record-memory.cjs", import.meta.url));

export function measure(tool, args, place) {
  const memoryLog = join(place.home, "memory.log");
  writeFileSync(memoryLog, "");
  const env = {
    ...process.env,
    ...tool.environment(place),
    HOME: place.home,
    USERPROFILE: place.home,
    NODE_OPTIONS: `--require ${JSON.stringify(MEMORY_HOOK)}`,
    BENCH_MEMORY_LOG: memoryLog,
  };
  const [program, ...launch] = tool.launcher;
  const start = performance.now();
  const { status, signal, error, stderr } = spawnSync(program, [...launch, ...args], {
    cwd: place.copy,
    env,
    stdio: ["ignore", "pipe", "pipe"],
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0)
    throw new Error(`${tool.name} ${args[0]} failed (${error?.code ?? signal ?? status})\n${stderr ?? ""}`);
  const kilobytes = readFileSync(memoryLog, "utf8").match(/\d+/g);
  if (!kilobytes) throw new Error(`${tool.name} did not report its memory; is it a Node program?`);
  return { seconds, megabytes: Math.max(...kilobytes.map(Number)) / 1024 };
}
