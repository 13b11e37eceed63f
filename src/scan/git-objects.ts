/**
 * Trees and blobs as git stores them.
 *
 * Invariant: only commands that never look at the work tree are used, since those that do run its filters.
 */
import { groupBy } from "../base/collections.ts";
import { PortolanError } from "../base/errors.ts";
import type { RepoPath } from "../base/paths.ts";
import { askGit, gitCommandIn, isUnsafeName, runGit } from "./git.ts";

export const MODES = { file: "100644", executable: "100755", link: "120000", submodule: "160000" } as const;

/** A commit of the root's repository, or of a submodule. */
export interface Origin {
  /** On disk. */
  readonly folder: string;
  /** The same, from the root. */
  readonly path: RepoPath;
  readonly commit: string;
}

export interface GitObject {
  readonly mode: string;
  readonly id: string;
}

export interface TreeEntry extends GitObject {
  readonly path: RepoPath;
  readonly origin: Origin;
}

const TREE_RECORD = /^(\d+) \w+ (\w+)\t(.+)$/s;

/** What a commit has below the folder. Names have one character for each byte, since they need not be UTF-8. */
export async function listTree(origin: Origin): Promise<Map<string, GitObject>> {
  const output = await objectsFrom(origin, ["ls-tree", "-r", "-z", origin.commit]);
  const objects = new Map<string, GitObject>();
  for (const record of output.toString("latin1").split("\0")) {
    const [, mode, id, name] = TREE_RECORD.exec(record) ?? [];
    if (mode && id && name && !isUnsafeName(name)) objects.set(name, { mode, id });
  }
  return objects;
}

/** By id. Those over `mostBytes` are left out. */
export async function readBlobs(entries: readonly TreeEntry[], mostBytes: number): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  for (const [origin, group] of groupBy(entries, (entry) => entry.origin)) {
    const ask = (option: string, objects: readonly { id: string }[]) =>
      objectsFrom(origin, ["cat-file", option], objects.map(({ id }) => `${id}\n`).join(""));
    const headers = (await ask("--batch-check", group)).toString().trimEnd().split("\n");
    const wanted: { id: string; size: number }[] = [];
    for (const header of headers) {
      const [id = "", type, size] = header.split(" ");
      if (type !== "blob") throw await unreadableCommit(origin, `the object ${id} is missing`);
      if (Number(size) <= mostBytes) wanted.push({ id, size: Number(size) });
    }
    const output = await ask("--batch", wanted);
    let offset = 0;
    for (const { id, size } of wanted) {
      const start = output.indexOf("\n", offset) + 1;
      blobs.set(id, output.subarray(start, start + size));
      offset = start + size + 1;
    }
  }
  return blobs;
}

async function objectsFrom(origin: Origin, args: readonly string[], input?: string): Promise<Buffer> {
  const output = await askGit(origin.folder, args, input);
  if ("failure" in output) throw await unreadableCommit(origin, output.failure);
  return output;
}

async function unreadableCommit({ folder, path, commit }: Origin, cause: string): Promise<PortolanError> {
  const isPartial = await runGit(folder, [
    "config",
    "--get-regexp",
    "^remote\\..*\\.promisor$|^extensions\\.partialclone$",
  ]);
  // To count the lines, git fetches the trees and blobs that differ, and no others.
  const cure = gitCommandIn(path, "diff", "--shortstat", commit, "--");
  const reason = isPartial ? `this partial clone has not fetched them; run ${cure}, which does` : cause;
  return new PortolanError(`cannot read the files of ${commit.slice(0, 10)}${path && ` in ${path}`}: ${reason}`);
}
