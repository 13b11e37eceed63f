/** Which repository each workspace folder stands for, and how the editor names its files. */
import { existsSync } from "node:fs";
import { Uri, type WorkspaceFolder, workspace } from "vscode";
import { firstOfEach } from "../../../src/base/collections.ts";
import { realPathInRoot, spelledLike } from "../../../src/scan/links.ts";
import { workplaceOf } from "../../../src/scan/workplace.ts";

export interface Repository {
  /** With links resolved. It may lie above the folder. */
  readonly root: string;
  /** The root as the editor spells it. Another spelling would open each file twice. */
  readonly uri: Uri;
  readonly folder: WorkspaceFolder;
}

/** Folders of one git work tree share a repository. A home folder has none. */
export function repositories(): Repository[] {
  const all = (workspace.workspaceFolders ?? []).flatMap((folder) => repositoryAt(folder) ?? []);
  return firstOfEach(all, ({ root }) => root);
}

export function repositoryOf(uri: Uri): Repository | undefined {
  if (uri.scheme !== "file") return undefined;
  const innermostFirst = repositories().sort((left, right) => right.root.length - left.root.length);
  return innermostFirst.find((repository) => pathIn(repository, uri) !== undefined);
}

/** From the root, with slashes. Nothing for a file outside it. */
export function pathIn({ root }: Repository, { fsPath }: Uri): string | undefined {
  return realPathInRoot(root, fsPath);
}

function repositoryAt(folder: WorkspaceFolder): Repository | undefined {
  const { scheme, fsPath } = folder.uri;
  if (scheme !== "file" || !existsSync(fsPath)) return undefined;
  const { root, indexing } = workplaceOf(undefined, fsPath);
  if (indexing === "never") return undefined;
  return { root, folder, uri: Uri.file(spelledLike(fsPath, root)) };
}
