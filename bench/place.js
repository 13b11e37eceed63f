import { execFileSync, spawn, spawnSync } from "node:child_process";
import { cpSync, lstatSync, mkdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";

/** Indexers distrust the times of files that were written a moment ago, as every file of a new copy was. */
export const settle = () => setTimeout(2500);

/** Each tool has a copy and a home folder of its own, since some write into both. */
export function copyFor(tool, folder, scratch) {
  const place = { copy: join(scratch, tool.name, "copy"), home: join(scratch, tool.name, "home") };
  mkdirSync(place.home, { recursive: true });
  cpSync(realpathSync(folder), place.copy, { recursive: true, verbatimSymlinks: true });
  return place;
}

export function environmentOf(tool, place) {
  return { ...process.env, ...tool.environment(place), HOME: place.home, USERPROFILE: place.home };
}

export function startServer(tool, args, place) {
  const [program, ...launch] = tool.launcher;
  const options = { cwd: place.copy, env: environmentOf(tool, place), stdio: ["pipe", "pipe", "inherit"] };
  return spawn(program, [...launch, ...args], options);
}

/** Git would read every file of a new copy again, at the cost of whichever tool asks it what has changed. */
export function refreshGitIndex({ copy, isLinked }) {
  if (isLinked || hasOwnRepository(copy)) spawnSync("git", ["update-index", "-q", "--refresh"], { cwd: copy });
}

/** The same files with the same home folder: a linked work tree where there is a commit, and else a second copy. */
export function secondTreeOf({ copy, home }) {
  const second = join(dirname(copy), "second");
  const isLinked =
    hasOwnRepository(copy) && spawnSync("git", ["rev-parse", "--verify", "HEAD"], { cwd: copy }).status === 0;
  // A checkout would run the repository's hooks and filters, and leave out what is not committed.
  const git = (cwd, ...args) => execFileSync("git", ["-c", `core.hooksPath=${home}`, ...args], { cwd, stdio: "pipe" });
  if (isLinked) git(copy, "worktree", "add", "--detach", "--no-checkout", second);
  const filter = (source) => !isLinked || source !== join(copy, ".git");
  cpSync(copy, second, { recursive: true, verbatimSymlinks: true, filter });
  if (isLinked) git(second, "read-tree", "HEAD");
  return { copy: second, home, isLinked };
}

/** A `.git` that is a file leads out of the copy, to a repository that must not be changed. */
function hasOwnRepository(copy) {
  return lstatSync(join(copy, ".git"), { throwIfNoEntry: false })?.isDirectory() === true;
}
