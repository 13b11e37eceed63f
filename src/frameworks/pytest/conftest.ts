/** Finds the `conftest.py` files above a test, whose fixtures it has without importing them. */
import { foldersAbove, joinPath, type RepoPath } from "../../base/paths.ts";
import type { LocalModule, SourceProject } from "../../languages/language.ts";
import { fileAmong } from "../../languages/python/modules.ts";
import type { ModuleRequest } from "../../syntax/facts/expressions.ts";

/** The specifier counts how many nearer `conftest.py` files to pass over. */
export const CONFTEST_STYLE = "conftest";

export function resolveConftest(
  request: ModuleRequest,
  from: RepoPath,
  project: SourceProject,
): LocalModule | undefined {
  if (request.style !== CONFTEST_STYLE) return undefined;
  const stems = foldersAbove(from).map((folder) => joinPath(folder, "conftest"));
  const files = stems.filter((stem) => `${stem}.py` !== from).flatMap((stem) => fileAmong([stem], project) ?? []);
  return files[Number(request.specifier)];
}
