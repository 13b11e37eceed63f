/** Names every folder in which a change could alter the next snapshot, those with no listed file yet included. */
import { basename, join, sep } from "node:path";
import type { RepoPath } from "../base/paths.ts";
import { readFolder } from "./disk.ts";
import { enclosingWorkTree, gitFoldersOf } from "./git.ts";
import { IgnoreRules } from "./ignore-rules.ts";
import { reasonToSkipFolder } from "./installed.ts";
import { foldersAround } from "./selection.ts";

/** `used` are the folders with listed files, which git may track in spite of the ignore rules. */
export function foldersToWatch(root: string, used: ReadonlySet<RepoPath>): string[] {
  const inUse = new Set([...used].map((path) => join(root, path)));
  const found = new Set(holdersOfRules(root));

  const visit = (folder: string, inherited: IgnoreRules): void => {
    const children = readFolder(folder);
    if ("skipped" in children) return;
    found.add(folder);
    if (!inUse.has(folder) && reasonToSkipFolder(basename(folder), children)) return;
    if (children.some(({ name }) => name === ".git")) for (const each of foldersOfGit(folder)) found.add(each);
    const subfolders = children.filter((child) => child.isDirectory() && child.name !== ".git");
    const rules = subfolders.length > 0 ? inherited.enter(folder) : inherited;
    for (const { name } of subfolders) {
      const path = join(folder, name);
      if (inUse.has(path) || !rules.ignores(path + sep)) visit(path, rules);
      // An ignored build folder may gain a compilation database.
      else if (folder === root) found.add(path);
    }
  };
  visit(root, IgnoreRules.above(root));
  return [...found];
}

/** Git's own folders, and those above a root that is a subfolder, whose `.gitignore` and `portolan.json` apply to it. */
export function holdersOfRules(root: string): string[] {
  const top = enclosingWorkTree(root);
  return [...(top === undefined ? [] : foldersOfGit(top)), ...foldersAround(root)];
}

/** They hold the index, the settings, `info/exclude` and `info/sparse-checkout`, and may lie anywhere. */
function foldersOfGit(top: string): string[] {
  return [...new Set(Object.values(gitFoldersOf(top)))].flatMap((folder) => [folder, join(folder, "info")]);
}
