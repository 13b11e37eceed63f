/**
 * Resolves a module specifier as TypeScript, Node and bundlers do.
 *
 * Invariant: `node_modules` is never read, so the result is the same before and after an install.
 */

import { isBuiltin } from "node:module";
import { unique } from "../../base/collections.ts";
import { folderOf, isWithin, joinPath, type RepoPath, ROOT } from "../../base/paths.ts";
import { siblingPackages } from "../../builds/systems/npm/ecosystem.ts";
import {
  mappedTargets,
  type Package,
  packageIn,
  packagesAround,
  parseSpecifier,
} from "../../builds/systems/npm/package-json.ts";
import { type Tsconfig, tsconfigFor } from "../../builds/systems/npm/tsconfig.ts";
import { localPackage } from "../../builds/systems/npm/workspaces.ts";
import type { ModuleRequest } from "../../syntax/facts/expressions.ts";
import type { ModuleTarget, SourceProject } from "../language.ts";
import { bundlerAliasesIn } from "./bundler-aliases.ts";
import {
  CONVENTIONAL_ALIASES,
  findBundledEntry,
  findEntry,
  findModule,
  findTarget,
  firstFound,
  pathBelow,
  type Search,
} from "./files.ts";
import { CONTEXT_STYLE, GLOB_STYLE, resolveContext, resolveGlobs } from "./globs.ts";
import { REQUIRE_STYLE } from "./imports.ts";

interface Importer extends Search {
  readonly project: SourceProject;
  readonly folder: RepoPath;
  readonly config: Tsconfig | undefined;
  readonly loader: "import" | "require";
}

const UNRESOLVED: ModuleTarget = { kind: "unresolved" };
const RELATIVE = /^\.\.?(?:\/|$)/;
const NAMES_FOLDER = /(?:^|\/)\.{0,2}$/;
const SCHEME = /^[a-z][a-z\d+-]*:/;

/** React Native takes `Button.ios.js` for `./Button`. */
const PLATFORMS = ["native", "ios", "android", "web"];

/** Modules that SvelteKit generates. */
const SVELTEKIT_MODULE = /^(?:\$app\/|\$env\/|\$service-worker$|\.\/\$types(?:\.js)?$)/;

export function resolveModule(request: ModuleRequest, from: RepoPath, project: SourceProject): ModuleTarget {
  if (request.style === GLOB_STYLE) return resolveGlobs(request.specifier, from, project);
  if (request.style === CONTEXT_STYLE) return resolveContext(request.specifier, from, project);
  const importer: Importer = {
    project,
    prefers: /\.[cm]?jsx?$/.test(from) ? "javascript" : "typescript",
    folder: folderOf(from),
    config: project.cached(tsconfigFor, from),
    loader: request.style === REQUIRE_STYLE ? "require" : "import",
  };
  // Bundlers take options after a question mark.
  const specifier = request.specifier.replace(/\?.*/, "");
  const installed = specifier.split("node_modules/").slice(1).at(-1);
  if (installed) return externalPackage(installed);
  const isRelative = RELATIVE.test(specifier);
  const file = fileTarget(
    isRelative
      ? findRelative(importer, specifier)
      : (findConfigured(importer, specifier) ?? findBundlerAliased(importer, specifier)),
  );
  if (file) return file;
  if (SVELTEKIT_MODULE.test(specifier)) return { kind: "external", name: specifier, package: "npm/@sveltejs/kit" };
  return isRelative ? UNRESOLVED : resolveBare(importer, specifier);
}

function findRelative(importer: Importer, specifier: string): RepoPath | undefined {
  const path = joinPath(importer.folder, specifier);
  if (path === undefined) return undefined;
  const find = NAMES_FOLDER.test(specifier) ? findEntry : findModule;
  return (
    find(importer, path) ??
    findInRootDirs(importer, path) ??
    findUnbuilt(importer, path) ??
    firstFound(PLATFORMS, (platform) => findModule(importer, joinPath(ROOT, `${path}.${platform}`)))
  );
}

/** The folders of `rootDirs` are merged into one when the code runs. */
function findInRootDirs(importer: Importer, path: RepoPath): RepoPath | undefined {
  const roots = importer.config?.rootDirs ?? [];
  return firstFound(roots, (home) =>
    isWithin(path, home)
      ? firstFound(roots, (root) => findModule(importer, joinPath(root, pathBelow(home, path))))
      : undefined,
  );
}

/** A script or a test may import its package's build output. */
function findUnbuilt(importer: Importer, path: RepoPath): RepoPath | undefined {
  const owner = packagesAround(importer.project, folderOf(path))[0]?.folder;
  if (owner === undefined || !/^(?:dist|build|out|lib)\//.test(pathBelow(owner, path))) return undefined;
  return findTarget(importer, owner, [pathBelow(owner, path)]);
}

/** By `paths`, where an exact pattern wins and then the longest prefix; else under `baseUrl`. */
function findConfigured(importer: Importer, specifier: string): RepoPath | undefined {
  const { config } = importer;
  if (!config) return undefined;
  let best: { rank: number; paths: RepoPath[] } | undefined;
  for (const { pattern, targets } of config.paths) {
    const [prefix = "", suffix] = pattern.split("*");
    const rank = suffix === undefined ? Number.POSITIVE_INFINITY : prefix.length;
    const rest = specifier.slice(prefix.length);
    const matches = specifier.startsWith(prefix) && (suffix === undefined ? rest === "" : rest.endsWith(suffix));
    if (!matches || (best && best.rank >= rank)) continue;
    const star = rest.slice(0, rest.length - (suffix?.length ?? 0));
    best = { rank, paths: targets.flatMap((target) => joinPath(ROOT, target.split("*").join(star)) ?? []) };
  }
  const mapped = firstFound(best?.paths ?? [], (path) => findModule(importer, path) ?? findUnbuilt(importer, path));
  if (mapped || config.baseUrl === undefined || isBuiltin(specifier)) return mapped;
  return findModule(importer, joinPath(config.baseUrl, specifier));
}

/** By the configs in the folder of the importer's package. */
function findBundlerAliased(importer: Importer, specifier: string): RepoPath | undefined {
  const { project, folder } = importer;
  const home = packagesAround(project, folder)[0]?.folder ?? ROOT;
  return firstFound(project.cached(bundlerAliasesIn, home), ({ name, target }) =>
    specifier === name || specifier.startsWith(`${name}/`)
      ? findModule(importer, joinPath(target, `.${specifier.slice(name.length)}`))
      : undefined,
  );
}

function resolveBare(importer: Importer, specifier: string): ModuleTarget {
  const { project, folder } = importer;
  if (specifier.startsWith("npm:")) return externalPackage(specifier.slice("npm:".length).replace(/(?<=.)@[^/]*/, ""));
  if (SCHEME.test(specifier) || isBuiltin(specifier))
    return { kind: "external", name: specifier.replace(/^node:/, "") };
  if (specifier.startsWith("#")) return resolvePrivate(importer, specifier);

  const around = packagesAround(project, folder);
  const home = around[0]?.folder ?? ROOT;
  const named = parseSpecifier(specifier);
  if (!named) return fileTarget(findAliased(importer, home, specifier)) ?? UNRESOLVED;
  const own = localPackage(project, folder, named.name);
  const [sibling, rival] = own ? [] : siblingPackages(project, folder, named.name);
  if (rival) return UNRESOLVED;
  const local = own ?? (sibling && packageIn(project, sibling.folder));
  if (local) return fileTarget(findInPackage(importer, local, named.subpath)) ?? UNRESOLVED;

  // An undeclared name that is also a path in the package may be a bundler's alias as well as a dependency.
  // The alias may also be its first segment alone, as `@app` for `src`.
  const isDeclared = around.some(({ dependencies }) => dependencies.has(named.name));
  const paths = [specifier, specifier.slice(specifier.indexOf("/") + 1)];
  const isInPackage = (path: string): boolean =>
    ["src", "."].some((base) => findModule(importer, joinPath(home, base, path)));
  const mayBeAlias = !isDeclared && paths.some(isInPackage);
  return mayBeAlias ? UNRESOLVED : externalPackage(specifier);
}

/** A name in the `imports` of the nearest package, which maps to one of its files or to a dependency. */
function resolvePrivate(importer: Importer, specifier: string): ModuleTarget {
  const owner = packagesAround(importer.project, importer.folder)[0];
  if (!owner) return UNRESOLVED;
  const targets = targetsOf(importer, owner, specifier);
  const files = targets.filter((target) => RELATIVE.test(target));
  const dependency = targets.find((target) => !/^[.#]/.test(target));
  return (
    fileTarget(findTarget(importer, owner.folder, files)) ??
    (dependency ? resolveBare(importer, dependency) : UNRESOLVED)
  );
}

function findInPackage(importer: Importer, owner: Package, subpath: string): RepoPath | undefined {
  const { folder } = owner;
  if (owner.exports === undefined) {
    if (subpath === ".") return findEntry(importer, folder);
    return findModule(importer, joinPath(folder, subpath)) ?? findTarget(importer, folder, [subpath]);
  }
  const targets = targetsOf(importer, owner, subpath);
  if (targets.length === 0) return undefined;
  const found = findTarget(importer, folder, targets);
  return found ?? (subpath === "." ? findBundledEntry(importer, folder) : findTarget(importer, folder, [subpath]));
}

/** The targets under the importer's own conditions, then under those that other tools would use. */
function targetsOf({ config, prefers, loader }: Importer, owner: Package, entry: string): string[] {
  const own = [...(config?.customConditions ?? []), "source", "node", loader];
  const typed = [...own, "types"];
  const others = ["import", "require", "browser", "svelte"];
  const attempts = prefers === "typescript" ? [typed, own, others] : [own, others, typed];
  return unique(attempts.flatMap((conditions) => mappedTargets(owner, entry, conditions)));
}

function findAliased(importer: Importer, home: RepoPath, specifier: string): RepoPath | undefined {
  const [alias = "", ...path] = specifier.split("/");
  return firstFound(CONVENTIONAL_ALIASES.get(alias) ?? [], (base) =>
    findModule(importer, joinPath(home, base, ...path)),
  );
}

function externalPackage(specifier: string): ModuleTarget {
  const named = parseSpecifier(specifier);
  return named ? { kind: "external", name: specifier, package: `npm/${named.name}` } : UNRESOLVED;
}

function fileTarget(path: RepoPath | undefined): ModuleTarget | undefined {
  return path === undefined ? undefined : { kind: "file", path };
}
