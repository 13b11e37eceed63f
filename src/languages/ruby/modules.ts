/** Finds the file that `require` and its relatives load. */

import { unique } from "../../base/collections.ts";
import { baseName, folderOf, foldersAbove, joinPath, nearest, type RepoPath } from "../../base/paths.ts";
import { areSiblings, canUse } from "../../builds/siblings/providers.ts";
import { RUBYGEMS } from "../../builds/systems/bundler/ecosystem.ts";
import { gemLoadPaths } from "../../builds/systems/bundler/load-paths.ts";
import { type Expression, global, instance, type ModuleRequest } from "../../syntax/facts/expressions.ts";
import type { ModuleTarget, SourceProject } from "../language.ts";

/** The path starts at the folder of the requiring file, not on the load path. */
export const RELATIVE_STYLE = "relative";

/** The specifier is no path, but the dotted name of a module that is mixed into all code. */
export const MIXIN_STYLE = "mixin";

/** The specifier is a folder that the file adds to the load path. */
export const LOAD_PATH_STYLE = "load path";

const STANDARD_LIBRARY = new Set(
  `abbrev base64 benchmark bigdecimal bundler cgi continuation coverage csv date delegate did_you_mean digest drb
  English erb etc expect fcntl fiber fiddle fileutils find forwardable getoptlong io ipaddr irb json kconv logger matrix
  mkmf monitor mutex_m net nkf objspace observer open-uri open3 openssl optparse ostruct pathname pp prettyprint prime
  pstore psych pty random rbconfig rdoc readline reline resolv ripper rubygems securerandom set shellwords singleton
  socket stringio strscan syslog tempfile thread time timeout tmpdir tsort un uri weakref yaml zlib`.split(/\s+/),
);

/** Test runners add these to the load path of the tests within them. */
const TEST_FOLDERS = new Set(["spec", "test"]);
const UNRESOLVED: ModuleTarget = { kind: "unresolved" };

export function resolveModule(
  { specifier, style }: ModuleRequest,
  from: RepoPath,
  project: SourceProject,
): ModuleTarget {
  if (style !== undefined && style !== RELATIVE_STYLE) return UNRESOLVED;
  const fileName = /\.(?:rb|rake)$/.test(specifier) ? specifier : `${specifier}.rb`;
  const filesUnder = (folders: readonly (RepoPath | undefined)[]): RepoPath[] =>
    folders
      .flatMap((folder) => (folder === undefined ? [] : (joinPath(folder, fileName) ?? [])))
      .filter((path) => project.hasFile(path));
  const firstOf = ([path]: readonly RepoPath[]): ModuleTarget => (path ? { kind: "file", path } : UNRESOLVED);

  if (style === RELATIVE_STYLE) return firstOf(filesUnder([folderOf(from)]));
  // Such a path starts at the working directory, which is taken to be a folder around the file.
  if (specifier.startsWith(".")) return firstOf(filesUnder(foldersAbove(from)));

  const bundled = filesUnder(project.cached(gemLoadPaths, "")).filter(
    (path) => !areSiblings(project, from, path) || canUse(project, RUBYGEMS, from, path),
  );
  const inGems = nearest(from, unique(bundled), (path) => path);
  const added = project.modulesNamedBy(from).filter((request) => request.style === LOAD_PATH_STYLE);
  const own = filesUnder([
    ...added.map((request) => joinPath(folderOf(from), request.specifier)),
    ...foldersAbove(from).map((folder) => joinPath(folder, "lib")),
  ]);
  if (own.length > 0) return firstOf(own);
  if (inGems.length === 1) return firstOf(inGems);
  const testFolders = foldersAbove(from).filter((folder) => TEST_FOLDERS.has(baseName(folder)));
  const others = filesUnder(testFolders).filter((path) => path !== from);
  if (others.length > 0 || inGems.length > 0) return firstOf(others);
  const top = specifier.split("/")[0]?.replace(/\.(?:rb|so)$/, "") ?? specifier;
  return { kind: "external", name: specifier, package: STANDARD_LIBRARY.has(top) ? undefined : `gem/${top}` };
}

/** The modules mixed into all code by the file, by those that it requires, by those that they do, and by its suite. */
export function globalMixins(from: RepoPath, project: SourceProject): Expression[] {
  const direct = project.cached(requiredBy, from);
  const suite = foldersAbove(from).find((folder) => TEST_FOLDERS.has(baseName(folder)));
  const setup = suite === undefined ? [] : project.cached(setupOf, suite);
  const paths = unique([from, ...direct, ...direct.flatMap((path) => project.cached(requiredBy, path)), ...setup]);
  const requests = paths.flatMap((path) => project.modulesNamedBy(path).filter(({ style }) => style === MIXIN_STYLE));
  return unique(requests.map(({ specifier }) => specifier)).flatMap((name) => [instance(global(name)), global(name)]);
}

/** A gem keeps the source of `Shop::Order` in `lib/shop/order.rb`. Any other file only adds to it. */
export function reopens(path: RepoPath, qualifiedName: string): boolean {
  return !`/${path}`.replaceAll("_", "").endsWith(`/lib/${qualifiedName.toLowerCase().replaceAll(".", "/")}.rb`);
}

/** The files that a suite loads by a glob or from the command line, so that no `require` names them. */
function setupOf(project: SourceProject, suite: RepoPath): RepoPath[] {
  const support = joinPath(suite, "support");
  const helpers = project.filesIn(suite).filter((path) => path.endsWith("_helper.rb"));
  return [...helpers, ...(support ? project.filesIn(support) : [])];
}

function requiredBy(project: SourceProject, from: RepoPath): RepoPath[] {
  const targets = [...project.moduleTargetsOf(from).values()];
  return targets.flatMap((target) => (target.kind === "file" ? target.path : []));
}
