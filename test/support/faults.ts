/** The faults that Portolan caught in itself, in this process or one that it started. */
import { existsSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const FAULT_LOG = join(tmpdir(), `portolan-faults-${process.pid}.log`);

/** Their stacks. A test that causes a fault on purpose takes it, and so does not fail. */
export function takeFaults() {
  if (!existsSync(FAULT_LOG)) return "";
  const faults = readFileSync(FAULT_LOG, "utf8");
  rmSync(FAULT_LOG);
  return faults;
}
