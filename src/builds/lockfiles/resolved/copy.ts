/** A copy of a checkout, in which a build may write what it likes. */

import { constants, cpSync, existsSync, lstatSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { folderOf, type RepoPath } from "../../../base/paths.ts";
import { isCheckoutMarker } from "../../../scan/checkouts.ts";
import { runGit } from "../../../scan/git.ts";

export async function copyRepository(root: string, copy: string, paths: readonly RepoPath[]): Promise<void> {
  await lendHistory(root, copy);
  for (const path of paths) {
    try {
      // That of a linked work tree is a file, which would lead git back to the real repository.
      if (isCheckoutMarker(path)) await lendHistory(join(root, folderOf(path)), join(copy, folderOf(path)));
      else if (!lstatSync(join(root, path)).isDirectory())
        cpSync(join(root, path), join(copy, path), { verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE });
    } catch (error) {
      // The tool could not have read it either.
      if (!/^(ENOENT|ENOTDIR|EACCES)$/.test((error as NodeJS.ErrnoException).code ?? "")) throw error;
    }
  }
}

/** Builds take their version from git, and some install hooks. So the copy borrows the objects, and shares nothing else. */
async function lendHistory(root: string, copy: string): Promise<void> {
  const facts = await runGit(root, ["rev-parse", "--git-common-dir", "--show-object-format", "HEAD"]);
  const [folder, format, commit] = facts?.trim().split("\n") ?? [];
  if (!folder || !commit) return;
  const options = ["--quiet", "--template=", `--object-format=${format}`];
  if ((await runGit(root, ["init", ...options, copy])) === undefined) return;
  const [from, to] = [resolve(root, folder), join(copy, ".git")];
  writeFileSync(join(to, "objects/info/alternates"), `${join(from, "objects")}\n`);
  writeFileSync(join(to, "packed-refs"), (await runGit(root, ["show-ref"])) ?? "");
  const branch = await runGit(root, ["symbolic-ref", "--quiet", "HEAD"]);
  writeFileSync(join(to, "HEAD"), branch ? `ref: ${branch}` : `${commit}\n`);
  if (existsSync(join(from, "shallow"))) cpSync(join(from, "shallow"), join(to, "shallow"));
}
