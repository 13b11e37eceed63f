/** An editor may reach a repository through a link, while its root is always a real path. */
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";

/** The file need not exist yet. */
export function realPathOf(file: string): string {
  if (existsSync(file)) return realpathSync.native(file);
  return dirname(file) === file ? file : join(realPathOf(dirname(file)), basename(file));
}

/** The root by the same links as a folder that was opened in it, where they lead there. */
export function spelledLike(openedFolder: string, root: string): string {
  const spelled = resolve(openedFolder, relative(realPathOf(openedFolder), root));
  return realPathOf(spelled) === root ? spelled : root;
}
