/** Names the files that belong to a folder: by asking git where it can answer, else by walking with git's rules. */
import { basename, join, sep } from "node:path";
import { folderOf, type RepoPath, ROOT } from "../base/paths.ts";
import { readFolder, readOptionalText } from "./disk.ts";
import { enclosingWorkTree, isUnsafeName, isWorkTree, runGit } from "./git.ts";
import type { IgnoreRules } from "./ignore-rules.ts";
import { reasonToSkipFolder } from "./installed.ts";

/** Each path, with a reason if it is a folder that was left out whole. Git also names files that were deleted. */
export type Listing = Map<RepoPath, string | undefined>;

const LIST_FILES = ["ls-files", "-z", "-t", "--stage", "--cached", "--others", "--exclude-standard"];
const SUBMODULE_MODE = "160000";

export async function listFiles(root: string): Promise<Listing> {
  const lister = new Lister(root);
  await lister.list(ROOT);
  return lister.listing;
}

class Lister {
  readonly listing: Listing = new Map();
  readonly #root: string;
  readonly #installed = new Map<RepoPath, boolean>([[ROOT, false]]);

  constructor(root: string) {
    this.#root = root;
  }

  async list(folder: RepoPath): Promise<void> {
    const absolute = join(this.#root, folder);
    const output = enclosingWorkTree(absolute) && (await runGit(absolute, LIST_FILES));
    // Git has nothing to say of a folder that its work tree ignores.
    if (output || (output === "" && isWorkTree(absolute))) return this.#addFromGit(folder, output);
    const { IgnoreRules } = await import("./ignore-rules.ts");
    return this.#walk(folder, IgnoreRules.above(absolute));
  }

  /** Records are `? path` for untracked files, `? path/` for nested repositories, else `tag mode hash stage\tpath`. */
  async #addFromGit(folder: RepoPath, output: string): Promise<void> {
    const nested = new Set<RepoPath>();
    for (const record of output.split("\0").slice(0, -1)) {
      const untracked = record.startsWith("?");
      const name = record.slice(untracked ? 2 : record.indexOf("\t") + 1);
      if (isUnsafeName(name)) continue;
      const path = childOf(folder, name.replace(/\/$/, ""));
      if (untracked && this.#isInstalled(folderOf(path))) continue;
      if (untracked ? name.endsWith("/") : record.startsWith(SUBMODULE_MODE, 2)) nested.add(path);
      else this.listing.set(path, undefined);
    }
    await Promise.all([...nested].map((path) => this.#addRepository(path)));
  }

  async #addRepository(path: RepoPath): Promise<void> {
    const absolute = join(this.#root, path);
    if (/\/worktrees\/[^/]+$/.test(readOptionalText(join(absolute, ".git")))) {
      this.listing.set(path, "another git work tree");
    } else if (isWorkTree(absolute)) await this.list(path);
    else this.listing.set(path, "submodule that is not initialised");
  }

  async #walk(folder: RepoPath, inherited: IgnoreRules): Promise<void> {
    const absolute = join(this.#root, folder);
    const children = readFolder(absolute);
    if ("skipped" in children) return void this.listing.set(folder, children.skipped);
    const rules = inherited.enter(absolute);
    for (const child of children) {
      const file = join(absolute, child.name);
      if (isVersionControl(child.name) || rules.ignores(child.isDirectory() ? file + sep : file)) continue;
      const path = childOf(folder, child.name);
      if (!child.isDirectory()) this.listing.set(path, undefined);
      else if (this.#isInstalled(path)) continue;
      else if (isWorkTree(file)) await this.#addRepository(path);
      else await this.#walk(path, rules);
    }
  }

  /** Whether a tool filled this folder or one above it. The outermost such folder is listed, with the reason. */
  #isInstalled(folder: RepoPath): boolean {
    let installed = this.#installed.get(folder);
    if (installed !== undefined) return installed;
    installed = this.#isInstalled(folderOf(folder));
    if (!installed) {
      const children = readFolder(join(this.#root, folder));
      const reason = "skipped" in children ? undefined : reasonToSkipFolder(basename(folder), children);
      if (reason) this.listing.set(folder, reason);
      installed = reason !== undefined;
    }
    this.#installed.set(folder, installed);
    return installed;
  }
}

function childOf(folder: RepoPath, name: string): RepoPath {
  return (folder === ROOT ? name : `${folder}/${name}`) as RepoPath;
}

function isVersionControl(name: string): boolean {
  return /^\.(git|hg|svn|jj)$/.test(name);
}
