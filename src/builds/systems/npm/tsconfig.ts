/** Reads `tsconfig.json` and `jsconfig.json`, and finds the one that governs a file. */
import { baseName, folderOf, joinPath, type RepoPath, ROOT } from "../../../base/paths.ts";
import { globMatcher } from "../../manifests/globs.ts";
import { readJson } from "../../manifests/json.ts";
import { entriesAt, listAt, stringAt, stringsAt, valueAt } from "../../manifests/manifest.ts";
import type { Project } from "../../manifests/project.ts";
import { mappedTargets, parseSpecifier } from "./package-json.ts";
import { localPackage } from "./workspaces.ts";

/** With what it extends applied, and every path taken from the root of the repository. */
export interface Tsconfig {
  readonly baseUrl?: RepoPath;
  /** A pattern and each of its targets may hold one `*`. */
  readonly paths: readonly { readonly pattern: string; readonly targets: readonly RepoPath[] }[];
  readonly rootDir?: RepoPath;
  readonly rootDirs: readonly RepoPath[];
  /** `outDir` and `declarationDir`. */
  readonly outputFolders: readonly RepoPath[];
  readonly customConditions: readonly string[];
  readonly references: readonly RepoPath[];
  includes(file: RepoPath): boolean;
}

/** One file of an `extends` chain, or one setting in it. Relative paths start at `folder`. */
interface Written {
  readonly folder: RepoPath;
  readonly data: unknown;
}

const CONFIG_NAMES = ["tsconfig.json", "jsconfig.json"];
const CONFIG_DIR = /^\$\{configDir\}/;

/** As an editor does: the nearest that includes the file, itself or by a reference. Failing that, the nearest. */
export function tsconfigFor(project: Project, file: RepoPath): Tsconfig | undefined {
  const candidates = project.cached(configsAround, folderOf(file));
  return candidates.find((config) => config.includes(file)) ?? candidates[0];
}

/** Every `tsconfig*.json` in a folder. */
export function tsconfigsIn(project: Project, folder: RepoPath): Tsconfig[] {
  const paths = project.filesIn(folder).filter((path) => /^tsconfig\b.*\.json$/.test(baseName(path)));
  return paths.map((path) => project.cached(readTsconfig, path));
}

function configsAround(project: Project, folder: RepoPath): readonly Tsconfig[] {
  const paths = new Set(CONFIG_NAMES.flatMap((name) => existing(project, joinPath(folder, name)) ?? []));
  // A set visits what is added while it is iterated, and each entry once.
  for (const path of paths) for (const reference of project.cached(readTsconfig, path).references) paths.add(reference);
  const outer = folder === ROOT ? [] : project.cached(configsAround, folderOf(folder));
  return [...Array.from(paths, (path) => project.cached(readTsconfig, path)), ...outer];
}

function readTsconfig(project: Project, path: RepoPath): Tsconfig {
  const home = folderOf(path);
  const chain = readChain(project, path, new Set());
  const setting = (...keys: string[]): Written | undefined => {
    const layer = chain.find(({ data }) => valueAt(data, ...keys) !== undefined);
    return layer && { folder: layer.folder, data: valueAt(layer.data, ...keys) };
  };
  const located = (written: Written | undefined): RepoPath[] =>
    stringsAt(written?.data).flatMap((entry) => {
      const folder = CONFIG_DIR.test(entry) ? home : (written?.folder ?? home);
      return joinPath(folder, entry.replace(CONFIG_DIR, ".").replaceAll("\\", "/")) ?? [];
    });
  const option = (name: string): RepoPath[] => located(setting("compilerOptions", name));

  const [baseUrl] = option("baseUrl");
  const paths = setting("compilerOptions", "paths");
  const [files, include] = [setting("files"), setting("include")];
  const listed = new Set(located(files));
  const included = treeMatcher(files || include ? located(include) : [home]);
  const excluded = treeMatcher(located(setting("exclude")));
  return {
    baseUrl,
    paths: entriesAt(paths?.data).map(([pattern, data]) => ({
      pattern,
      targets: located({ folder: baseUrl ?? paths?.folder ?? home, data }),
    })),
    rootDir: option("rootDir")[0],
    rootDirs: option("rootDirs"),
    outputFolders: [...option("outDir"), ...option("declarationDir")],
    customConditions: stringsAt(setting("compilerOptions", "customConditions")?.data),
    references: listAt(chain[0]?.data, "references").flatMap(
      (reference) => configAt(project, joinPath(home, stringAt(reference, "path") ?? ".")) ?? [],
    ),
    includes: (file) => listed.has(file) || (included(file) && !excluded(file)),
  };
}

/** A file and all that it extends, the overriding ones first. */
function readChain(project: Project, path: RepoPath, seen: Set<RepoPath>): Written[] {
  if (seen.has(path)) return [];
  seen.add(path);
  const folder = folderOf(path);
  const { data } = readJson(project, path);
  const bases = stringsAt(data, "extends").flatMap((specifier) => extendedConfig(project, folder, specifier) ?? []);
  return [{ folder, data }, ...bases.reverse().flatMap((base) => readChain(project, base, seen))];
}

function extendedConfig(project: Project, folder: RepoPath, specifier: string): RepoPath | undefined {
  const named = parseSpecifier(specifier);
  if (!named) return configAt(project, joinPath(folder, specifier.replaceAll("\\", "/")));
  const owner = localPackage(project, folder, named.name);
  if (!owner) return undefined;
  const [target = named.subpath] = mappedTargets(owner, named.subpath, ["types", "require", "node"]);
  return configAt(project, joinPath(owner.folder, target));
}

/** The path may leave out `.json`, or name the folder of a `tsconfig.json`. */
function configAt(project: Project, path: RepoPath | undefined): RepoPath | undefined {
  if (path === undefined) return undefined;
  const candidates = [path, joinPath(ROOT, `${path}.json`), joinPath(path, "tsconfig.json")];
  return candidates.find((candidate) => existing(project, candidate)?.endsWith(".json"));
}

function existing(project: Project, path: RepoPath | undefined): RepoPath | undefined {
  return path && project.hasFile(path) ? path : undefined;
}

/** A glob that matches a folder takes in all below it. Only `*` and `?` are special. */
function treeMatcher(globs: readonly RepoPath[]): (file: string) => boolean {
  const escaped = globs.map((glob) => glob.replace(/[[\](){}]/g, "\\$&"));
  return globMatcher(escaped.flatMap((glob) => (glob ? [glob, `${glob}/**`] : ["**"])));
}
