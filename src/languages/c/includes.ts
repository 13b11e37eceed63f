/**
 * Finds the file that an `#include` names.
 *
 * A compiler's search path comes from `compile_commands.json`, else from CMake. Where neither tells, the usual layouts
 * are tried, and a tie is left unresolved.
 */

import { unique } from "../../base/collections.ts";
import { folderOf, foldersAbove, joinPath, nearest, type RepoPath } from "../../base/paths.ts";
import { isGeneratedHeader, searchPathsOf } from "../../builds/systems/cmake/search-paths.ts";
import type { ModuleRequest } from "../../syntax/facts/expressions.ts";
import type { ModuleTarget, SourceProject } from "../language.ts";
import { filesEndingWith } from "../search-paths.ts";
import { isSystemHeader } from "./system-headers.ts";

const UNRESOLVED: ModuleTarget = { kind: "unresolved" };
const USUAL_FOLDERS = ["", "include", "inc", "src"];

export function resolveInclude(request: ModuleRequest, from: RepoPath, project: SourceProject): ModuleTarget {
  const { specifier } = request;
  const isQuoted = request.style === "quoted";
  const findIn = (folders: readonly RepoPath[]): RepoPath[] => {
    const paths = folders.flatMap((folder) => joinPath(folder, specifier) ?? []);
    const found = paths.find((path) => path !== from && project.hasFile(path));
    return found ? [found] : [];
  };

  const [beside] = isQuoted ? findIn([folderOf(from)]) : [];
  if (beside) return { kind: "file", path: beside };

  const searchPaths = searchPathsOf(project, from);
  const found = unique(searchPaths.flatMap(({ quoted, angled }) => findIn(isQuoted ? quoted : angled)));
  if (found.length > 0) return choose(from, found);

  const external: ModuleTarget = { kind: "external", name: specifier };
  if (isSystemHeader(specifier)) return external;
  if (isGeneratedHeader(project, specifier)) return UNRESOLVED;
  if (!isQuoted && searchPaths.some(({ isComplete }) => isComplete)) return external;

  const usual = foldersAbove(from).flatMap((above) => USUAL_FOLDERS.flatMap((name) => joinPath(above, name) ?? []));
  const [conventional] = findIn(usual);
  if (conventional) return { kind: "file", path: conventional };

  // An angled name with no folder is most often a system's header, unless some library here publishes it.
  const ending = isQuoted || specifier.includes("/") ? `/${specifier}` : `/include/${specifier}`;
  const matches = filesEndingWith(specifier, from, project, ["include/"]).filter((path) => path.endsWith(ending));
  if (matches.length > 0) return choose(from, matches);
  // `"gtest/gtest.h"` is some library's, unless it points into a folder here.
  const isForeign =
    specifier.includes("/") && !usual.some((folder) => project.hasFolder(joinPath(folder, specifier, "..") ?? folder));
  return isQuoted && !isForeign ? UNRESOLVED : external;
}

function choose(from: RepoPath, paths: readonly RepoPath[]): ModuleTarget {
  const [path, rival] = nearest(from, paths, (candidate) => candidate);
  return path && !rival ? { kind: "file", path } : UNRESOLVED;
}
