/** Finds the package that an import path names. */

import { groupBy, preferring } from "../../base/collections.ts";
import { baseName, folderOf, foldersAbove, joinPath, type RepoPath } from "../../base/paths.ts";
import { areBuiltTogether, canUse } from "../../builds/siblings/providers.ts";
import { GO } from "../../builds/systems/go/ecosystem.ts";
import { isRelative, manifestAbove } from "../../builds/systems/go/manifest.ts";
import { providersOf } from "../../builds/systems/go/modules.ts";
import { modulesVisibleFrom } from "../../builds/systems/go/sources.ts";
import type { ModuleRequest } from "../../syntax/facts/expressions.ts";
import type { LocalModule, ModuleTarget, SourceProject } from "../language.ts";

const UNRESOLVED: ModuleTarget = { kind: "unresolved" };

export function resolvePackage({ specifier }: ModuleRequest, from: RepoPath, project: SourceProject): ModuleTarget {
  if (isRelative(specifier)) return packageAt(project, folderOf(from), specifier) ?? UNRESOLVED;

  const modules = modulesVisibleFrom(project, from);
  const providers = providersOf(modules, specifier);
  for (const modulePath of providers) {
    const folder = modules.get(modulePath);
    const local =
      folder === undefined ? undefined : packageAt(project, folder, `.${specifier.slice(modulePath.length)}`);
    if (local) return local;
  }
  for (const root of importRoots(project, from)) {
    const local = packageAt(project, root, specifier);
    if (local) return local;
  }

  const external = { kind: "external", name: specifier, ownName: conventionalName(specifier) } as const;
  const [provider] = providers;
  if (provider === undefined) return isStandard(specifier) ? external : UNRESOLVED;
  return modules.get(provider) === undefined ? { ...external, package: `go/${provider}` } : UNRESOLVED;
}

/** A folder may hold several packages: its own, that of its external tests, and `main` for scripts. */
export function namespaceOf(path: RepoPath, packageName = ""): string {
  // Dots would nest namespaces, and the leading slash keeps a folder called `fmt` apart from the standard package.
  return `/${folderOf(path).replaceAll(".", "\\")}:${packageName}`;
}

/** What a test file declares exists only for the tests beside it. No type implements an unrelated checkout's interface. */
export function sees(from: RepoPath, declaring: RepoPath, project: SourceProject): boolean {
  if (isTest(declaring)) return isTest(from) && folderOf(from) === folderOf(declaring);
  const isInNoModule = (path: RepoPath): boolean => !manifestAbove(project, path, "go.mod");
  const isRelated = isTest(from) ? canUse : areBuiltTogether;
  return isRelated(project, GO, from, declaring) || isInNoModule(from) || isInNoModule(declaring);
}

function isTest(path: RepoPath): boolean {
  return path.endsWith("_test.go");
}

/** Folders that hold packages under their whole import paths. */
function importRoots(project: SourceProject, from: RepoPath): RepoPath[] {
  const module = manifestAbove(project, from, "go.mod");
  const folders = foldersAbove(from);
  const vendors = folders.flatMap((folder) => joinPath(folder, "vendor") ?? []);
  if (!module) return [...vendors, ...folders.filter((folder) => baseName(folder) === "src")];
  return module.modulePath === "std" ? [...vendors, module.folder] : vendors;
}

function packageAt(project: SourceProject, base: RepoPath, relative: string): LocalModule | undefined {
  const folder = joinPath(base, relative);
  return folder !== undefined && project.hasFolder(folder) ? project.cached(readPackage, folder) : undefined;
}

function readPackage(project: SourceProject, folder: RepoPath): LocalModule | undefined {
  const sources = project.filesIn(folder).filter((path) => /^[^_.].*\.go$/.test(baseName(path)) && !isTest(path));
  const packages = [...groupBy(sources, (path) => project.packageNameAmongSiblings(path))]
    .filter(([name]) => name !== undefined)
    .sort(([, left], [, right]) => right.length - left.length);
  const [[ownName, files = []] = []] = preferring(packages, ([name]) => name !== "main");
  return files[0] && { kind: "namespace", name: namespaceOf(files[0], ownName), files, ownName };
}

function isStandard(importPath: string): boolean {
  return !/^[^/]*\./.test(importPath);
}

/** The package clause of another module cannot be read, so go by convention: `go-yaml.v3` and `yaml/v3` are `yaml`. */
function conventionalName(importPath: string): string {
  // Versions 0 and 1 of a module have no suffix, so a `v1` is the name of a package.
  const last = baseName(importPath.replace(/\/v([2-9]|[1-9]\d+)$/, ""));
  return last.replace(/^go-|[-.]go$|\.v\d+$/g, "").replace(/\W/g, "");
}
