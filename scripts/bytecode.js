/** Runs the commonest commands on a folder of our own source, and keeps the bytecode of every function that they call. */
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { EXECUTABLE, ROOT } from "./paths.js";

const SAMPLE = "src/graph";

/** Each starts from the bytecode of the one before, and adds its own. */
const COMMANDS = [
  ["context", "how is the graph walked?"],
  ["callers", "compareText"],
];

export function keepBytecode() {
  const scratch = mkdtempSync(join(tmpdir(), "portolan-build-"));
  const sample = join(scratch, "sample");
  const saver = pathToFileURL(join(ROOT, "scripts/save-bytecode.js")).href;
  try {
    cpSync(join(ROOT, SAMPLE), sample, { recursive: true });
    for (const command of COMMANDS) {
      execFileSync(process.execPath, ["--import", saver, EXECUTABLE, "-C", sample, ...command], {
        env: { ...process.env, PORTOLAN_CACHE_DIR: join(scratch, "cache"), PORTOLAN_CONFIG_DIR: scratch },
        stdio: "pipe",
      });
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
