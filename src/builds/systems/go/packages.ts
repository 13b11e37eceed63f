/** Finds the packages that `./...` matches in each module, and the files that make them up. */
import { groupBy } from "../../../base/collections.ts";
import {
  baseName,
  extensionOf,
  folderOf,
  foldersAbove,
  isWithin,
  type RepoPath,
  relativePath,
} from "../../../base/paths.ts";
import { globMatcher } from "../../manifests/globs.ts";
import type { Project } from "../../manifests/project.ts";
import { isExcludedByName } from "./constraints.ts";
import { type Header, readHeader } from "./header.ts";
import { type GoManifest, manifestAbove } from "./manifest.ts";

export interface GoPackage {
  readonly module: GoManifest;
  readonly folder: RepoPath;
  readonly files: readonly GoFile[];
  readonly testFiles: readonly GoFile[];
  /** The test files that are compiled only with build tags. */
  readonly taggedTestFiles: readonly GoFile[];
}

export interface GoFile extends Header {
  readonly path: RepoPath;
}

const FOREIGN_SOURCE = /\.(c|cc|cpp|cxx|h|hh|hpp|hxx|m|s|S|syso)$/;

/** The `go` command passes over these folders, and everything in them. */
export function isIgnored(path: string): boolean {
  return /(^|\/)(testdata|vendor|_[^/]*|\.[^/]+)\//.test(path);
}

export function findPackages(project: Project, modules: ReadonlySet<GoManifest>): GoPackage[] {
  return [...groupBy(project.filesWithExtension(".go"), folderOf)].flatMap(([folder, paths]) => {
    const module = paths[0] && manifestAbove(project, paths[0], "go.mod");
    if (!module || !modules.has(module) || isIgnored(`${relativePath(module.folder, folder)}/`)) return [];
    const compiled = paths.filter(isCompiled).flatMap((path) => {
      const header = readHeader(project.text(path) ?? "");
      return header ? { ...header, path } : [];
    });
    const isTest = ({ path }: GoFile): boolean => path.endsWith("_test.go");
    const active = compiled.filter(({ tags }) => tags.length === 0);
    const taggedTestFiles = compiled.filter((file) => isTest(file) && file.tags.length > 0);
    return {
      module,
      folder,
      files: active.filter((file) => !isTest(file)),
      testFiles: active.filter(isTest),
      taggedTestFiles,
    };
  });
}

/** The C and assembly files beside a package's Go files. */
export function foreignSources(project: Project, { folder, files }: GoPackage): RepoPath[] {
  const usesC = files.some(({ imports }) => imports.some(({ importPath }) => importPath === "C"));
  return project
    .filesIn(folder)
    .filter((path) => FOREIGN_SOURCE.test(path) && isCompiled(path))
    .filter((path) => usesC || [".s", ".h", ".syso"].includes(extensionOf(path)));
}

/** What `//go:embed` takes in: the files that a pattern matches, and the trees of the folders that it does. */
export function embeddedFiles(indexed: readonly RepoPath[], { path: source, embeds }: GoFile): RepoPath[] {
  const home = folderOf(source);
  return embeds.flatMap((pattern) => {
    const matches = globMatcher([pattern.replace(/^all:/, "")]);
    const isHidden = (rest: string): boolean => !pattern.startsWith("all:") && /\/[._]/.test(rest);
    return indexed.filter((path) => {
      if (!isWithin(path, home)) return false;
      const local = relativePath(home, path);
      return matches(local) || foldersAbove(local).some((top) => matches(top) && !isHidden(local.slice(top.length)));
    });
  });
}

function isCompiled(path: RepoPath): boolean {
  return !/^[._]/.test(baseName(path)) && !isExcludedByName(path);
}
