import { execFileSync } from "node:child_process";
import { lstatSync } from "node:fs";
import { join } from "node:path";

/** The paths of a folder's regular files, less those that git would ignore and installed packages. */
export function filesOf(folder, scratch) {
  // An empty repository elsewhere lets git apply the ignore rules to any folder without writing to it.
  const git = (...args) =>
    execFileSync("git", ["--git-dir", join(scratch, "empty.git"), ...args], { cwd: folder, maxBuffer: Infinity });
  git("init", "--quiet", "--bare");
  return String(git("--work-tree", folder, "ls-files", "-z", "--others", "--exclude-standard"))
    .split("\0")
    .filter((path) => !/(^|\/)(node_modules|vendor)\//.test(path) && lstatSync(join(folder, path)).isFile());
}
