/**
 * What to spawn for the file that a user named as `portolan`.
 *
 * Invariant: no shell is involved, since `cmd.exe` would read `&` and `%` in a folder's name as syntax.
 */
import { dirname, resolve } from "node:path";
import readCmdShim from "read-cmd-shim";

/** On Windows npm installs a command as a batch file, and a twin for PowerShell, which only pass on to a script. */
const SHIM = /\.(cmd|ps1)$/i;

/** The program, then the arguments that come before the command's own. A script runs on the editor's Node. */
export async function commandLineOf(file: string): Promise<readonly [string, ...string[]]> {
  if (file.endsWith(".js")) return [process.execPath, file];
  if (!SHIM.test(file)) return [file];
  // The reader knows an extension only in lower case, and `where` may print it in upper.
  const script = await readCmdShim(file.replace(SHIM, (extension) => extension.toLowerCase()));
  if (!script.endsWith(".js")) throw Object.assign(new Error(`${file} starts no script`), { code: "ENOTASHIM" });
  return [process.execPath, resolve(dirname(file), ...script.split("\\"))];
}
