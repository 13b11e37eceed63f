/** Tells in which folders the compiler looks for the headers that a file includes. */
import { appendTo, getOrMake, unique } from "../../../base/collections.ts";
import { baseName, folderOf, foldersAbove, type RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import { readCompileCommands } from "./compile-commands.ts";
import { readCMake } from "./evaluate.ts";
import type { Target } from "./model.ts";

export interface SearchPath {
  readonly quoted: readonly RepoPath[];
  readonly angled: readonly RepoPath[];
  /** No other folder of the repository is searched. */
  readonly isComplete: boolean;
}

interface Compilation {
  readonly files: readonly RepoPath[];
  readonly searchPath: SearchPath;
  /** The include folders that it names itself, rather than through a link. */
  readonly ownFolders: readonly RepoPath[];
}

interface SearchPathIndex {
  readonly byFile: ReadonlyMap<RepoPath, readonly SearchPath[]>;
  readonly byFolder: ReadonlyMap<RepoPath, readonly SearchPath[]>;
}

const TEMPLATE_SUFFIXES = [".in", ".cmake", ".cmake.in"];

/**
 * One for each way in which the file is compiled. A file that no build lists, as most headers, has those of the nearest
 * folder above it that holds listed files or is an include folder.
 */
export function searchPathsOf(project: Project, file: RepoPath): readonly SearchPath[] {
  const { byFile, byFolder } = project.cached(indexSearchPaths, "");
  const inherited = (): readonly SearchPath[] | undefined =>
    foldersAbove(file)
      .map((folder) => byFolder.get(folder))
      .find(Boolean);
  return byFile.get(file) ?? inherited() ?? [];
}

/** The build writes it from a template, so a namesake in the repository is some other header. */
export function isGeneratedHeader(project: Project, specifier: string): boolean {
  const name = baseName(specifier);
  if (project.cached(readCMake, "").configuredFiles.has(name)) return true;
  return TEMPLATE_SUFFIXES.some((suffix) => project.filesNamed(name + suffix).length > 0);
}

function indexSearchPaths(project: Project): SearchPathIndex {
  const byFile = new Map<RepoPath, SearchPath[]>();
  const byFolder = new Map<RepoPath, SearchPath[]>();
  for (const compilations of [fromDatabase(project), fromCMake(project)]) {
    const settled = new Set(byFile.keys());
    for (const { files, searchPath, ownFolders } of compilations) {
      for (const file of unique(files)) if (!settled.has(file)) appendTo(byFile, file, searchPath);
      const borrowed = { ...searchPath, isComplete: false };
      for (const folder of unique([...files.map(folderOf), ...ownFolders])) appendTo(byFolder, folder, borrowed);
    }
  }
  return { byFile, byFolder };
}

function fromDatabase(project: Project): Compilation[] {
  const compilations = new Map<string, Compilation & { files: RepoPath[] }>();
  for (const { file, quoteFolders, includeFolders } of readCompileCommands(project)) {
    const searchPath = { quoted: [...quoteFolders, ...includeFolders], angled: includeFolders, isComplete: true };
    const key = JSON.stringify(searchPath);
    getOrMake(compilations, key, () => ({ files: [], searchPath, ownFolders: searchPath.quoted })).files.push(file);
  }
  return [...compilations.values()];
}

function fromCMake(project: Project): Compilation[] {
  return project.cached(readCMake, "").targets.map((target) => ({
    files: target.sources,
    searchPath: searchPathOfTarget(target),
    ownFolders: [...target.own.includeFolders, ...target.exported.includeFolders],
  }));
}

function searchPathOfTarget(target: Target): SearchPath {
  // A library of headers is compiled only as part of its users.
  const isCompiled = target.sources.some((source) => /\.c(?:c|pp|xx|\+\+)?$/.test(source));
  const reached = new Set(isCompiled ? [target.own] : [target.own, target.exported]);
  const pending = [...reached].flatMap(({ linkedTargets }) => linkedTargets).reverse();
  for (let linked = pending.pop(); linked; linked = pending.pop()) {
    if (reached.has(linked.exported)) continue;
    reached.add(linked.exported);
    pending.push(...linked.exported.linkedTargets.toReversed());
  }
  const folders = unique([...reached].flatMap(({ includeFolders }) => includeFolders));
  return { quoted: folders, angled: folders, isComplete: ![...reached].some(({ hasGaps }) => hasGaps) };
}
