/**
 * Applies a repository's own choice of files to a listing.
 *
 * Invariant: a file that any `portolan.json` around it excludes is left out, whichever folder is the root.
 */
import { existsSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { PortolanError } from "../base/errors.ts";
import { compareText } from "../base/order.ts";
import { folderOf, foldersAbove, isWithin, type RepoPath, ROOT, relativePath } from "../base/paths.ts";
import type { Diagnostic, Evidence } from "../graph/model.ts";
import { NO_SUCH_FILE, readOptionalText, readRegularFile } from "./disk.ts";
import { isConfig } from "./file-kinds.ts";
import { isSubmodule, isWorkTree } from "./git.ts";
import type { Listing } from "./listing.ts";
import type { Settings } from "./settings.ts";
import type { FileSelection } from "./snapshot.ts";
import { decodeText } from "./text.ts";

export const SETTINGS_FILE = "portolan.json";

/** Gives nothing when no settings apply. `paths` are the files under the root. */
export async function readSelection(root: string, paths: readonly RepoPath[]): Promise<FileSelection | undefined> {
  const rules = await rulesFromAbove(root);
  const excludes = (path: RepoPath): boolean => rules.some((rule) => rule(path));
  const applied: [folder: RepoPath, file: RepoPath, Settings][] = [];
  let includes: FileSelection["includes"] = () => true;
  const nested = paths.filter((path) => path.endsWith(`/${SETTINGS_FILE}`)).map(folderOf);
  for (const folder of [ROOT, ...nested.sort(compareText)]) {
    const path = (folder === ROOT ? SETTINGS_FILE : `${folder}/${SETTINGS_FILE}`) as RepoPath;
    if (folder !== ROOT && excludes(folder)) continue;
    const text = folder === ROOT ? settingsText(root, path) : readOptionalText(join(root, path));
    // Below the root only `exclude` counts, and a file of this name may be something else, such as an export.
    if (text === undefined || (folder !== ROOT && !text.includes('"exclude"'))) continue;
    const settings = await parsed(path, text);
    rules.push((each) => isWithin(each, folder) && settings.excludes(relativePath(folder, each)));
    if (folder === ROOT) includes = settings.includes;
    applied.push([folder, path, settings]);
  }
  if (rules.length === 0) return undefined;

  const findUnmatched = (): (Diagnostic & Evidence)[] =>
    applied.flatMap(([folder, path, settings]) =>
      settings
        .unmatchedBy(paths.filter((each) => isWithin(each, folder)).map((each) => relativePath(folder, each)))
        // What git ignores is not listed, and naming it here too is no slip.
        .filter(({ written }) => !existsSync(join(root, folder, written.replace(/\/\*+$/, ""))))
        .map(({ written, line }) => ({
          path,
          line,
          message: `${JSON.stringify(written)} in "exclude" matches no file`,
        })),
    );
  let unmatched: (Diagnostic & Evidence)[] | undefined;
  return { includes, excludes, warnings: () => (unmatched ??= findUnmatched()) };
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
    const text = settingsText(root, file);
    if (text === undefined) continue;
    const settings = await parsed(file, text);
    const down = relative(folder, root).replaceAll(sep, "/") as RepoPath;
    if (settings.excludes(down)) throw new PortolanError(`${file}: "exclude" leaves out all of ${down}`);
    rules.push((path) => settings.excludes(`${down}/${path}` as RepoPath));
  }
  return rules;
}

/** A submodule is part of the repository around it. */
function isTop(folder: string): boolean {
  if (dirname(folder) === folder) return true;
  return isWorkTree(folder) && !isSubmodule(folder);
}

function settingsText(root: string, file: string): string | undefined {
  const bytes = readRegularFile(join(root, file));
  if ("skipped" in bytes && bytes.skipped === NO_SUCH_FILE) return undefined;
  if ("skipped" in bytes) throw new PortolanError(`${file}: ${bytes.skipped}`);
  return decodeText(bytes);
}

async function parsed(file: string, text: string): Promise<Settings> {
  return (await import("./settings.ts")).parseSettings(file, text);
}
