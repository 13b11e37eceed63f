/**
 * Runs a build tool.
 *
 * Invariant: when a run ends, for whatever reason, so do the processes that it started.
 */
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { ToolAccess } from "../build-system.ts";

/** A tool could not be run, or what it left cannot be read. The message names the program and the cause. */
export class ToolFailure extends Error {
  /** What the tool printed, from which its own account of the cause can be taken. */
  readonly output: string;
  /** What the user can do about it, as a sentence without its full stop. */
  readonly remedy: string;

  constructor(message: string, { output = "", remedy = "Correct that and use --configure again" } = {}) {
    super(message);
    this.remedy = remedy;
    this.output = output;
  }
}

export type Limits = Pick<ToolAccess, "timeLimitSeconds" | "signal">;

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Where `runTool` leaves what the program wrote to standard output. */
export function outputFile(folder: string, program: string): string {
  return join(folder, `${basename(program)}.stdout`);
}

/** Output goes to files in `folder`, since a daemon that the tool starts could hold a pipe open for ever. */
export async function runTool(program: string, args: readonly string[], folder: string, limits: Limits): Promise<void> {
  const { signal, timeLimitSeconds } = limits;
  signal?.throwIfAborted();
  const logs = [outputFile(folder, program), join(folder, `${basename(program)}.stderr`)];
  const descriptors = logs.map((log) => openSync(log, "w"));
  const child = spawn(program, args, {
    cwd: folder,
    stdio: ["ignore", ...descriptors],
    detached: process.platform !== "win32",
    windowsHide: true,
  });
  for (const descriptor of descriptors) closeSync(descriptor);

  const deadline = AbortSignal.timeout(timeLimitSeconds * 1000);
  const release = killOn(child, signal ? [deadline, signal] : [deadline]);
  try {
    await once(child, "exit");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === "ENOENT" ? "is not on the PATH" : `could not be started (${code})`;
    throw new ToolFailure(`${program} ${cause}`, { remedy: `Install ${program}` });
  } finally {
    release();
  }
  signal?.throwIfAborted();
  if (child.exitCode === 0) return;
  if (deadline.aborted) {
    const remedy = "Raise --time-limit";
    throw new ToolFailure(`${program} was stopped at the time limit of ${timeLimitSeconds} s`, { remedy });
  }
  const ending = child.signalCode ? `was killed by ${child.signalCode}` : `failed with status ${child.exitCode}`;
  throw new ToolFailure(`${program} ${ending}`, { output: logs.map((log) => readFileSync(log, "utf8")).join("\n") });
}

/** Kills the child's tree on an abort, when this process ends, or at the latest when the result is called. */
function killOn(child: ChildProcess, aborts: readonly AbortSignal[]): () => void {
  const kill = (): void => killTree(child);
  const release = (): void => {
    kill();
    for (const abort of aborts) abort.removeEventListener("abort", kill);
    for (const name of ENDING_SIGNALS) process.off(name, passOn);
    process.off("exit", kill);
  };
  // The child leads a process group of its own, which Ctrl-C does not reach.
  const passOn = (name: NodeJS.Signals): void => {
    release();
    if (process.listenerCount(name) === 0) process.kill(process.pid, name);
  };
  for (const abort of aborts) abort.addEventListener("abort", kill);
  for (const name of ENDING_SIGNALS) process.prependListener(name, passOn);
  process.on("exit", kill);
  return release;
}

function killTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (process.platform === "win32") {
    if (exitCode === null) spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"], { windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // The group has ended already.
  }
}
