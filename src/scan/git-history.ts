/**
 * Finds the commit that a revision stands for.
 *
 * Invariant: where a clone has too little history to tell, there is no guess. The error names the command that brings it.
 */
import { PortolanError } from "../base/errors.ts";
import { type RepoPath, ROOT } from "../base/paths.ts";
import { askGit, bytesFromGit, enclosingWorkTree, gitCommandIn, runGit } from "./git.ts";

const UNKNOWN = "git knows no such branch, tag or commit";
/** A name, and what may follow it to choose an ancestor. */
const NAME_AND_ANCESTRY = /^(\w[^\s~^:?*[\\]*)([~^]\d*)*$/u;

/** Git works there, but has no such commit. */
export class UnknownRevisionError extends PortolanError {}

/** `path` is how messages name a checkout that is not the root. */
export async function commitOf(root: string, revision: string, path = ROOT): Promise<string> {
  const cannotRead = (cause: string, Failure = PortolanError) =>
    new Failure(`cannot read the revision "${revision}"${path && ` in ${path}`}: ${cause}`);
  if (!enclosingWorkTree(root)) throw cannotRead(`${root} is not in a git repository`);
  if (/^[-^]|\0/.test(revision)) throw cannotRead(UNKNOWN);
  const output = await askGit(root, ["rev-parse", "--verify", "--quiet", `${revision}^{commit}`]);
  if (!("failure" in output)) return output.toString().trim();
  // A partial clone fails aloud, having tried to fetch an id that it lacks.
  const advice = await howToBring(root, revision, path);
  if (output.failure && !advice) throw cannotRead(output.failure);
  throw cannotRead(advice ? `${UNKNOWN}; ${advice}` : UNKNOWN, UnknownRevisionError);
}

export async function hasCommits(root: string, path: RepoPath): Promise<boolean> {
  try {
    await commitOf(root, "HEAD", path);
    return true;
  } catch (error) {
    if (error instanceof UnknownRevisionError) return false;
    throw error;
  }
}

/** The commit at which the checked-out branch left a revision's history; for an ancestor, the revision itself. */
export async function forkPointOf(root: string, revision: string, path = ROOT): Promise<string> {
  const cannotTell = (cause: string) =>
    new PortolanError(`cannot tell where ${path || "this checkout"} left "${revision}": ${cause}`);
  const commit = await commitOf(root, revision, path);
  const [head] = await linesFrom(root, "rev-parse", "--verify", "--quiet", "HEAD^{commit}");
  if (!head) throw cannotTell(`its branch has no commit yet; make one with ${gitCommandIn(path, "commit")}`);
  if (head === commit) return commit;

  const output = await askGit(root, ["merge-base", "--all", commit, head]);
  if ("failure" in output && output.failure) throw cannotTell(output.failure);
  const bases = "failure" in output ? [] : output.toString().trim().split("\n");
  const [base] = bases;
  if (base === commit || base === head) return base;
  if (await isCutAbove(root, [commit, head], bases)) {
    throw cannotTell(`this shallow clone lacks the history between them; ${await howToDeepen(root, path)}`);
  }
  if (base) return base;
  const first = gitCommandIn(path, "rev-list", "--max-parents=0", "HEAD");
  throw cannotTell(`their histories are unrelated; give a commit of this branch, whose first ${first} prints`);
}

/** The remote to fetch from, if there is any. */
export async function remoteOf(repository: string): Promise<string | undefined> {
  const remotes = await linesFrom(repository, "remote");
  return remotes.includes("origin") ? "origin" : remotes[0];
}

/** Whether the way from a tip to the bases meets a commit whose parents were not fetched. They may lead to a later base. */
async function isCutAbove(root: string, tips: readonly string[], bases: readonly string[]): Promise<boolean> {
  if (!(await isShallow(root))) return false;
  const ends = await bytesFromGit(root, ["rev-list", "--max-parents=0", ...tips, "--not", ...bases, "--"]);
  return /^tree \w+\nparent /m.test((await bytesFromGit(root, ["cat-file", "--batch"], ends)).toString());
}

async function howToBring(root: string, revision: string, path: RepoPath): Promise<string | undefined> {
  const name = NAME_AND_ANCESTRY.exec(revision.replace(/^@(?=[~^])/, "HEAD"))?.[1];
  if (name === undefined || /\.\.|@\{/.test(name)) return undefined;
  const exists = async (each: string) =>
    (await linesFrom(root, "rev-parse", "--verify", "--quiet", `${each}^{commit}`)).length > 0;
  const isCut = await isShallow(root);
  if (await exists(name)) return isCut ? `this clone is shallow, so ${await howToDeepen(root, path)}` : undefined;

  const remotes = await linesFrom(root, "remote");
  const named = remotes.find((each) => name.replace(/^(refs\/)?remotes\//, "").startsWith(`${each}/`));
  const remote = named ?? (await remoteOf(root));
  if (remote === undefined || name === "HEAD") return undefined;
  const fetch = (...wanted: string[]) =>
    gitCommandIn(path, "fetch", ...(isCut ? ["--unshallow"] : []), remote, ...wanted);
  if (named) {
    const branch = name.slice(name.indexOf(`${remote}/`) + remote.length + 1);
    return `if ${remote} has it, run ${fetch(`${branch}:refs/remotes/${remote}/${branch}`)}`;
  }
  const tracking = `${remote}/${name}`;
  if (await exists(tracking)) return `give ${tracking}, or run ${gitCommandIn(path, "branch", name, tracking)}`;
  // Only a whole id can be asked for.
  if (/^[\da-f]{7,}$/.test(name)) {
    return `if ${remote} has it, run ${fetch(name.length >= 40 ? name : `+refs/heads/*:refs/remotes/${remote}/*`)}`;
  }
  const ways = [`for a branch of ${remote}, run ${fetch(`${name}:${name}`)}`, `for a tag, run ${fetch("tag", name)}`];
  return (/^v?\d/.test(name) ? ways.reverse() : ways).join("; ");
}

async function howToDeepen(root: string, path: RepoPath): Promise<string> {
  const remote = await remoteOf(root);
  return `run ${gitCommandIn(path, "fetch", "--unshallow", remote ?? "URL")}${remote ? "" : " with the URL that it came from"}`;
}

async function isShallow(root: string): Promise<boolean> {
  return (await linesFrom(root, "rev-parse", "--is-shallow-repository"))[0] === "true";
}

/** None when git fails. */
async function linesFrom(folder: string, ...args: string[]): Promise<string[]> {
  return (await runGit(folder, args))?.split("\n").filter(Boolean) ?? [];
}
