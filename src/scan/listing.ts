/** Names the files that belong to a folder: by asking git where it can answer, else by walking with git's rules. */
import { basename, dirname, join, sep } from "node:path";
import { folderOf, isWithin, type RepoPath, ROOT } from "../base/paths.ts";
import { CHECKOUT_MARKER, MARKER_REASON } from "./checkouts.ts";
import { readFolder, readOptionalText } from "./disk.ts";
import { enclosingWorkTree, gitFoldersOf, isSubmodule, isUnsafeName, isWorkTree, runGit } from "./git.ts";
import type { IgnoreRules } from "./ignore-rules.ts";
import { reasonToSkipFolder } from "./installed.ts";

/** Each path, with a reason if it is a folder that was left out whole. Git also names files that were deleted. */
export type Listing = Map<RepoPath, string | undefined>;

const LIST_FILES = ["ls-files", "-z", "-t", "--stage", "--cached", "--others", "--exclude-standard"];
const SUBMODULE_MODE = "160000";

export async function listFiles(root: string): Promise<Listing> {
  const lister = new Lister(root);
  await lister.list(ROOT);
  for (const checkout of lister.siblings()) lister.listing.set(childOf(checkout, CHECKOUT_MARKER), MARKER_REASON);
  return lister.listing;
}

class Lister {
  readonly listing: Listing = new Map();
  readonly #root: string;
  readonly #installed = new Map<RepoPath, boolean>([[ROOT, false]]);
  /** The repositories below the root, each with whether the one around it tracks it. */
  readonly #repositories = new Map<RepoPath, boolean>();
  #isRootInGit = false;

  constructor(root: string) {
    this.#root = root;
  }

  async list(folder: RepoPath): Promise<void> {
    const absolute = join(this.#root, folder);
    const output = enclosingWorkTree(absolute) && (await runGit(absolute, LIST_FILES));
    // Git has nothing to say of a folder that its work tree ignores.
    if (output || (output === "" && isWorkTree(absolute))) {
      this.#isRootInGit ||= folder === ROOT;
      return this.#addFromGit(folder, output);
    }
    const { IgnoreRules } = await import("./ignore-rules.ts");
    return this.#walk(folder, IgnoreRules.above(absolute));
  }

  /** The outermost repositories that are no submodules. A lone one inside a repository is a part of that. */
  siblings(): RepoPath[] {
    const paths = [...this.#repositories.keys()];
    const isOutermost = (path: RepoPath): boolean => !paths.some((other) => other !== path && isWithin(path, other));
    const siblings = paths.filter((path) => !this.#repositories.get(path) && isOutermost(path));
    return (this.#isRootInGit || isWorkTree(this.#root)) && siblings.length < 2 ? [] : siblings;
  }

  /** Records are `? path` for untracked files, `? path/` for nested repositories, else `tag mode hash stage\tpath`. */
  async #addFromGit(folder: RepoPath, output: string): Promise<void> {
    const nested = new Map<RepoPath, boolean>();
    for (const record of output.split("\0").slice(0, -1)) {
      const untracked = record.startsWith("?");
      const name = record.slice(untracked ? 2 : record.indexOf("\t") + 1);
      if (isUnsafeName(name)) continue;
      const path = childOf(folder, name.replace(/\/$/, ""));
      if (untracked && this.#isInstalled(folderOf(path))) continue;
      if (untracked ? name.endsWith("/") : record.startsWith(SUBMODULE_MODE, 2)) nested.set(path, !untracked);
      else this.listing.set(path, undefined);
    }
    await Promise.all([...nested].map(([path, isTracked]) => this.#addRepository(path, isTracked)));
  }

  async #addRepository(path: RepoPath, isTracked: boolean): Promise<void> {
    const absolute = join(this.#root, path);
    if (this.#isSecondWorkTree(absolute)) this.listing.set(path, "another git work tree");
    else if (!isWorkTree(absolute)) this.listing.set(path, "submodule that is not initialised");
    else {
      this.#repositories.set(path, isTracked);
      await this.list(path);
    }
  }

  /** In a plain folder, a linked work tree of a repository that lies elsewhere is a checkout like any other. */
  #isSecondWorkTree(absolute: string): boolean {
    if (!/\/worktrees\/[^/]+$/.test(readOptionalText(join(absolute, ".git")))) return false;
    if (enclosingWorkTree(dirname(absolute))) return true;
    const { common } = gitFoldersOf(absolute);
    return common.startsWith(this.#root + sep) && basename(common) === ".git";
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
      else if (isWorkTree(file)) await this.#addRepository(path, isSubmodule(file));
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
