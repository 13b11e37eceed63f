/** Reads a repository's history, and checks old commits out beside it. The repository itself is never written to. */
import { execFileSync } from "node:child_process";

export function git(folder, ...args) {
  const env = { ...process.env, GIT_LFS_SKIP_SMUDGE: "1" };
  return execFileSync("git", args, { cwd: folder, env, encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" });
}

export function pathsAt(repository, commit) {
  return new Set(git(repository, "ls-tree", "-rz", "--name-only", commit).split("\0"));
}

/** The copy borrows the repository's objects. */
export function checkOut(repository, commit, copy) {
  git(repository, "clone", "--quiet", "--shared", "--no-checkout", ".", copy);
  git(copy, "checkout", "--quiet", "--detach", commit);
}
