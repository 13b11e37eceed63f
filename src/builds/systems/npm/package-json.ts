/** Reads `package.json`. */
import * as resolver from "resolve.exports";
import { folderOf, pathIn, type RepoPath, ROOT } from "../../../base/paths.ts";
import { readJson } from "../../manifests/json.ts";
import { entriesAt, stringAt, stringsAt, valueAt } from "../../manifests/manifest.ts";
import type { Project } from "../../manifests/project.ts";

export interface Package {
  readonly folder: RepoPath;
  readonly name?: string;
  /** The version or location asked for, by name, of every kind of dependency. */
  readonly dependencies: ReadonlyMap<string, string>;
  /** Globs for the folders of the workspace's members. */
  readonly workspaces: readonly string[];
  /** The files that `source`, `module` and `main` name, in that order. */
  readonly entries: readonly string[];
  readonly types?: string;
  readonly exports?: unknown;
  readonly imports?: unknown;
}

export interface PackageSpecifier {
  readonly name: string;
  /** `.`, or a path that starts with `./`. */
  readonly subpath: string;
}

const DEPENDENCY_FIELDS = ["peerDependencies", "optionalDependencies", "devDependencies", "dependencies"];

export function packageIn(project: Project, folder: RepoPath): Package | undefined {
  return project.cached(readPackage, folder);
}

/** The packages that hold a folder, innermost first. */
export function packagesAround(project: Project, folder: RepoPath): readonly Package[] {
  return project.cached(findPackagesAround, folder);
}

/** Nothing when the specifier cannot start with the name of a package. */
export function parseSpecifier(specifier: string): PackageSpecifier | undefined {
  const [, name, path = ""] = /^((?:@[\w-][\w.-]*\/)?[\w-][\w.-]*)(\/.*)?$/.exec(specifier) ?? [];
  return name === undefined ? undefined : { name, subpath: `.${path}` };
}

/** What `exports` maps a subpath to, or `imports` a name that starts with `#`. */
export function mappedTargets(manifest: Package, entry: string, conditions: readonly string[]): readonly string[] {
  const { exports, imports } = manifest;
  try {
    return resolver.resolve({ name: manifest.name ?? "", exports, imports }, entry, { conditions, unsafe: true }) ?? [];
  } catch {
    // The library throws when nothing matches.
    return [];
  }
}

function readPackage(project: Project, folder: RepoPath): Package | undefined {
  const path = pathIn(folder, "package.json");
  if (!project.hasFile(path)) return undefined;
  const { data } = readJson(project, path);
  const dependencies = DEPENDENCY_FIELDS.flatMap((field) => entriesAt(data, field));
  return {
    folder,
    name: stringAt(data, "name"),
    dependencies: new Map(dependencies.map(([name, version]) => [name, typeof version === "string" ? version : ""])),
    workspaces: [...stringsAt(data, "workspaces"), ...stringsAt(data, "workspaces", "packages")],
    entries: ["source", "module", "main"].flatMap((field) => stringAt(data, field) ?? []),
    types: stringAt(data, "types") ?? stringAt(data, "typings"),
    exports: valueAt(data, "exports") ?? undefined,
    imports: valueAt(data, "imports") ?? undefined,
  };
}

function findPackagesAround(project: Project, folder: RepoPath): readonly Package[] {
  const outer = folder === ROOT ? [] : packagesAround(project, folderOf(folder));
  const own = packageIn(project, folder);
  return own ? [own, ...outer] : outer;
}
