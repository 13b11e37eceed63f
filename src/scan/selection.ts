/**
 * Applies a repository's own choice of files to a listing.
 *
 * Invariant: a file that any `portolan.json` around it excludes is left out, whichever folder is the root.
 */
import { existsSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { PortolanError } from "../base/errors.ts";
import { compareText } from "../base/order.ts";
import { folderOf, foldersAbove, isWithin, type RepoPath, ROOT } from "../base/paths.ts";
import type { Diagnostic, Evidence } from "../graph/model.ts";
import { NO_SUCH_FILE, readOptionalText, readRegularFile } from "./disk.ts";
import { isConfig } from "./file-kinds.ts";
import { isWorkTree } from "./git.ts";
import type { Listing } from "./listing.ts";
import type { Settings } from "./settings.ts";
import type { FileSelection } from "./snapshot.ts";
import { decodeText } from "./text.ts";

export const SETTINGS_FILE = "portolan.json";

/** Gives nothing when no settings apply. `paths` are the files under the root. */
export async function readSelection(root: string, paths: readonly RepoPath[]): Promise<FileSelection | undefined> {
  const rules = await rulesFromAbove(root);
  const excludes = (path: RepoPath): boolean => rules.some((rule) => rule(path));
  const warnings: (Diagnostic & Evidence)[] = [];
  let includes: FileSelection["includes"] = () => true;
  const nested = paths.filter((path) => path.endsWith(`/${SETTINGS_FILE}`)).map(folderOf);
  for (const folder of [ROOT, ...nested.sort(compareText)]) {
    const path = (folder === ROOT ? SETTINGS_FILE : `${folder}/${SETTINGS_FILE}`) as RepoPath;
    // Below the root only `exclude` counts, and a file of this name may be something else, such as an export.
    if (folder !== ROOT && (excludes(folder) || !readOptionalText(join(root, path)).includes('"exclude"'))) continue;
    const settings = await readSettings(root, path);
    if (!settings) continue;
    const inFolder = (each: RepoPath): RepoPath => each.slice(folder === ROOT ? 0 : folder.length + 1) as RepoPath;
    rules.push((each) => isWithin(each, folder) && settings.excludes(inFolder(each)));
    if (folder === ROOT) includes = settings.includes;
    for (const { written, line } of settings.unmatchedBy(paths.filter((it) => isWithin(it, folder)).map(inFolder))) {
      // What git ignores is not listed, and naming it here too is no slip.
      if (existsSync(join(root, folder, written.replace(/\/\*+$/, "")))) continue;
      warnings.push({ path, line, message: `${JSON.stringify(written)} in "exclude" matches no file` });
    }
  }
  return rules.length > 0 ? { includes, excludes, warnings } : undefined;
}

/** Drops the files that are not selected. Returns those that stay because imports cannot be resolved without them. */
export function narrow(listing: Listing, selection: FileSelection): Map<RepoPath, string> {
  for (const path of listing.keys()) if (selection.excludes(path)) listing.delete(path);
  const outside = new Set([...listing.keys()].filter((path) => !selection.includes(path)));
  if (outside.size > 0 && outside.size === listing.size) {
    throw new PortolanError(`${SETTINGS_FILE}: "include" matches no file`);
  }
  const foldersInUse = new Set([...listing.keys()].filter((path) => !outside.has(path)).flatMap(foldersAbove));
  const manifests = new Map<RepoPath, string>();
  for (const path of outside) {
    if (foldersInUse.has(folderOf(path)) && isConfig(path)) manifests.set(path, `not included by ${SETTINGS_FILE}`);
    else listing.delete(path);
  }
  return manifests;
}

/** The folders above the root whose settings apply to it, innermost first. */
export function foldersAround(root: string): string[] {
  return isTop(root) ? [] : [dirname(root), ...foldersAround(dirname(root))];
}

async function rulesFromAbove(root: string): Promise<FileSelection["excludes"][]> {
  const rules: FileSelection["excludes"][] = [];
  for (const folder of foldersAround(root)) {
    const file = relative(root, join(folder, SETTINGS_FILE)).replaceAll(sep, "/");
    const settings = await readSettings(root, file);
    if (!settings) continue;
    const down = relative(folder, root).replaceAll(sep, "/") as RepoPath;
    if (settings.excludes(down)) throw new PortolanError(`${file}: "exclude" leaves out all of ${down}`);
    rules.push((path) => settings.excludes(`${down}/${path}` as RepoPath));
  }
  return rules;
}

/** A submodule is part of the repository around it. */
function isTop(folder: string): boolean {
  if (dirname(folder) === folder) return true;
  return isWorkTree(folder) && !/\/modules\/(?!.*\/worktrees\/)/.test(readOptionalText(join(folder, ".git")));
}

async function readSettings(root: string, file: string): Promise<Settings | undefined> {
  const bytes = readRegularFile(join(root, file));
  if ("skipped" in bytes && bytes.skipped === NO_SUCH_FILE) return undefined;
  if ("skipped" in bytes) throw new PortolanError(`${file}: ${bytes.skipped}`);
  const { parseSettings } = await import("./settings.ts");
  return parseSettings(file, decodeText(bytes));
}
