/**
 * Says which repository and commit each file comes from, for output that leaves this machine.
 *
 * Invariant: a repository's name holds no user, password, port or absolute path.
 */
import { basename, join, relative, sep } from "node:path";
import { foldersAbove, isWithin, pathIn, type RepoPath, ROOT, relativePath } from "../base/paths.ts";
import { compareWithCommit } from "./comparison.ts";
import { askGit, enclosingWorkTree, isWorkTree, runGit } from "./git.ts";
import { remoteOf } from "./git-history.ts";
import { MODES } from "./git-objects.ts";
import type { Snapshot } from "./snapshot.ts";

/** A checkout with its submodules, whose commits its own settles. At the root, it may be a folder without git. */
export interface Provenance {
  /** Where it lies below the root. */
  readonly folder: RepoPath;
  /** The way from the top of the checkout down to the root, with a final slash, where the root is only a part of it. */
  readonly prefix: string;
  /** Such as `github.com/acme/shop`, else the name of its folder. */
  readonly repository: string;
  /** It ends in `-dirty` where the files differ from it. Absent where there is none. */
  readonly commit?: string;
  /** Why git could not tell the name or the commit. */
  readonly failure?: string;
}

/** A URL, or `user@host:path`. Anything unusual fails to match, since a stray character may be part of a password. */
const REMOTE =
  /^(?!file:)(?:[a-z+]+:\/\/(?:[^/?#]*@)?([\w.-]+)(?::\d+)?\/|(?:[^/]*@)?([\w.-]{2,}):(?!\/\/))([\w.~%+/-]+)(?:[?#][^@]*)?$/i;
const THIS_MACHINE = /^(localhost|127(\.\d+){3})$/;
const NO_FILES: Snapshot = { root: undefined, entries: [], read: () => ({ skipped: "" }) };

/** The root's comes first, and each before those within it. A change to a path that `isIgnored` leaves a commit clean. */
export async function provenanceOf(
  root: string,
  { entries }: Snapshot,
  isIgnored: (path: RepoPath) => boolean,
): Promise<[Provenance, ...Provenance[]]> {
  const folders = [...new Set(entries.flatMap(({ path }) => foldersAbove(path)))].sort();
  const nested: RepoPath[] = [];
  for (const folder of folders) {
    const top = join(root, folder);
    if (folder !== ROOT && isWorkTree(top) && !(await isSubmodule(top))) nested.push(folder);
  }
  const describe = async (folder: RepoPath): Promise<Provenance> => {
    const [absolute, inner] = [join(root, folder), nested.filter((each) => each !== folder && isWithin(each, folder))];
    const top = await checkoutHolding(absolute);
    if (top === undefined) return { folder, prefix: "", repository: basename(absolute) };
    const isOwn = (path: RepoPath): boolean => !isIgnored(path) && !inner.some((each) => isWithin(path, each));
    return {
      folder,
      prefix: top === absolute ? "" : `${relative(top, absolute).replaceAll(sep, "/")}/`,
      repository: repositoryNamedBy(await remoteUrlOf(top)) ?? (folder || basename(top)),
      ...(await commitIn(absolute, (path) => isOwn(pathIn(folder, path)))),
    };
  };
  const found: [Provenance, ...Provenance[]] = [await describe(ROOT)];
  for (const folder of nested) found.push(await describe(folder));
  return found;
}

/** A path or a node's id, as the checkout that holds it has it. */
export function inCheckout({ folder, prefix }: Provenance, path: string): string {
  return prefix + relativePath(folder, path as RepoPath);
}

/** The host and path, which are the same over SSH and HTTPS. Nothing for a remote on this machine. */
export function repositoryNamedBy(url: string): string | undefined {
  const [, inUrl, bare, path = ""] = REMOTE.exec(url) ?? [];
  const host = (inUrl ?? bare)?.toLowerCase();
  if (!host || THIS_MACHINE.test(host)) return undefined;
  return [host, ...path.split("/").filter(Boolean)].join("/").replace(/\.git$/, "");
}

/** A work tree that tracks nothing in the folder, such as a home folder that is kept in git, is not its checkout. */
async function checkoutHolding(folder: string): Promise<string | undefined> {
  const top = enclosingWorkTree(folder);
  return top === folder || (top && (await runGit(folder, ["ls-files"]))) ? top : undefined;
}

async function isSubmodule(top: string): Promise<boolean> {
  const staged = await runGit(join(top, ".."), [
    "--literal-pathspecs",
    "ls-files",
    "-z",
    "--stage",
    "--",
    basename(top),
  ]);
  return staged?.startsWith(MODES.submodule) ?? false;
}

/** As it is written, since `insteadOf` rules differ between machines. */
async function remoteUrlOf(top: string): Promise<string> {
  const remote = await remoteOf(top);
  return (remote && (await runGit(top, ["config", "--get", `remote.${remote}.url`]))?.trim()) ?? "";
}

async function commitIn(
  folder: string,
  counts: (path: RepoPath) => boolean,
): Promise<Pick<Provenance, "commit" | "failure">> {
  const head = await askGit(folder, ["rev-parse", "--verify", "--quiet", "HEAD^{commit}"]);
  if ("failure" in head) return head.failure ? head : {};
  const commit = head.toString().trim();
  const { differences } = await compareWithCommit(folder, NO_FILES, commit);
  return { commit: differences.some(({ path }) => counts(path)) ? `${commit}-dirty` : commit };
}
