import { spawnSync } from "node:child_process";
import { cpSync, lstatSync, mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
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

/** Git would read every file of a new copy again, at the cost of whichever tool asks it what has changed. */
export function refreshGitIndex({ copy }) {
  if (lstatSync(join(copy, ".git"), { throwIfNoEntry: false })?.isDirectory())
    spawnSync("git", ["update-index", "-q", "--refresh"], { cwd: copy });
}
