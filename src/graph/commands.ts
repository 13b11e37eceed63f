/** Commands as the user would type them. Invariant: a word from a repository stays one word, and is never expanded. */
import type { Command } from "./build-map.ts";

export type Shell = "posix" | "powershell";

const USUAL_SHELL: Shell = process.platform === "win32" ? "powershell" : "posix";

/** One line, to be run from the root of the repository. */
export function formatCommand({ folder, words }: Command, shell = USUAL_SHELL): string {
  const quote = shell === "posix" ? forPosix : forPowerShell;
  const quoted = words.map(quote);
  const [program = ""] = quoted;
  // A first word with `=` would set a variable, and PowerShell would only print one that is quoted.
  if (shell === "posix" && /^\w+=/.test(program)) quoted[0] = `'${program}'`;
  if (shell === "powershell" && program.startsWith("'")) quoted.unshift("&");
  const line = quoted.join(" ");
  return folder === "" ? line : `cd ${quote(folder.startsWith("-") ? `./${folder}` : folder)} && ${line}`;
}

function forPosix(word: string): string {
  return /^[\w@%+:,./-][\w@%+:,./=-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** PowerShell splits a bare option at a dot or colon, and takes curly quotes for straight ones. */
function forPowerShell(word: string): string {
  return /^([\w./][\w./:=-]*|-[\w=-]*)$/.test(word) ? word : `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;
}
