/**
 * What a revision stands for below a root: one commit, or one for each sibling checkout.
 *
 * Invariant: where a checkout cannot be compared as asked, the answer says so.
 */
import { join } from "node:path";
import { PortolanError } from "../base/errors.ts";
import { type RepoPath, ROOT } from "../base/paths.ts";
import { someOf } from "../base/plural.ts";
import { checkoutAmong, checkoutsOf } from "./checkouts.ts";
import { isWorkTree } from "./git.ts";
import { type commitOf, hasCommits, UnknownRevisionError } from "./git-history.ts";
import type { Origin } from "./git-objects.ts";
import type { Snapshot } from "./snapshot.ts";

export interface Base {
  /** The commit's id. For siblings, `app=ID,lib=ID`, which is a revision too. */
  readonly commit: string;
  /** None for a checkout that has no commit yet, so that all its files are new. */
  readonly origins: readonly Origin[];
  /** Whether a file lies in a checkout that is compared. Of the others nothing is known. */
  hasHistory(path: RepoPath): boolean;
  readonly partial: readonly string[];
}

/** `commitOf` or `forkPointOf`. */
export type CommitFinder = typeof commitOf;

/** Such as `main,lib=v1.2`. */
interface Revisions {
  readonly common: string | undefined;
  readonly own: ReadonlyMap<RepoPath, string>;
}

const MOST_NAMED = 3;
/** They choose what is read, and no test depends on them. */
const SETTINGS = /(^|\/)(portolan\.json|\.gitignore|\.DS_Store|[^/]*\.code-workspace)$/;

export async function baseOf(root: string, workTree: Snapshot, revision: string, find: CommitFinder): Promise<Base> {
  const siblings = checkoutsOf(workTree);
  if (siblings.length === 0) {
    const commit = await find(root, revision);
    return { commit, origins: [{ folder: root, path: ROOT, commit }], hasHistory: () => true, partial: [] };
  }

  const checkouts = isWorkTree(root) ? [ROOT, ...siblings] : siblings;
  const { common, own } = parseRevisions(revision, checkouts);
  const origins: Origin[] = [];
  const lacking = new Map<RepoPath, UnknownRevisionError>();
  let isFound = common === undefined;
  for (const path of checkouts) {
    const folder = join(root, path);
    const findAt = (name: string): Promise<string> => find(folder, name, path);
    if (!own.has(path) && !(await hasCommits(folder, path))) continue;
    try {
      origins.push({ folder, path, commit: await findAt(own.get(path) ?? common ?? "HEAD") });
      isFound ||= !own.has(path);
    } catch (error) {
      if (!(error instanceof UnknownRevisionError) || own.has(path)) throw error;
      lacking.set(path, error);
      origins.push({ folder, path, commit: await findAt("HEAD") });
    }
  }
  const [failure] = lacking.values();
  if (failure && !isFound) throw new PortolanError(`no checkout has "${common}": ${failure.message}`);

  const hasHistory = (path: RepoPath): boolean => checkouts.includes(checkoutAmong(siblings, path));
  const loose = workTree.entries.flatMap(({ path }) => (hasHistory(path) || SETTINGS.test(path) ? [] : path));
  return {
    commit: origins.map(({ path, commit }) => `${nameOf(path)}=${commit}`).join(","),
    origins,
    hasHistory,
    partial: [
      ...(failure ? [describeLacking(revision, common, [...lacking.keys()].map(nameOf))] : []),
      ...(loose.length > 0 ? [`changes to what lies in no checkout are not seen: ${someOf(loose, MOST_NAMED)}`] : []),
    ],
  };
}

function parseRevisions(written: string, checkouts: readonly RepoPath[]): Revisions {
  if (!written.includes("=")) return { common: written, own: new Map() };
  const own = new Map<RepoPath, string>();
  const rest: string[] = [];
  for (const part of written.split(",").map((each) => each.trim())) {
    const [, name, revision = ""] = /^(?:\.\/)?(.+?)\/?=(.*)$/s.exec(part) ?? [];
    const checkout = checkouts.find((path) => nameOf(path) === name);
    if (name === undefined) rest.push(part);
    else if (checkout !== undefined) own.set(checkout, revision);
    else throw new PortolanError(`"${name}" is no checkout here; they are ${checkouts.map(nameOf).join(", ")}`);
  }
  if (rest.length > 1) throw new PortolanError(`"${written}" gives more than one revision for all checkouts`);
  return { common: rest[0], own };
}

function describeLacking(written: string, revision: string | undefined, names: readonly string[]): string {
  const [has, its] = names.length > 1 ? ["have", "their"] : ["has", "its"];
  const cure = `to see more, give ${[written, ...names.map((name) => `${name}=REV`)].join(",")}`;
  return `${names.join(", ")} ${has} no "${revision}", so only ${its} uncommitted changes are seen; ${cure}`;
}

function nameOf(checkout: RepoPath): string {
  return checkout || ".";
}
