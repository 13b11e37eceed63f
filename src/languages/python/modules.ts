/**
 * Finds the file that an import names. Python searches `sys.path`, which only exists at run time, so this searches
 * the folders that would be on it: those that manifests name, and those that a file can be run from.
 */

import {
  folderOf,
  foldersAbove,
  isWithin,
  joinPath,
  nearest,
  pathIn,
  type RepoPath,
  relativePath,
} from "../../base/paths.ts";
import { checkoutOf, foldersNeededBy, inOneCheckout } from "../../builds/siblings/providers.ts";
import { PYPI } from "../../builds/systems/python/ecosystem.ts";
import { allSourceRoots, type SourceRoot, sourceRootsOf } from "../../builds/systems/python/roots.ts";
import { roleOf } from "../../scan/roles.ts";
import type { ModuleRequest } from "../../syntax/facts/expressions.ts";
import type { LocalModule, ModuleTarget, SourceProject } from "../language.ts";
import { isStandardModule } from "./standard-modules.ts";

/** Marks the imports of a file that is run directly, which puts its folder on the path even within a package. */
export const SCRIPT_STYLE = "script";

/** The specifier is no module, but the end of the path of a folder that the file adds to `sys.path`. */
export const PATH_STYLE = "path";

const UNRESOLVED: ModuleTarget = { kind: "unresolved" };
const PACKAGE_FILE = /(?:^|\/)__init__\.pyi?$/;
/** A namespace package is named by its folders, each after a character that no path holds. */
const FOLDER_MARK = "\0";

export function resolveModule(request: ModuleRequest, from: RepoPath, project: SourceProject): ModuleTarget {
  const { specifier } = request;
  if (request.style !== undefined && request.style !== SCRIPT_STYLE) return UNRESOLVED;
  if (specifier.startsWith(".")) return resolveRelative(specifier, from, project) ?? UNRESOLVED;
  const top = specifier.split(".")[0] ?? specifier;
  const { declared, likely } = project.cached(searchPathOf, folderOf(from));
  if (isStandardModule(top)) {
    const shadow = moduleUnder(declared, specifier, project);
    return shadow?.kind === "file" && shadow.path !== from ? shadow : { kind: "external", name: specifier };
  }
  const beside = request.style === SCRIPT_STYLE ? [{ folder: folderOf(from), prefix: "" }] : [];
  const roots = [...project.cached(foldersAddedBy, from), ...likely, ...beside];
  // A script named after the library that it uses does not mean to import itself.
  const others = roots.filter(({ folder }) => joinPath(folder, `${top}.py`) !== from);
  const own = moduleUnder(others, specifier, project);
  if (own?.kind === "file") return own;
  const found = inOtherProjects(specifier, from, project, own);
  if (found) return found;
  if (moduleUnder(others, top, project)?.kind === "file") return UNRESOLVED;
  return { kind: "external", name: specifier, package: `pypi/${top}` };
}

export function submodule(parent: LocalModule, name: string, project: SourceProject): LocalModule | undefined {
  const folders = foldersOf(parent).map((folder) => joinPath(folder, name));
  return moduleAt(folders, project);
}

function foldersOf(module: LocalModule): RepoPath[] {
  if (module.kind === "namespace") return module.name.split(FOLDER_MARK).slice(1) as RepoPath[];
  return PACKAGE_FILE.test(module.path) ? [folderOf(module.path)] : [];
}

function resolveRelative(specifier: string, from: RepoPath, project: SourceProject): LocalModule | undefined {
  const rest = specifier.replace(/^\.+/, "");
  const base = foldersAbove(from)[specifier.length - rest.length - 1];
  if (base === undefined) return undefined;
  if (rest) return moduleAt([joinPath(base, ...rest.split("."))], project);
  return fileAmong([joinPath(base, "__init__")], project) ?? namespaceOf([base]);
}

function foldersAddedBy(project: SourceProject, from: RepoPath): SourceRoot[] {
  const endings = project.modulesNamedBy(from).filter(({ style }) => style === PATH_STYLE);
  return endings.flatMap(({ specifier }) => {
    const folders = foldersAbove(from).flatMap((above) => joinPath(above, specifier) ?? []);
    const folder = folders.find((candidate) => project.hasFolder(candidate));
    return folder ? [{ folder, prefix: "" }] : [];
  });
}

interface SearchPath {
  /** The roots of the projects around the folder. Only these can hide the standard library. */
  readonly declared: readonly SourceRoot[];
  readonly likely: readonly SourceRoot[];
}

function searchPathOf(project: SourceProject, folder: RepoPath): SearchPath {
  // From above a checkout, the folders of its siblings would pass for packages.
  const top = checkoutOf(project, folder);
  const around = [folder, ...foldersAbove(folder)].filter((path) => isWithin(path, top));
  const isPackage = (path: RepoPath): boolean => fileAmong([joinPath(path, "__init__")], project) !== undefined;
  const outermostPackage = around.findLastIndex((path) => path !== top && isPackage(path));
  const plain = (paths: readonly RepoPath[]): SourceRoot[] => paths.map((path) => ({ folder: path, prefix: "" }));
  const declared = around.flatMap((path) => sourceRootsOf(project, path));
  const outside = around.slice(outermostPackage + 1);
  // Within a package, a folder without `__init__.py` is more often a subpackage than a place for scripts.
  const within = around.slice(0, outermostPackage + 1).filter((path) => !isPackage(path));
  const sources = outside.flatMap((path) => joinPath(path, "src") ?? []).filter((path) => project.hasFolder(path));
  return {
    declared,
    likely: [...plain(outside.slice(0, 1)), ...declared, ...plain([...outside.slice(1), ...sources, ...within])],
  };
}

/** Projects of one checkout install each other and the siblings that they require. Each may add to a namespace package. */
function inOtherProjects(
  specifier: string,
  from: RepoPath,
  project: SourceProject,
  ownNamespace: LocalModule | undefined,
): ModuleTarget | undefined {
  const isNear = (folder: RepoPath): boolean => inOneCheckout(project, from, folder);
  const roots = project.cached(allSourceRoots, "").filter(({ folder }) => !isWithin(from, folder) && isNear(folder));
  const siblings = [...foldersNeededBy(project, PYPI, from)].filter((folder) => !isNear(folder));
  const modules = [
    ...roots.flatMap((root) => moduleUnder([root], specifier, project) ?? []),
    ...siblings.flatMap((folder) => installedModule(folder, specifier, project) ?? []),
  ];
  const paths = new Set(modules.flatMap((module) => (module.kind === "file" ? module.path : [])));
  const [path, rival] = nearest(from, [...paths], (candidate) => candidate);
  if (path !== undefined && !ownNamespace) return rival === undefined ? { kind: "file", path } : UNRESOLVED;
  const parts = [ownNamespace ?? [], modules].flat().filter((module) => module.kind === "namespace");
  return namespaceOf(parts.flatMap(foldersOf));
}

/** What installing a project gives: not its tests, nor the scripts beside its folder of packages. */
function installedModule(home: RepoPath, name: string, project: SourceProject): LocalModule | undefined {
  const isProduct = (path: RepoPath): boolean => !["test", "doc"].includes(roleOf(relativePath(home, path), ""));
  const roots = sourceRootsOf(project, home).filter(({ folder }) => isProduct(pathIn(folder, "module.py")));
  const inner = roots.filter(({ folder }) => folder !== home && project.cached(foldersWithCode, "").has(folder));
  const [top = name] = name.split(".");
  const init = pathIn(home, `${top}/__init__.py`);
  const isAtTop = !/^(setup|conftest)$/.test(top) && isProduct(init) && (inner.length === 0 || project.hasFile(init));
  return moduleUnder(isAtTop ? roots : inner, name, project);
}

function moduleUnder(roots: readonly SourceRoot[], name: string, project: SourceProject): LocalModule | undefined {
  const stems = roots
    .filter(({ prefix }) => !prefix || name === prefix || name.startsWith(`${prefix}.`))
    .map(({ folder, prefix }) => joinPath(folder, ...name.slice(prefix.length).split(".")));
  return moduleAt(stems, project);
}

/** A package wins over a module, and either over a plain folder earlier on the path. */
function moduleAt(stems: readonly (RepoPath | undefined)[], project: SourceProject): LocalModule | undefined {
  const known = stems.filter((stem) => stem !== undefined);
  const file = fileAmong(
    known.flatMap((stem) => [joinPath(stem, "__init__"), stem]),
    project,
  );
  const holdsCode = (folder: RepoPath): boolean =>
    project.hasFolder(folder) && project.cached(foldersWithCode, "").has(folder);
  return file ?? namespaceOf(known.filter(holdsCode));
}

/** The source wins over its stub, since that is the code a reader wants. */
export function fileAmong(stems: readonly (RepoPath | undefined)[], project: SourceProject): LocalModule | undefined {
  const paths = stems.flatMap((stem) => (stem ? ([`${stem}.py`, `${stem}.pyi`] as RepoPath[]) : []));
  const path = paths.find((candidate) => project.hasFile(candidate));
  return path && { kind: "file", path };
}

function namespaceOf(folders: readonly RepoPath[]): LocalModule | undefined {
  const name = [...new Set(folders)].map((folder) => FOLDER_MARK + folder).join("");
  return name ? { kind: "namespace", name, files: [] } : undefined;
}

function foldersWithCode(project: SourceProject): ReadonlySet<RepoPath> {
  return new Set([...project.filesWithExtension(".py"), ...project.filesWithExtension(".pyi")].flatMap(foldersAbove));
}
