/** Finds the file that a path in a specifier or a manifest stands for. */

import { extensionOf, isWithin, joinPath, type RepoPath, ROOT } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";
import { packageIn } from "../../builds/systems/npm/package-json.ts";
import { tsconfigsIn } from "../../builds/systems/npm/tsconfig.ts";
import { isInstalled } from "../../builds/systems/npm/workspaces.ts";

export interface Search {
  readonly project: Project;
  /** Where `a.d.ts` describes `a.js`, TypeScript code sees the declarations and JavaScript code the implementation. */
  readonly prefers: "typescript" | "javascript";
}

const IMPLIED_EXTENSIONS = {
  typescript: [".ts", ".tsx", ".d.ts", ".js", ".jsx", ".mts", ".cts", ".mjs", ".cjs", ".json", ".vue"],
  javascript: [".js", ".jsx", ".ts", ".tsx", ".mjs", ".cjs", ".mts", ".cts", ".json", ".vue", ".d.ts"],
};

/** By the extension of a compiled file, those of its sources. */
const SOURCE_EXTENSIONS = new Map([
  [".js", [".ts", ".tsx", ".d.ts", ".jsx"]],
  [".jsx", [".tsx", ".ts"]],
  [".mjs", [".mts", ".d.mts"]],
  [".cjs", [".cts", ".d.cts"]],
]);

const COMPILED_EXTENSION = /(?:\.d\.[cm]?ts|\.[cm]?jsx?)$/;
const OUTPUT_FOLDERS = /^(?:(?:dist|build|lib|out|es|esm|cjs|commonjs|umd|types)(?:[-.][\w-]+)?\/)+/;
const SOURCE_FOLDERS = ["src", "source", "lib", "."];

/** Aliases that project templates define in code, which is never run: the folders of a package that each may mean. */
export const CONVENTIONAL_ALIASES = new Map([
  ["", ["."]],
  ["$lib", ["src/lib"]],
  ["@", ["src", "app", "."]],
  ["~", ["src", "app", "."]],
]);

/** A file, with its extension written, implied or that of its compiled form; else a folder's entry. */
export function findModule(search: Search, path: RepoPath | undefined): RepoPath | undefined {
  return findFile(search, path) ?? findEntry(search, path);
}

/** The file that the `package.json` in a folder names, else the folder's index. */
export function findEntry(search: Search, folder: RepoPath | undefined): RepoPath | undefined {
  if (folder === undefined || (folder !== ROOT && !search.project.hasFolder(folder))) return undefined;
  const manifest = packageIn(search.project, folder);
  if (!manifest) return findFile(search, joinPath(folder, "index"));
  const { entries, types } = manifest;
  const typed = search.prefers === "typescript" ? [types, ...entries] : [...entries, types];
  const targets = [...typed.filter((target) => target !== undefined), "index"];
  return findTarget(search, folder, targets) ?? findBundledEntry(search, folder);
}

/** The first of a package's targets that exists, or whose source does: a build's output is seldom in a repository. */
export function findTarget(search: Search, folder: RepoPath, targets: readonly string[]): RepoPath | undefined {
  return firstFound(targets, (target) => {
    const path = joinPath(folder, target);
    if (path === undefined) return undefined;
    return compiledFrom(search, folder, path) ?? fileOrIndex(search, path) ?? conventionalSource(search, folder, path);
  });
}

/** A bundle may have any name, but a package's main one is built from the index of its sources. */
export function findBundledEntry(search: Search, folder: RepoPath): RepoPath | undefined {
  return firstFound(SOURCE_FOLDERS, (sources) => findFile(search, joinPath(folder, sources, "index")));
}

export function firstFound<T, R>(candidates: Iterable<T>, find: (candidate: T) => R | undefined): R | undefined {
  for (const candidate of candidates) {
    const found = find(candidate);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** What a path adds to a folder that holds it. */
export function pathBelow(folder: RepoPath, path: RepoPath): string {
  return folder === ROOT ? path : path.slice(folder.length + 1);
}

function findFile({ project, prefers }: Search, path: RepoPath | undefined): RepoPath | undefined {
  if (!path || isInstalled(path)) return undefined;
  const extension = extensionOf(path);
  const stem = path.slice(0, path.length - extension.length);
  const sources = SOURCE_EXTENSIONS.get(extension)?.map((source) => stem + source) ?? [];
  const written = prefers === "typescript" ? [...sources, path] : [path, ...sources];
  const implied = IMPLIED_EXTENSIONS[prefers].map((suffix) => path + suffix);
  // A file with no extension, such as a script beside its namesake module, comes last.
  const candidates = (extension ? [...written, ...implied] : [...implied, path]) as RepoPath[];
  return candidates.find((candidate) => project.hasFile(candidate));
}

function fileOrIndex(search: Search, path: RepoPath | undefined): RepoPath | undefined {
  return path === undefined ? undefined : (findFile(search, path) ?? findFile(search, joinPath(path, "index")));
}

/** The source that one of the package's tsconfigs compiles to this path. */
function compiledFrom(search: Search, folder: RepoPath, path: RepoPath): RepoPath | undefined {
  return firstFound(search.project.cached(tsconfigsIn, folder), ({ outputFolders, rootDir }) => {
    const output = outputFolders.find((candidate) => candidate !== folder && isWithin(path, candidate));
    if (output === undefined) return undefined;
    const roots = rootDir === undefined ? sourceFoldersIn(folder) : [rootDir];
    return sourceUnder(search, roots, pathBelow(output, path));
  });
}

function conventionalSource(search: Search, folder: RepoPath, path: RepoPath): RepoPath | undefined {
  if (!isWithin(path, folder)) return undefined;
  return sourceUnder(search, sourceFoldersIn(folder), pathBelow(folder, path).replace(OUTPUT_FOLDERS, ""));
}

function sourceUnder(search: Search, roots: readonly RepoPath[], compiled: string): RepoPath | undefined {
  return firstFound(roots, (root) => fileOrIndex(search, joinPath(root, compiled.replace(COMPILED_EXTENSION, ""))));
}

function sourceFoldersIn(folder: RepoPath): RepoPath[] {
  return SOURCE_FOLDERS.flatMap((name) => joinPath(folder, name) ?? []);
}
