import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { EXECUTABLE } from "../scripts/paths.js";

/** What the executable answers as JSON, with an index of its own and none of the user's settings. */
export function askPortolan(folder, scratch, args, input) {
  const env = {
    ...process.env,
    PORTOLAN_CACHE_DIR: join(scratch, "index"),
    PORTOLAN_CONFIG_DIR: join(scratch, "settings"),
  };
  const options = { env, input, encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" };
  return JSON.parse(execFileSync(process.execPath, [EXECUTABLE, ...args, "-C", folder], options));
}
