/** The folders that the Python projects of a repository put on the import path. */
import { folderOf, joinPath, pathIn, type RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import { LAYOUT_READERS, type PackageFolder } from "./layouts.ts";

export interface SourceRoot extends PackageFolder {
  readonly folder: RepoPath;
}

/** Every build backend looks in these unless it is told otherwise. */
const DEFAULT_LAYOUT: readonly PackageFolder[] = [
  { folder: "src", prefix: "" },
  { folder: ".", prefix: "" },
];

/** None when the folder holds no manifest. */
export function sourceRootsOf(project: Project, folder: RepoPath): readonly SourceRoot[] {
  return project.cached(readSourceRoots, folder);
}

export function allSourceRoots(project: Project): readonly SourceRoot[] {
  const manifests = [...LAYOUT_READERS.keys()].flatMap((name) => project.filesNamed(name));
  return [...new Set(manifests.map(folderOf))].flatMap((folder) => sourceRootsOf(project, folder));
}

function readSourceRoots(project: Project, home: RepoPath): readonly SourceRoot[] {
  const has = (name: string): boolean => project.hasFile(pathIn(home, name));
  const layouts = [...LAYOUT_READERS].flatMap(([name, read]) => {
    // Within a package, `setup.py` is a module like any other.
    return has(name) && !(name === "setup.py" && home && has("__init__.py")) ? [read(project, pathIn(home, name))] : [];
  });
  if (layouts.length === 0) return [];
  return [...layouts.flat(), ...DEFAULT_LAYOUT].flatMap(({ folder: written, prefix }) => {
    const folder = joinPath(home, written);
    return folder !== undefined && (folder === home || project.hasFolder(folder)) ? { folder, prefix } : [];
  });
}
