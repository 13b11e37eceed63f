/** Finds the file or crate that a module name stands for. */

import type { RepoPath } from "../../base/paths.ts";
import { siblingFolder } from "../../builds/siblings/providers.ts";
import { CARGO } from "../../builds/systems/cargo/ecosystem.ts";
import { type Dependency, packageFolderOf, packageIn } from "../../builds/systems/cargo/package.ts";
import { crateName, type Target } from "../../builds/systems/cargo/targets.ts";
import type { ModuleRequest } from "../../syntax/facts/expressions.ts";
import type { ModuleTarget, SourceProject } from "../language.ts";
import { loadModule, type ModulePlace, placeOf } from "./crates.ts";
import { exportedMacro, macroInScope } from "./macro-scopes.ts";
import { decodeModulePath } from "./module-paths.ts";
import { MODULE_STYLES } from "./paths.ts";

const UNRESOLVED: ModuleTarget = { kind: "unresolved" };
/** Unlike an unresolved module, this is known to lack every name. */
const EMPTY_MODULE: ModuleTarget = { kind: "namespace", name: "", files: [] };

/** `std` re-exports all of `core` and `alloc`, so one name serves for the three. */
const BUILT_IN_CRATES = new Map<string, ModuleTarget>([
  ["std", { kind: "external", name: "std" }],
  ["core", { kind: "external", name: "std" }],
  ["alloc", { kind: "external", name: "std" }],
  ["proc_macro", { kind: "external", name: "proc_macro" }],
  ["test", { kind: "external", name: "test" }],
]);

export function resolveModule(
  { specifier, style }: ModuleRequest,
  from: RepoPath,
  project: SourceProject,
): ModuleTarget {
  if (style === MODULE_STYLES.crate) return ambientModule(specifier, from, project) ?? UNRESOLVED;
  if (style === MODULE_STYLES.macroDefinition) return { kind: "file", path: from };
  const place = placeOf(project, from);
  if (style === MODULE_STYLES.macroUse) return macroHome(project, place, specifier) ?? EMPTY_MODULE;
  if (style === MODULE_STYLES.declared) return fileOf(loadModule(project, place, decodeModulePath(specifier)));
  return specifier === "crate" ? { kind: "file", path: place.root } : ancestor(place, specifier.split("::").length);
}

export function ambientModule(name: string, from: RepoPath, project: SourceProject): ModuleTarget | undefined {
  const folder = packageFolderOf(project, from);
  const crate =
    (folder === undefined ? undefined : project.cached(readCrates, folder).get(name)) ?? BUILT_IN_CRATES.get(name);
  if (crate || (folder !== undefined && packageIn(project, folder)?.edition !== "2015")) return crate;
  // In the 2015 edition a `use` path starts from the root of the crate.
  const root = placeOf(project, placeOf(project, from).root);
  const module = loadModule(project, root, [{ name }]);
  return module && fileOf(module);
}

/** A plain name may also come from a crate under `#[macro_use]` or a glob. */
function macroHome(project: SourceProject, from: ModulePlace, specifier: string): ModuleTarget | undefined {
  const [head = "", name] = specifier.split("::");
  const inCrate = (crate: string, macro: string): ModuleTarget | undefined => {
    if (crate === "crate" || crate === "$crate") return exportedMacro(project, from.root, macro);
    const library = ambientModule(crate, from.file, project);
    return library?.kind === "file" ? exportedMacro(project, library.path, macro) : undefined;
  };
  if (name !== undefined) return inCrate(head, name);
  return (
    macroInScope(project, from, head) ??
    [from.file, from.root]
      .flatMap((file) => project.modulesNamedBy(file))
      .map(({ style, specifier: crate }) => (style === MODULE_STYLES.crate ? inCrate(crate, head) : undefined))
      .find((home) => home)
  );
}

function fileOf(place: ModulePlace | undefined): ModuleTarget {
  return place ? { kind: "file", path: place.file } : UNRESOLVED;
}

function ancestor({ parent }: ModulePlace, steps: number): ModuleTarget {
  if (!parent) return UNRESOLVED;
  const depth = parent.inside.length + 1 - steps;
  if (depth < 0) return ancestor(parent.place, -depth);
  return { kind: "file", path: parent.place.file, inside: parent.inside.slice(0, depth) };
}

/** The crates that a package's code can name: its own library and its dependencies. */
function readCrates(project: SourceProject, folder: RepoPath): ReadonlyMap<string, ModuleTarget> {
  const crates = new Map(
    (packageIn(project, folder)?.dependencies ?? []).map((entry) => crateOf(project, folder, entry)),
  );
  const own = libraryIn(project, folder);
  if (own && !crates.has(own.name)) crates.set(own.name, { kind: "file", path: own.root });
  return crates;
}

function crateOf(project: SourceProject, user: RepoPath, dependency: Dependency): [string, ModuleTarget] {
  const { packageName, rename, version, path } = dependency;
  const published = { name: path === undefined ? packageName : undefined, version };
  const folder = dependency.folder ?? siblingFolder(project, CARGO, user, published);
  const library = folder === undefined ? undefined : libraryIn(project, folder);
  if (library) return [rename ?? library.name, { kind: "file", path: library.root }];
  const name = crateName(packageName);
  return [rename ?? name, { kind: "external", name, package: `cargo/${packageName}` }];
}

function libraryIn(project: SourceProject, folder: RepoPath): Target | undefined {
  return packageIn(project, folder)?.targets.find(({ kind }) => kind === "lib");
}
