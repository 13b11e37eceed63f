/** Applies a repository's own choice of files to a listing. */
import { join } from "node:path";
import { PortolanError } from "../graph/errors.ts";
import { folderOf, foldersAbove, type RepoPath } from "../graph/paths.ts";
import { NO_SUCH_FILE, readRegularFile } from "./disk.ts";
import { isConfig } from "./file-kinds.ts";
import type { Listing } from "./listing.ts";
import type { Selection } from "./settings.ts";
import { decodeText } from "./text.ts";

const SETTINGS_FILE = "portolan.json";

export async function readSelection(root: string): Promise<Selection | undefined> {
  const bytes = readRegularFile(join(root, SETTINGS_FILE));
  if ("skipped" in bytes && bytes.skipped === NO_SUCH_FILE) return undefined;
  if ("skipped" in bytes) throw new PortolanError(`${SETTINGS_FILE}: ${bytes.skipped}`);
  const { parseSelection } = await import("./settings.ts");
  return parseSelection(SETTINGS_FILE, decodeText(bytes));
}

/** Drops the files that are not selected. Returns those that stay because imports cannot be resolved without them. */
export function narrow(listing: Listing, selection: Selection): Map<RepoPath, string> {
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
