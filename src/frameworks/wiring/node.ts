/** What the rules of frameworks for Node.js know about modules and folders. */
import { folderOf, foldersAbove, isWithin, joinPath, pathIn, type RepoPath, ROOT } from "../../base/paths.ts";
import type { Run } from "./rules.ts";
import type { Value } from "./value.ts";

export function defaultExportOf(run: Run, module: Value): Value {
  return module.shape.kind === "module" ? run.member(module, "default") : module;
}

export function packageFolderOf({ path, project }: Run): RepoPath {
  return foldersAbove(path).find((folder) => project.hasFile(pathIn(folder, "package.json"))) ?? ROOT;
}

/** For a path from `__dirname`, `import.meta.url` or the working directory, which is taken to be that of the package. */
export function folderAt(run: Run, written: string): RepoPath | undefined {
  const [, start, rest = ""] = /^(?:\{\?(_*dirname|url|cwd)\}\/?)?([^{}]*)$/.exec(written) ?? [];
  const base = start && start !== "cwd" ? folderOf(run.path) : packageFolderOf(run);
  const folder = rest === "" ? undefined : joinPath(base, rest);
  return folder !== undefined && run.project.hasFolder(folder) ? folder : undefined;
}

export function filesBeneath({ project }: Run, folder: RepoPath, extensions: readonly string[]): RepoPath[] {
  return extensions.flatMap((each) => project.filesWithExtension(each).filter((file) => isWithin(file, folder)));
}
