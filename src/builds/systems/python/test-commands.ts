/** How pytest, unittest and Django are told to run one file. */

import { unique } from "../../../base/collections.ts";
import {
  baseName,
  folderOf,
  foldersAbove,
  isWithin,
  pathFrom,
  pathIn,
  type RepoPath,
  relativePath,
} from "../../../base/paths.ts";
import type { Command, TestSelector } from "../../../graph/build-map.ts";
import { joinSelectors } from "../../../graph/commands.ts";
import type { Project } from "../../manifests/project.ts";
import { asArgument } from "../../map/file-tests.ts";

/** Runs the project's interpreter in its folder. */
export type Python = (...args: string[]) => Command;

/** What pytest passes over unless it is named. */
const UNSEARCHED = /(^|\/)(\.[^/]*|[^/]*\.egg|build|dist|venv|node_modules)\//;

export function byPytest(python: Python, path: RepoPath): TestSelector {
  const command = python("-m", "pytest");
  // It takes these for the start of a test's name or parameters, so the nearest folder without them stands in.
  const named = [path, ...foldersAbove(path)].find((each) => !/\[|::/.test(relativePath(command.folder, each)));
  const item = asArgument(command.folder, named ?? command.folder) || ".";
  return { command, item, whole: UNSEARCHED.test(relativePath(command.folder, path)) ? undefined : command };
}

export function byUnittest(python: Python, path: RepoPath): TestSelector {
  const command = python("-m", "unittest");
  const item = relativePath(command.folder, path);
  if (isModulePath(item)) return { command, item };
  const start = asArgument(command.folder, folderOf(path)) || ".";
  return { command: python("-m", "unittest", "discover", "-s", start, "-p", baseName(path).replace(/[[*?]/g, "[$&]")) };
}

/** `roots` are the project's folders of packages, such as `src`, whose names are no part of a label. */
export function byDjango(project: Project, command: Command, roots: readonly RepoPath[], path: RepoPath): TestSelector {
  const { folder } = command;
  // A label that is a folder puts the top of its packages on the import path.
  if (!isWithin(path, folder)) return { command, item: pathFrom(folder, folderOf(path)) };
  const top = roots.find((root) => root !== folder && isWithin(root, folder) && isWithin(path, root)) ?? folder;
  const local = relativePath(top, path);
  const item = isModulePath(local)
    ? local.slice(0, -".py".length).replaceAll("/", ".")
    : asArgument(folder, folderOf(path)) || ".";
  const isFound = isInPackages(project, folder, path) && baseName(path).startsWith("test");
  return { command, item, whole: isFound ? command : undefined };
}

/** Django passes when it finds nothing, so the tests that its discovery would miss are named. */
export function allByDjango(command: Command, selectors: readonly TestSelector[]): Command {
  const own = selectors.filter((selector) => selector.command === command);
  const missed = unique(own.flatMap(({ item, whole }) => (whole ? [] : (item ?? []))));
  const rest = missed.length > 0 && own.some(({ whole }) => whole) ? ["."] : [];
  const before = joinSelectors(own.flatMap(({ preparation }) => preparation ?? [])).map(({ words }) => words);
  return { ...command, words: [...command.words, ...rest, ...missed], ...(before.length > 0 && { before }) };
}

/** Discovery looks only in packages and only for `test*.py`, and before Python 3.12 it passes when it finds nothing. */
export function allByUnittest(project: Project, python: Python, paths: readonly RepoPath[]): Command {
  const { folder } = python();
  const isFound = (path: RepoPath): boolean => isInPackages(project, folder, path);
  const [home = folder, ...others] = unique(paths.map(folderOf));
  if (paths.every((path) => /^test\w*\.py$/.test(baseName(path)))) {
    if (paths.every(isFound)) return python("-m", "unittest");
    if (others.length === 0) return python("-m", "unittest", "discover", "-s", asArgument(folder, home));
  }
  return python("-m", "unittest", ...paths.map((path) => asArgument(folder, path)));
}

/** A path becomes a module's name by putting dots for its slashes. */
function isModulePath(path: string): boolean {
  return /^(?!-)[^.]+\.py$/.test(path);
}

function isInPackages(project: Project, top: RepoPath, path: RepoPath): boolean {
  return foldersAbove(path).every(
    (above) => above.length <= top.length || project.hasFile(pathIn(above, "__init__.py")),
  );
}
