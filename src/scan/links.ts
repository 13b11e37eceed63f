/** A user or an editor may reach a repository through a link, while its root is always a real path. */
import { existsSync, realpathSync } from "node:fs";
import nativePath, { basename, dirname, join, relative, resolve } from "node:path";
import { unique } from "../base/collections.ts";
import { joinPath, type RepoPath, ROOT } from "../base/paths.ts";

export interface Platform {
  readonly path: typeof nativePath;
  realPathOf(file: string): string;
}

const NATIVE: Platform = { path: nativePath, realPathOf };
const ON_A_SERVER = /^\\\\(?![?.]\\[a-z]:)/i;

/**
 * Where an absolute path lies in the repository: first as it is written, then with links resolved, if that differs.
 * Empty when it lies outside. The file need not exist.
 */
export function pathsInRoot(root: string, file: string, { path, realPathOf }: Platform = NATIVE): RepoPath[] {
  const written = path.resolve(file);
  // To look at a path on a server, Windows would log in there.
  const isElsewhere =
    ON_A_SERVER.test(written) && path.relative(path.parse(root).root, path.parse(written).root) !== "";
  return unique(
    (isElsewhere ? [] : [written, realPathOf(written)]).flatMap((each) => {
      const inside = path.relative(root, each);
      return (path.isAbsolute(inside) ? undefined : joinPath(ROOT, ...inside.split(path.sep))) ?? [];
    }),
  );
}

/** The file that an editor's document stands for. Nothing when it lies outside the repository. */
export function realPathInRoot(root: string, file: string): RepoPath | undefined {
  return pathsInRoot(root, realPathOf(file))[0];
}

/** The root by the same links as a folder that was opened in it, where they lead there. */
export function spelledLike(openedFolder: string, root: string): string {
  const spelled = resolve(openedFolder, relative(realPathOf(openedFolder), root));
  return realPathOf(spelled) === root ? spelled : root;
}

function realPathOf(file: string): string {
  if (existsSync(file)) return realpathSync.native(file);
  return dirname(file) === file ? file : join(realPathOf(dirname(file)), basename(file));
}
