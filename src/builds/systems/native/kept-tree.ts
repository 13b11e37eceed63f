/**
 * The build trees that `--configure` leaves in the cache.
 *
 * Invariant: a record names only a tree whose run has succeeded, so a failed, stopped or parallel run spoils nothing.
 */
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { unique } from "../../../base/collections.ts";
import type { RepoPath } from "../../../base/paths.ts";
import { hashOf } from "../../../scan/text.ts";
import { parseJson } from "../../manifests/json.ts";
import { entriesAt, stringAt } from "../../manifests/manifest.ts";
import type { Project } from "../../manifests/project.ts";

export interface KeptTree {
  readonly folder: string;
  /** The hash of each build file when the tree was configured. */
  readonly hashes: ReadonlyMap<RepoPath, unknown>;
}

const RECORD = "configured.json";
/** In milliseconds; longer than any run may take. */
const ABANDONED_AFTER = 3 * 24 * 3600 * 1000;

/** The folder that holds one project's record and trees. */
export function shelfOf(cacheFolder: string, system: string, folder: RepoPath): string {
  return join(cacheFolder, `${system}-${hashOf(folder).slice(0, 8)}`);
}

export function keptTree(shelf: string): KeptTree | undefined {
  const record = join(shelf, RECORD);
  if (!existsSync(record)) return undefined;
  const { data } = parseJson(readFileSync(record, "utf8"));
  const name = stringAt(data, "tree") ?? "";
  if (!/^tree-\w+$/.test(name)) return undefined;
  return { folder: join(shelf, name), hashes: new Map(entriesAt(data, "hashes") as [RepoPath, unknown][]) };
}

/** One that has been edited, added or removed. */
export function firstChanged({ hashes }: KeptTree, project: Project, files: readonly RepoPath[]): RepoPath | undefined {
  return unique([...hashes.keys(), ...files]).find((file) => hashes.get(file) !== hashOfFile(project, file));
}

/** A fresh one each time, since an old tree would keep the old defaults of options. */
export function newTree(shelf: string): string {
  mkdirSync(shelf, { recursive: true });
  removeAbandoned(shelf);
  return mkdtempSync(join(shelf, "tree-"));
}

export function hashesOf(project: Project, files: readonly RepoPath[]): [RepoPath, string][] {
  return files.map((file) => [file, hashOfFile(project, file)]);
}

export function keepTree(shelf: string, { folder, hashes }: KeptTree): void {
  const earlier = keptTree(shelf);
  const draft = join(folder, RECORD);
  writeFileSync(draft, JSON.stringify({ tree: basename(folder), hashes: Object.fromEntries(hashes) }));
  renameSync(draft, join(shelf, RECORD));
  if (earlier) removeTree(earlier.folder);
}

export function removeTree(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** A run that was killed leaves its tree behind. */
function removeAbandoned(shelf: string): void {
  const inUse = [join(shelf, RECORD), keptTree(shelf)?.folder];
  for (const path of readdirSync(shelf).map((name) => join(shelf, name))) {
    const changedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (!inUse.includes(path) && Date.now() - changedAt > ABANDONED_AFTER) removeTree(path);
  }
}

function hashOfFile(project: Project, file: RepoPath): string {
  return project.hasFile(file) ? hashOf(project.text(file) ?? "") : "";
}
