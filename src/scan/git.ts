/**
 * Finds git work trees and asks git about them.
 *
 * Invariant: git runs none of the repository's code, fetches nothing and writes nothing.
 */
import { execFile } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { PortolanError } from "../base/errors.ts";
import { type RepoPath, ROOT } from "../base/paths.ts";
import { formatCommand } from "../graph/commands.ts";
import { readOptionalText } from "./disk.ts";

export interface GitFailure {
  readonly failure: string;
}

const TIMEOUT_MS = 60_000;
const SAFE_OPTIONS = ["--no-optional-locks", "-c", "core.fsmonitor=", "-c", "core.hooksPath=/dev/null"];
/** Hooks and editors export `GIT_DIR` and the like, which would point git at another repository. Settings stay. */
const MISLEADING_VARIABLE = /^GIT_(?!CONFIG_)/i;
/** Git prints this line in every language. */
const OWNER_ADVICE = /git config --global --add safe\.directory .+/;

/** Gives nothing when git is absent or fails, as it does in a repository that another user owns. */
export async function runGit(folder: string, args: readonly string[]): Promise<string | undefined> {
  const output = await askGit(folder, args);
  return "failure" in output ? undefined : output.toString();
}

/** The bytes that git prints. Throws when it fails. */
export async function bytesFromGit(folder: string, args: readonly string[], input?: string | Buffer): Promise<Buffer> {
  const output = await askGit(folder, args, input);
  if ("failure" in output) throw new PortolanError(`git failed in ${folder}: ${output.failure}`);
  return output;
}

/** The bytes that git prints, or why it failed, which is empty when it does not say. */
export function askGit(folder: string, args: readonly string[], input?: string | Buffer): Promise<Buffer | GitFailure> {
  const inherited = Object.entries(process.env).filter(([name]) => !MISLEADING_VARIABLE.test(name));
  const options = {
    // Windows looks for a program in the working folder first, so that must not be the repository.
    cwd: dirname(process.execPath),
    // A partial clone fetches missing objects on demand, through commands that its own configuration names.
    env: { ...Object.fromEntries(inherited), GIT_ALLOW_PROTOCOL: "none", GIT_NO_LAZY_FETCH: "1" },
    encoding: "buffer" as const,
    maxBuffer: Number.POSITIVE_INFINITY,
    timeout: TIMEOUT_MS,
    windowsHide: true,
  };
  return new Promise((settle) => {
    const git = execFile("git", [...SAFE_OPTIONS, "-C", folder, ...args], options, (error, output, complaint) => {
      if (!error) settle(output);
      else if (error.code === "ENOENT") settle({ failure: "git is not installed" });
      else if (error.killed) settle({ failure: `git gave no answer within ${TIMEOUT_MS / 1000} seconds` });
      else settle({ failure: causeIn(complaint.toString()) });
    });
    // Git may end before it has read its input, and then its exit code says why.
    git.stdin?.on("error", () => {}).end(input);
  });
}

/** For a message that tells the user what to run in the repository at a path: the root, a sibling or a submodule. */
export function gitCommandIn(path: RepoPath, ...args: string[]): string {
  const words = ["git", ...(path === ROOT ? [] : ["-C", path]), ...args];
  return `\`${formatCommand({ folder: ROOT, words })}\``;
}

/** A crafted index or tree may hold a name that leaves the work tree. */
export function isUnsafeName(name: string): boolean {
  return /(^|\/)(\.\.?|\.git)(\/|$)|^\//.test(name);
}

/** The top of the work tree that holds an absolute folder. It needs no git. */
export function enclosingWorkTree(folder: string): string | undefined {
  if (isWorkTree(folder)) return folder;
  return dirname(folder) === folder ? undefined : enclosingWorkTree(dirname(folder));
}

/** Submodules and linked work trees have a `.git` file in place of the folder. */
export function isWorkTree(folder: string): boolean {
  const marker = join(folder, ".git");
  return existsSync(marker) && (statSync(marker).isFile() || existsSync(join(marker, "HEAD")));
}

/** Its history lies within that of the repository around it. */
export function isSubmodule(top: string): boolean {
  return /\/modules\/(?!.*\/worktrees\/)/.test(readOptionalText(join(top, ".git")));
}

/**
 * Where git keeps a work tree's index, and where it keeps what all work trees of the repository share, such as
 * `info/exclude`. They differ only for a linked work tree. It needs no git.
 */
export function gitFoldersOf(top: string): Record<"own" | "common", string> {
  const marker = join(top, ".git");
  const own = resolve(top, /^gitdir: (.+)/.exec(readOptionalText(marker))?.[1] ?? marker);
  return { own, common: resolve(own, readOptionalText(join(own, "commondir")).trimEnd()) };
}

function causeIn(complaint: string): string {
  const advice = OWNER_ADVICE.exec(complaint)?.[0];
  if (advice) return `the repository belongs to another user; if you trust it, run \`${advice}\``;
  return /^fatal: .*/m.exec(complaint)?.[0] ?? complaint.split("\n", 1)[0] ?? "";
}
