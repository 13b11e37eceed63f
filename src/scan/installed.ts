/** Recognises folders that a tool filled, so that the graph is the same before and after an install or a build. */
import type { Dirent } from "node:fs";

/** Ask only about untracked content: what git tracks is part of the repository, wherever it lies. */
export function reasonToSkipFolder(name: string, children: readonly Dirent[]): string | undefined {
  const has = (marker: string) => children.some((child) => child.name === marker);
  // Node reserves this name. Every other kind of folder can have any name, and is known by what its tool puts in it.
  if (name === "node_modules") return "installed npm packages";
  if (has("pyvenv.cfg")) return "Python virtual environment";
  if (has("conda-meta")) return "conda environment";
  if (has("autoload.php") && has("composer")) return "installed Composer packages";
  if (has("gems") && has("specifications")) return "installed Ruby gems";
  if (has("CMakeCache.txt") && !has("CMakeLists.txt")) return "CMake build folder";
  if (has("project.assets.json")) return ".NET build folder";
  // https://bford.info/cachedir/, which Cargo, Gradle, pytest, mypy and Ruff follow.
  if (has("CACHEDIR.TAG")) return "cache or build folder";
  return undefined;
}
