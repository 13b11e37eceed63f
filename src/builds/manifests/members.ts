/** What workspaces have in common: which folders are members, and which files are whose. */
import { groupBy } from "../../base/collections.ts";
import { folderOf, foldersAbove, joinPath, pathFrom, pathIn, type RepoPath, relativePath } from "../../base/paths.ts";
import type { BuildProblem } from "../../graph/build-map.ts";
import type { FileNode, FileRole } from "../../graph/model.ts";
import { roleOf } from "../../scan/roles.ts";
import { missingFolder } from "../map/parts.ts";
import type { Field } from "./field.ts";
import { folderMatcher } from "./globs.ts";
import type { Project } from "./project.ts";

export interface Membership {
  /** Where the patterns start. */
  readonly root: RepoPath;
  /** Folders or globs. One that starts with `!` excludes. */
  readonly patterns: readonly Field[];
  readonly excluded?: readonly string[];
  /** The name of the file that a member has. */
  readonly manifest: string;
}

export interface Members {
  readonly folders: readonly RepoPath[];
  readonly problems: readonly BuildProblem[];
}

export function listMembers(project: Project, { root, patterns, excluded = [], manifest }: Membership): Members {
  if (patterns.length === 0) return { folders: [], problems: [] };
  const matches = folderMatcher([...patterns.flatMap(({ text }) => text ?? []), ...excluded.map((glob) => `!${glob}`)]);
  const candidates = project.filesNamed(manifest).map(folderOf);
  const problems = patterns.flatMap(({ text, evidence }) => {
    if (text === undefined || text.startsWith("!")) return [];
    const folder = joinPath(root, text.replaceAll("\\", "/"));
    const isSound = folder !== undefined && (/[*?[{]/.test(text) || candidates.includes(folder));
    return isSound ? [] : missingFolder(evidence, text, folder, manifest);
  });
  const folders = candidates.filter((folder) => {
    const relative = pathFrom(root, folder);
    return !relative.split("/").includes("node_modules") && matches(relative);
  });
  return { folders, problems };
}

/** A manifest among tests is taken for their data, unless a workspace lists it. */
export function isFixture(manifest: RepoPath): boolean {
  const folder = folderOf(manifest);
  return roleOf(pathIn(folder, "manifest"), "") === "test" || /(^|\/)_*fixtures?_*(\/|$)/.test(folder);
}

/** Gives each file to the nearest of these folders around it. */
export function filesByOwner(
  files: readonly FileNode[],
  owners: ReadonlySet<RepoPath>,
): ReadonlyMap<RepoPath | undefined, readonly FileNode[]> {
  return groupBy(files, ({ path }) => foldersAbove(path).find((folder) => owners.has(folder)));
}

/** What a file is to its own project, which may as a whole be an example or a test suite. */
export function roleWithin(folder: RepoPath, { path, role }: FileNode): FileRole {
  return role === "test" || role === "doc" ? roleOf(relativePath(folder, path), "") : role;
}
