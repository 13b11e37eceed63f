/**
 * Commits, trees and blobs as git stores them.
 *
 * Invariant: only commands that never look at the work tree are used, since those that do run its filters.
 */
import { createHash } from "node:crypto";
import { join } from "node:path";
import { PortolanError } from "../graph/errors.ts";
import type { RepoPath } from "../graph/paths.ts";
import { askGit, enclosingWorkTree, isWorkTree, runGit } from "./git.ts";

export interface TreeEntry {
  readonly path: RepoPath;
  /** A `submodule` is one whose files cannot be listed. */
  readonly kind: "file" | "link" | "submodule";
  readonly id: string;
  readonly size: number;
  /** Where to ask for the object, on disk: the root or a submodule. */
  readonly repository: string;
}

const TREE_RECORD = /^(\d+) \w+ (\w+) +(\S+)\t(.+)$/s;
const UNSAFE_PATH = /(^|\/)(\.\.?|\.git)(\/|$)|^\//;

export async function commitOf(root: string, revision: string): Promise<string> {
  const cannotRead = (cause: string) => new PortolanError(`cannot read the revision "${revision}": ${cause}`);
  if (!enclosingWorkTree(root)) throw cannotRead(`${root} is not in a git repository`);
  const isName = !/^[-^]|\0/.test(revision);
  const output = isName ? await askGit(root, ["rev-parse", "--verify", "--quiet", `${revision}^{commit}`]) : undefined;
  if (output && !("failure" in output)) return output.toString().trim();
  throw cannotRead(output?.failure || "git knows no such branch, tag or commit");
}

/** The commit at which the checked-out branch left a revision's history; for an ancestor, the revision itself. */
export async function forkPointOf(root: string, revision: string): Promise<string> {
  const commit = await commitOf(root, revision);
  return (await runGit(root, ["merge-base", commit, "HEAD"]))?.trim() ?? commit;
}

/** The files that a commit has below a folder, those of its submodules included. */
export async function listTree(repository: string, commit: string, prefix = ""): Promise<TreeEntry[]> {
  const output = await bytesFrom(repository, ["ls-tree", "-r", "-z", "--long", commit]);
  const entries: TreeEntry[][] = [];
  for (const record of output.toString().split("\0")) {
    const [, mode, id, size, name] = TREE_RECORD.exec(record) ?? [];
    if (id === undefined || name === undefined || UNSAFE_PATH.test(name)) continue;
    const kind = mode === "160000" ? "submodule" : mode === "120000" ? "link" : "file";
    const [path, inner] = [(prefix + name) as RepoPath, join(repository, name)];
    const isListable = kind === "submodule" && isWorkTree(inner) && (await runGit(inner, ["cat-file", "-t", id]));
    if (isListable) entries.push(await listTree(inner, id, `${path}/`));
    else entries.push([{ path, kind, id, size: Number(size) || 0, repository }]);
  }
  return entries.flat();
}

/** By id. */
export async function readBlobs(entries: readonly TreeEntry[]): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  for (const repository of new Set(entries.map((entry) => entry.repository))) {
    const wanted = entries.filter((entry) => entry.repository === repository);
    const output = await bytesFrom(repository, ["cat-file", "--batch"], wanted.map(({ id }) => `${id}\n`).join(""));
    let offset = 0;
    for (const { id, path } of wanted) {
      const start = output.indexOf("\n", offset) + 1;
      const [, type, size] = output.toString("latin1", offset, start).split(" ");
      if (type !== "blob") throw new PortolanError(`${path}: this clone lacks its content at that revision`);
      blobs.set(id, output.subarray(start, start + Number(size)));
      offset = start + Number(size) + 1;
    }
  }
  return blobs;
}

/** Whether a blob holds these bytes, or would once git had turned their CRLF into LF. */
export function holds({ id, size }: TreeEntry, bytes: Uint8Array): boolean {
  const stored = bytes.length > size ? withBareLineFeeds(bytes) : bytes;
  if (stored.length !== size) return false;
  const hash = createHash(id.length === 40 ? "sha1" : "sha256");
  return hash.update(`blob ${size}\0`).update(stored).digest("hex") === id;
}

function withBareLineFeeds(bytes: Uint8Array): Uint8Array {
  return bytes.filter((byte, index) => byte !== 0x0d || bytes[index + 1] !== 0x0a);
}

async function bytesFrom(repository: string, args: readonly string[], input?: string): Promise<Buffer> {
  const output = await askGit(repository, args, input);
  if ("failure" in output) throw new PortolanError(`git ${args[0]} failed in ${repository}: ${output.failure}`);
  return output;
}
