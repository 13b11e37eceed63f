/**
 * Finds how the work tree differs from a commit, in every file that git tracks or does not ignore, indexed or not.
 *
 * Invariant: a checkout that git has just made has no differences, however little of it is there.
 */

import { join } from "node:path";
import { getOrMake } from "../base/collections.ts";
import { PortolanError } from "../base/errors.ts";
import { compareText } from "../base/order.ts";
import { folderOf, type RepoPath, ROOT } from "../base/paths.ts";
import { count } from "../base/plural.ts";
import { readRegularFile } from "./disk.ts";
import { askGit, gitCommandIn, isWorkTree, runGit } from "./git.ts";
import { type Base, baseOf, type CommitFinder } from "./git-bases.ts";
import { bytewise, type Candidate, Checkout, statusOf } from "./git-checkout.ts";
import { commitOf, remoteOf } from "./git-history.ts";
import { type IndexEntry, readIndex } from "./git-index.ts";
import { type GitObject, listTree, MODES, type Origin, type TreeEntry } from "./git-objects.ts";
import { type Listing, listFiles } from "./listing.ts";
import type { Snapshot } from "./snapshot.ts";

export interface Difference {
  readonly path: RepoPath;
  readonly status: "added" | "changed" | "removed";
  /** What no comparison of text would show. */
  readonly note?: "file mode" | "symbolic link" | "submodule" | "not checked out";
  /** Git converts its line endings or encoding, so the two sides may differ in those for no reason. */
  readonly isConverted?: boolean;
}

export interface Comparison extends Pick<Base, "commit" | "hasHistory"> {
  /** The commit's files, with those of its submodules, less those that a sparse checkout leaves out. */
  readonly tree: readonly TreeEntry[];
  /** Sorted by path. */
  readonly differences: readonly Difference[];
  /** What the checkout lacks, each with the command that brings it. */
  readonly partial: readonly string[];
}

export async function compareWithCommit(
  root: string,
  workTree: Snapshot,
  revision: string,
  find: CommitFinder = commitOf,
): Promise<Comparison> {
  const base = await baseOf(root, workTree, revision, find);
  const comparer = new Comparer(root, await listFiles(root));
  for (const origin of base.origins) await comparer.compare(origin);
  return comparer.finish(workTree, base);
}

class Comparer {
  readonly #root: string;
  readonly #listing: Listing;
  readonly #tree: TreeEntry[] = [];
  readonly #differences = new Map<RepoPath, Difference>();
  readonly #leftOut = new Set<RepoPath>();
  readonly #partial: string[] = [];
  readonly #realFolders = new Map<RepoPath, boolean>();

  constructor(root: string, listing: Listing) {
    this.#root = root;
    this.#listing = listing;
  }

  async compare(origin: Origin): Promise<void> {
    const objects = await listTree(origin);
    const [index, checkout] = await Promise.all([readIndex(origin.folder), Checkout.open(origin.folder)]);
    const candidates: Candidate[] = [];
    const leftOut: RepoPath[] = [];
    for (const name of new Set([...objects.keys(), ...index.keys()])) {
      const [path, committed, staged] = [pathOf(origin, name), objects.get(name), index.get(name)];
      const found = this.#isReal(folderOf(path)) ? statusOf(origin.folder, name) : undefined;
      if (staged?.skipsWorkTree && !found) {
        leftOut.push(path);
        this.#leftOut.add(path);
        this.#compareStaged(path, committed, staged, "not checked out");
      } else if (committed?.mode === MODES.submodule) {
        await this.#compareSubmodule({ ...committed, path, origin }, staged);
      } else if (committed) {
        this.#tree.push({ ...committed, path, origin });
        const stats = this.#listing.has(path) && !found?.isDirectory() ? found : undefined;
        if (stats) candidates.push({ name, stats, staged, committed });
        else this.#add({ path, status: "removed", note: noteOn(committed.mode) });
      } else if (staged?.mode === MODES.submodule && !isWorkTree(join(this.#root, path))) {
        this.#add({ path, status: "added", note: "submodule" });
        this.#noteUninitialised(origin, path);
      }
    }

    const verdicts = await checkout.compare(candidates);
    for (const candidate of candidates) {
      const { name, committed } = candidate;
      const [verdict, mode] = [verdicts.get(name), checkout.modeOf(candidate)];
      if (verdict === "same" && mode === committed.mode) continue;
      const note = noteOn(mode) ?? noteOn(committed.mode) ?? (mode === committed.mode ? undefined : "file mode");
      this.#add({ path: pathOf(origin, name), status: "changed", note, isConverted: verdict !== "different" });
    }
    if (leftOut.length > 0) this.#noteSparse(origin, leftOut);
  }

  finish(workTree: Snapshot, { commit, hasHistory, partial }: Base): Comparison {
    const committed = new Set(this.#tree.map(({ path }) => path));
    for (const [path, reasonLeftOut] of this.#listing) {
      if (reasonLeftOut || committed.has(path) || this.#leftOut.has(path) || !this.#isReal(folderOf(path))) continue;
      const stats = statusOf(this.#root, bytewise(path));
      const exists = stats ? !stats.isDirectory() : path.includes("\uFFFD");
      if (exists) this.#add({ path, status: "added", note: stats?.isSymbolicLink() ? "symbolic link" : undefined });
    }
    for (const path of unsavedIn(this.#root, workTree)) {
      const status = committed.has(path) ? "changed" : "added";
      this.#differences.set(path, { ...this.#differences.get(path), path, status, isConverted: true });
    }
    const differences = [...this.#differences.values()]
      .filter(({ path }) => hasHistory(path))
      .sort((left, right) => compareText(left.path, right.path));
    return { commit, hasHistory, tree: this.#tree, differences, partial: [...partial, ...this.#partial] };
  }

  /** For what is not on disk, the index says what the branch holds. */
  #compareStaged(path: RepoPath, committed: GitObject | undefined, staged: GitObject, note: Difference["note"]): void {
    if (committed?.id === staged.id && committed.mode === staged.mode) return;
    this.#add({ path, status: committed ? "changed" : "added", note });
  }

  async #compareSubmodule(entry: TreeEntry, staged: IndexEntry | undefined): Promise<void> {
    const { path, id, origin } = entry;
    const folder = join(this.#root, path);
    if (!this.#isReal(path) || !isWorkTree(folder)) {
      this.#tree.push(entry);
      if (staged) this.#compareStaged(path, entry, staged, "submodule");
      else this.#add({ path, status: "removed", note: "submodule" });
      if (staged?.mode === MODES.submodule && staged.id !== id) this.#noteUninitialised(origin, path);
      return;
    }

    const cannotRead = (cause: string) => new PortolanError(`cannot compare the submodule ${path}: ${cause}`);
    const head = await askGit(folder, ["rev-parse", "--verify", "--quiet", "HEAD"]);
    if ("failure" in head && head.failure) throw cannotRead(head.failure);
    if (!(await runGit(folder, ["cat-file", "-t", id]))) {
      const cure = gitCommandIn(path, "fetch", (await remoteOf(folder)) ?? "URL", id);
      throw cannotRead(`it lacks the commit that it had at the revision; run ${cure}`);
    }
    const known = this.#differences.size;
    await this.compare({ folder, path, commit: id });
    // A move to another commit mostly shows in its files, which the graph can follow.
    const hasMoved = String(head).trim() !== id || staged?.id !== id;
    if (hasMoved && this.#differences.size === known) this.#add({ path, status: "changed", note: "submodule" });
  }

  #noteSparse({ path }: Origin, leftOut: readonly RepoPath[]): void {
    const changed = leftOut.filter((each) => this.#differences.has(each)).length;
    const files = count(leftOut.length, "file") + (changed > 0 ? ` (${changed} changed)` : "");
    const cure = gitCommandIn(path, "sparse-checkout", "disable");
    this.#partial.push(`this sparse checkout lacks ${files}, whose code and tests are not seen; ${cure} brings them`);
  }

  #noteUninitialised(origin: Origin, path: RepoPath): void {
    const cure = gitCommandIn(origin.path, "submodule", "update", "--init", "--recursive");
    this.#partial.push(`the submodule ${path} has changed, but its files are not seen; ${cure} brings them`);
  }

  #add(difference: Difference): void {
    if (!this.#differences.has(difference.path)) this.#differences.set(difference.path, difference);
  }

  /** Git goes on naming the tracked files of a folder that has been replaced by a link. */
  #isReal(folder: RepoPath): boolean {
    return getOrMake(this.#realFolders, folder, () => {
      if (folder === ROOT) return true;
      return this.#isReal(folderOf(folder)) && !statusOf(this.#root, bytewise(folder))?.isSymbolicLink();
    });
  }
}

function pathOf(origin: Origin, name: string): RepoPath {
  const path = Buffer.from(name, "latin1").toString();
  return (origin.path === ROOT ? path : `${origin.path}/${path}`) as RepoPath;
}

function noteOn(mode: string): Difference["note"] {
  return mode === MODES.link ? "symbolic link" : undefined;
}

/** The files for which an editor has laid other text over that on disk. Such text has no stamp. */
function unsavedIn(root: string, workTree: Snapshot): RepoPath[] {
  const unstamped = workTree.entries.filter(({ stamp, skipped }) => stamp === undefined && !skipped);
  return unstamped.flatMap(({ path }) => {
    const [served, saved] = [workTree.read(path), readRegularFile(join(root, path))];
    return "skipped" in served || (!("skipped" in saved) && Buffer.compare(served, saved) === 0) ? [] : path;
  });
}
