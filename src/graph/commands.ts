/**
 * Commands as the user would type them.
 *
 * Invariants: a word from a repository stays one word, and is never expanded. A line leaves the shell in the folder
 * where it was, and fails if any part of it does.
 */
import { groupBy, unique } from "../base/collections.ts";
import { pathFrom, type RepoPath, ROOT } from "../base/paths.ts";
import type { Command, TestSelector } from "./build-map.ts";

export type Shell = "posix" | "powershell";

export interface Prompt {
  /** The folder of the repository that the shell is in. */
  readonly workingFolder?: RepoPath;
  readonly shell?: Shell;
}

const USUAL_SHELL: Shell = process.platform === "win32" ? "powershell" : "posix";
/** `cmd.exe` takes 8,191 characters, and quoting needs some. */
const MAX_ITEM_CHARACTERS = 7000;

/** One line. */
export function formatCommand(
  { folder, before = [], words }: Command,
  { workingFolder = ROOT, shell = USUAL_SHELL }: Prompt = {},
): string {
  const line = [...before, words].map((step) => formatWords(step, shell)).join(" && ");
  return inFolder(pathFrom(workingFolder, folder), line, shell);
}

/** Runs a line in a shell of its own, in a folder that is absolute or relative to the user's. */
export function inFolder(folder: string, line: string, shell = USUAL_SHELL): string {
  if (folder === "" || folder === ".") return line;
  if (shell === "powershell")
    return `pwsh -NoProfile -Command { Set-Location -LiteralPath ${forPowerShell(folder)} && ${line} }`;
  // A bare name would be looked up in `CDPATH`, and a plain `cd ..` goes back along a symbolic link.
  const path = /^(\/|\.\.?(\/|$))/.test(folder) ? folder : `./${folder}`;
  return `(cd ${path.startsWith("..") ? "-P " : ""}${forPosix(path)} && ${line})`;
}

/** Lines to be pasted together: the first that fails stops the rest, and its status is theirs. */
export function chained(lines: readonly string[]): string[] {
  return lines.map((line, index) => (index < lines.length - 1 ? `${line} &&` : line));
}

/** The fewest commands that run all of some selectors. */
export function joinSelectors(selectors: readonly TestSelector[]): Command[] {
  const kinds = groupBy(selectors, ({ command, flag, separator, after }) =>
    JSON.stringify([command, flag, separator, after]),
  );
  return [...kinds.values()].flatMap((alike) => {
    const [first] = alike;
    if (!first) return [];
    const { command, flag = "", separator, after = [] } = first;
    const items = unique(alike.flatMap(({ item }) => item ?? []));
    const wordsOf = (batch: readonly string[]): string[] =>
      separator === undefined ? batch.map((item) => flag + item) : [flag + batch.join(separator)];
    const endings = alike.some(({ item }) => item === undefined) ? [[]] : inBatches(items).map(wordsOf);
    const preparing = joinSelectors(alike.flatMap(({ preparation }) => preparation ?? []));
    const before = [...(command.before ?? []), ...preparing.map(({ words }) => words)];
    return endings.map((ending, index) => ({
      folder: command.folder,
      words: [...command.words, ...ending, ...after],
      ...(index === 0 && before.length > 0 && { before }),
    }));
  });
}

function inBatches(items: readonly string[]): string[][] {
  let length = 0;
  const batchOf = (item: string): number => {
    length += item.length + 1;
    return Math.floor(length / MAX_ITEM_CHARACTERS);
  };
  return [...groupBy(items, batchOf).values()];
}

function formatWords(words: readonly string[], shell: Shell): string {
  const quoted = words.map(shell === "posix" ? forPosix : forPowerShell);
  const [program = ""] = quoted;
  // A first word with `=` would set a variable, and PowerShell would only print one that is quoted.
  if (shell === "posix" && /^\w+=/.test(program)) quoted[0] = `'${program}'`;
  if (shell === "powershell" && program.startsWith("'")) quoted.unshift("&");
  return quoted.join(" ");
}

function forPosix(word: string): string {
  return /^[\w@%+:,./-][\w@%+:,./=-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/**
 * PowerShell splits a bare option at a dot or colon, keeps a bare `--` from a script such as `npm.ps1`, and takes curly
 * quotes for straight ones.
 */
function forPowerShell(word: string): string {
  return /^([\w./][\w./:=-]*|-+\w[\w=-]*)$/.test(word) ? word : `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;
}
