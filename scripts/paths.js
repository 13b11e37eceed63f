import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
export const DIST = join(ROOT, "dist");
export const EXECUTABLE = join(DIST, "cli.js");

/** npm runs scripts in the package's folder, but paths in their arguments are meant from where the user stands. */
export const CALLER_FOLDER = process.env.INIT_CWD ?? process.cwd();
