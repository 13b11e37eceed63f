/**
 * Finds git work trees and asks git about them.
 *
 * Invariant: git runs none of the repository's code, fetches nothing and writes nothing.
 */
import { execFile } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

const TIMEOUT_MS = 60_000;
const SAFE_OPTIONS = ["--no-optional-locks", "-c", "core.fsmonitor=", "-c", "core.hooksPath=/dev/null"];

/** Gives nothing when git is absent or fails, as it does in a repository that another user owns. */
export function runGit(folder: string, args: readonly string[]): Promise<string | undefined> {
  // Hooks and editors export GIT_DIR and the like, which would point git at another repository.
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name));
  const options = {
    // Windows looks for a program in the working folder first, so that must not be the repository.
    cwd: dirname(process.execPath),
    // A partial clone fetches missing objects on demand, through commands that its own configuration names.
    env: { ...Object.fromEntries(inherited), GIT_ALLOW_PROTOCOL: "none", GIT_NO_LAZY_FETCH: "1" },
    maxBuffer: Number.POSITIVE_INFINITY,
    timeout: TIMEOUT_MS,
    windowsHide: true,
  };
  return new Promise((resolve) => {
    execFile("git", [...SAFE_OPTIONS, "-C", folder, ...args], options, (error, output) =>
      resolve(error ? undefined : output),
    );
  });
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
